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
import { minifyHtml, trunkLinks } from "./html.js";
import { writeServiceWorker } from "./precache.js";

const dist = process.env.TRUNK_STAGING_DIR ?? "dist";
/** Where `#wasm/*` leads: see `imports` in package.json. */
const glue = "target/wasm";
const target = ["chrome111", "firefox115", "safari16.4"];
const wasmFiles = {
  widget: "quarterturn-widget.wasm",
  solver: "quarterturn-solver.wasm",
  prover: "quarterturn-prover.wasm",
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
    bundler.onLoad({ filter: /\.(html|svg)$/ }, ({ path }) => ({
      contents: minifyHtml(readFileSync(path, "utf8")),
      loader: "text",
    }));
  },
};

/** Moves what Trunk has just built out of the release, since esbuild inlines the glue. */
function collectModules() {
  mkdirSync(glue, { recursive: true });
  for (const [module, published] of Object.entries(wasmFiles)) {
    for (const file of [".js", ".d.ts", "_bg.wasm", "_bg.wasm.d.ts"].map((end) => module + end)) {
      if (!process.env.TRUNK_STAGING_DIR || !existsSync(join(dist, file))) continue;
      cpSync(join(dist, file), join(glue, file));
      rmSync(join(dist, file));
    }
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
    outdir: dist,
    bundle: true,
    format: "esm",
    minify: true,
    target,
    plugins: [imports],
    write: false,
  });
  // These tell a host's bundler to leave our dynamic imports alone. Minifying would drop them.
  const hints = "import(/* webpackIgnore: true */ /* @vite-ignore */ ";
  for (const { path, text } of outputFiles) {
    writeFileSync(
      path,
      basename(path).startsWith("quarterturn") ? text.replace(/\bimport\(/g, hints) : text,
    );
  }
}

function copyPages() {
  // Every page gets the inline script that names a file which failed to load.
  const notice = readFileSync("index.html", "utf8").match(/<script>.*?<\/script>/s)?.[0];
  for (const page of pages("html")) {
    const html = readFileSync(page.in, "utf8").replace("</title>", () => `</title>${notice}`);
    writeFileSync(join(dist, `${page.out}.html`), html);
  }
  if (existsSync("www/static")) cpSync("www/static", dist, { recursive: true });
  // Trunk's own copy is kept, because `trunk serve` adds its reloading script to it.
  if (basename(process.env.TRUNK_HTML_FILE ?? "") !== "index.html") {
    writeFileSync(
      join(dist, "index.html"),
      readFileSync("index.html", "utf8").replace(trunkLinks, ""),
    );
  }
}

/**
 * Up to version 7, Vite's development server moves a package's JavaScript away from its wasm files.
 * It leaves JSX where it is, so `exports` in package.json sends it in through this file.
 */
function writeDevelopmentEntry() {
  writeFileSync(join(dist, "quarterturn.jsx"), 'export * from "./quarterturn.js";\n');
}

mkdirSync(dist, { recursive: true });
collectModules();
await bundle([{ in: "www/quarterturn.js", out: "quarterturn" }, ...pages("js"), ...pages("css")]);
// One worker's source serves both modules, each with its own glue.
for (const module of ["solver", "prover"]) {
  await bundle([{ in: "www/lib/worker.js", out: `quarterturn-${module}` }], {
    "#wasm/solver": `./${glue}/${module}.js`,
  });
}
copyPages();
writeDevelopmentEntry();
await writeServiceWorker(dist);
