// Assembles dist/ from www/ and the wasm modules. Trunk runs it after each build, on its staging
// folder. Run alone, it reuses the modules of the last build.

import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { trunkLinks } from "./html.js";
import { moduleSources, writeLanguages } from "./languages.js";
import { writeServiceWorker } from "./precache.js";
import { writeReference } from "./reference.js";
import { compileTexts, pageTexts, withTexts } from "./texts.js";
import { writeZip } from "./zip.js";

const dist = process.env.TRUNK_STAGING_DIR ?? "dist";
/** Where `#wasm/*` leads: see `imports` in package.json. */
const glue = "target/wasm";
const target = ["chrome111", "firefox115", "safari16.4"];
const wasmFiles = {
  widget: "quarterturn-widget.wasm",
  solver: "quarterturn-solver.wasm",
  prover: "quarterturn-prover.wasm",
  coach: "quarterturn-coach.wasm",
  big: "quarterturn-big.wasm",
  scanner: "quarterturn-scanner.wasm",
  app: "app.wasm",
};

/** @type {import("esbuild").Plugin} */
const imports = {
  name: "imports",
  setup(bundler) {
    // Pages share the one published module, as any other site would.
    bundler.onResolve({ filter: /^#quarterturn$/ }, () => ({
      path: "./quarterturn.js",
      external: true,
    }));
    bundler.onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) =>
      kind === "import-statement" ? { path: join(resolveDir, path), suffix: "?text" } : undefined,
    );
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, suffix }) => {
      if (suffix !== "?text") return undefined;
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        target,
        write: false,
      });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    });
    // Its build for Node works in a page too, and unlike the other can be imported without one.
    bundler.onLoad({ filter: /lit-html[\\/]lit-html\.js$/ }, () => ({
      contents: `import { litGlobal as globalThis } from "./www/lib/lit-global.js";
        ${readFileSync("node_modules/lit-html/node/lit-html.js", "utf8")}`,
      resolveDir: ".",
    }));
    // Only in a template does a line start like this.
    bundler.onLoad({ filter: /www[\\/].*\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/\n\s+(?=<|\$\{|[@.?][\w-]+=)/g, " "),
    }));
  },
};

/** Moves what Trunk has just built out of the release, since esbuild inlines the glue. */
async function collectModules() {
  mkdirSync(glue, { recursive: true });
  for (const [module, published] of Object.entries(wasmFiles)) {
    const isNew = existsSync(join(dist, `quarterturn-${module}_bg.wasm`));
    for (const file of [".js", ".d.ts", "_bg.wasm", "_bg.wasm.d.ts"].map((end) => module + end)) {
      const staged = join(dist, `quarterturn-${file}`);
      if (!process.env.TRUNK_STAGING_DIR || !existsSync(staged)) continue;
      cpSync(staged, join(glue, file));
      rmSync(staged);
    }
    // Binaryen takes seconds to load.
    if (module === "widget" && isNew) (await import("./widget/finish.js")).finish(glue);
    if (module === "scanner" && isNew) (await import("./widget/finish.js")).finishScanner(glue);
    if (module === "prover" && isNew) (await import("./gather.js")).assembleGather(glue);
    cpSync(join(glue, `${module}_bg.wasm`), join(dist, published));
  }
}

/**
 * A folder of www/ that has page.html, page.js or page.css gives dist/ a file named after it.
 * @param {string} extension
 */
function pages(extension) {
  return readdirSync("www")
    .map((folder) => ({ in: `www/${folder}/page.${extension}`, out: folder }))
    .filter((page) => existsSync(page.in));
}

/**
 * @param {{ in: string, out: string }[]} entryPoints
 * @param {Record<string, string>} [alias]
 */
async function bundle(entryPoints, alias) {
  const { outputFiles } = await build({
    entryPoints,
    alias,
    define: { SOURCES: JSON.stringify(moduleSources()) },
    outdir: dist,
    bundle: true,
    format: "esm",
    minify: true,
    legalComments: "none",
    charset: "utf8",
    target,
    plugins: [imports],
    write: false,
  });
  // These tell a host's bundler to leave our dynamic imports alone. Minifying would drop them.
  const hints = "import(/* webpackIgnore: true */ /* @vite-ignore */ ";
  // Each library's notice, by a word that only its code has.
  const notices = Object.entries({
    litHtmlVersions: "/*! lit-html: Copyright 2017 Google LLC, BSD-3-Clause */\n",
    lightgoldenrodyellow: "/*! colord: Copyright 2020 Vlad Shilov, MIT */\n",
  });
  for (const { path, text: code } of outputFiles) {
    const text =
      code + notices.map(([word, notice]) => (code.includes(word) ? notice : "")).join("");
    writeFileSync(
      path,
      basename(path).startsWith("quarterturn") ? text.replace(/\bimport\(/g, hints) : text,
    );
  }
}

/**
 * Fills in a page's `<!-- include … -->` and its texts, and marks it in the header.
 * @param {string} name
 * @param {string} html
 */
function writePage(name, html) {
  const link = `<a href="${name === "index" ? "./" : `${name}.html`}"`;
  const whole = html.replace(/<!-- include (\S+) -->/g, (_, file) =>
    readFileSync(`www/${file}`, "utf8").replace(/<nav.*<\/nav>/s, (nav) =>
      nav.replace(link, '$& aria-current="page"'),
    ),
  );
  writeFileSync(join(dist, `${name}.html`), withTexts(whole));
}

function copyPages() {
  for (const page of pages("html")) writePage(page.out, readFileSync(page.in, "utf8"));
  cpSync("www/static", dist, { recursive: true });
  // Trunk's own copy is kept, because `trunk serve` adds its reloading script to it.
  const isStaged = basename(process.env.TRUNK_HTML_FILE ?? "") === "index.html";
  const index = readFileSync(isStaged ? join(dist, "index.html") : "index.html", "utf8");
  writePage("index", index.replace(trunkLinks, ""));
}

/**
 * Up to version 7, Vite's development server moves a package's JavaScript away from its wasm files.
 * It leaves JSX where it is, so `exports` in package.json sends it in through this file.
 */
function writeDevelopmentEntry() {
  writeFileSync(join(dist, "quarterturn.jsx"), 'export * from "./quarterturn.js";\n');
}

mkdirSync(dist, { recursive: true });
await collectModules();
compileTexts();
await bundle([
  { in: "www/quarterturn.js", out: "quarterturn" },
  { in: "www/languages/entry.js", out: "quarterturn-languages" },
  { in: "www/element/colors.js", out: "quarterturn-colors" },
]);
await bundle([...pages("js"), ...pages("css")], { "#texts": pageTexts });
writeLanguages(dist);
// One worker's source serves these modules, each with its own glue.
const workers = {
  solver: "lib/worker",
  prover: "prover/entry",
  coach: "coach/entry",
  big: "big/entry",
  scanner: "scanner/entry",
};
for (const [module, entry] of Object.entries(workers)) {
  await bundle([{ in: `www/${entry}.js`, out: `quarterturn-${module}` }], {
    "#wasm/solver": `./${glue}/${module}.js`,
  });
}
copyPages();
writeDevelopmentEntry();
writeReference(dist);
writeZip(dist);
await writeServiceWorker(dist);
