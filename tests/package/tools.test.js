// The scripts' set-up on other systems, each imitated by a PATH of stand-in programs.

import assert from "node:assert/strict";
import { chmodSync, cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { root, run, scratch, writeFiles } from "../support/folders.js";

/** Shell code by which a stand-in installs another program. */
const creating = (path, body = "") =>
  `printf '#!/bin/sh\\n%s\\n' '${body}' >"${path}" && chmod +x "${path}"`;

/** A home folder whose `bin` is the whole PATH. `programs` are shell scripts, by their paths in it. */
async function system(programs) {
  const home = scratch({ log: "", "bin/.keep": "" });
  const real = "bash chmod dirname env mkdir sed";
  for (const path of (await run(root, ["bash", "-c", `type -P ${real}`])).split("\n")) {
    symlinkSync(path, join(home, "bin", path.split("/").at(-1)));
  }
  symlinkSync(process.execPath, join(home, "bin/node"));
  const all = { "bin/uname": "echo Linux", "bin/id": "echo 0", ...programs };
  for (const [path, body] of Object.entries(all)) {
    writeFiles(home, { [path]: `#!/bin/sh\n${body}\n` });
    chmodSync(join(home, path), 0o755);
  }
  const unset = { DISPLAY: "", WAYLAND_DISPLAY: "", TRUNK_OFFLINE: "", TRUNK_TOOLS_WASM_OPT: "" };
  const env = { ...unset, HOME: home, XDG_CACHE_HOME: "", PATH: join(home, "bin") };
  return {
    shell: (code, cwd = root) =>
      run(cwd, ["bash", "-c", `. scripts/lib/tools.sh; ${code}`], { env }),
    log: () => readFileSync(join(home, "log"), "utf8"),
  };
}

describe("wasm-opt", () => {
  const version = (number) => ({ "bin/wasm-opt": `echo wasm-opt version ${number}` });
  const choice = 'need_wasm_opt; echo "$(wasm-opt --version)|$TRUNK_OFFLINE|$TRUNK_TOOLS_WASM_OPT"';

  test("a new enough one is used, and nothing is downloaded", async () => {
    const { shell } = await system({
      ...version("123 '(version_123)'"),
      "bin/micromamba": "exit 1",
    });
    assert.equal(await shell(choice), "wasm-opt version 123 (version_123)|true|");
  });

  test("Debian 12's gives way to conda-forge's, which is installed once", async () => {
    const micromamba = `echo "$*" >>~/log; mkdir -p "$5/bin"
      ${creating("$5/bin/wasm-opt", "echo wasm-opt version 121")}`;
    const { shell, log } = await system({ ...version(108), "bin/micromamba": micromamba });
    for (const _ of [1, 2]) assert.equal(await shell(choice), "wasm-opt version 121|true|");
    assert.match(log(), /^create .* binaryen=121\n$/);
  });

  test("without micromamba, Trunk is told to download its own", async () => {
    const { shell } = await system(version(108));
    assert.equal(
      await shell(`${choice}; refuse_old_wasm_opt`),
      "wasm-opt version 108||version_121",
    );
  });

  test("Trunk run by hand stops at an old one, and says what to do", async () => {
    const hook = readFileSync(join(root, "Trunk.toml"), "utf8").match(/"(\. scripts.*)"/)[1];
    await assert.rejects(
      (await system(version(108))).shell(hook),
      /older than .* Use scripts\/build/,
    );
  });
});

// A real Mac's /Applications cannot be hidden from these.
describe("browsers", { skip: existsSync("/Applications") }, () => {
  const reasons = 'echo "$(reason_to_skip firefox)|$(reason_to_skip webkit)"';
  const apt = (known) => ({
    "bin/dpkg-query": "exit 1",
    "bin/apt-cache": `case $2 in ${known}) echo "Package: $2" ;; *) exit 100 ;; esac`,
    "bin/apt-get": `[ $1 = install ] || exit 0
      shift 4
      for package; do
        echo $package >>~/log
        case $package in
          chromium | firefox-esr) ${creating("$HOME/bin/$package")} ;;
          webkit2gtk-driver) ${creating("$HOME/bin/WebKitWebDriver")} ;;
          xvfb) ${creating("$HOME/bin/xvfb-run")} ;;
        esac
      done`,
  });
  const packages = (log) => [...new Set(log().trim().split("\n"))].sort().join(" ");

  const ubuntu = {
    ...apt("webkit2gtk-driver"),
    "bin/chromium-browser": "echo requires the chromium snap; exit 1",
    "bin/firefox": "echo requires the firefox snap; exit 1",
  };

  test("a fresh Debian gets all three, and no driver but WebKit's", async () => {
    const { shell, log } = await system(apt("*"));
    assert.equal(await shell(`need_browsers; ${reasons}`), "|");
    assert.equal(
      packages(log),
      "chromium dbus-x11 firefox-esr libegl1 libgl1 libgl1-mesa-dri libgles2 webkit2gtk-driver xauth xvfb",
    );
  });

  test("Chromium alone needs nothing more", async () => {
    const { shell, log } = await system({
      "bin/google-chrome": "",
      "bin/apt-get": "echo $1 >>~/log",
    });
    await shell("need_browsers chromium");
    assert.equal(log(), "");
  });

  test("on Debian a failed installation is an error, and not a skip", async () => {
    const { shell } = await system({ ...apt("*"), "bin/apt-get": "[ $1 = update ]" });
    await assert.rejects(shell("need_browsers webkit"), /Installing webkit2gtk-driver/);
  });

  test("Ubuntu gets two snaps, and WebKit from apt", async () => {
    const snap = `echo snap:$2 >>~/log; ${creating("$HOME/bin/$2")}`;
    const { shell, log } = await system({ ...ubuntu, "bin/snap": snap });
    assert.equal(await shell(`need_browsers; ${reasons}`), "|");
    assert.deepEqual(log().match(/.*(chromium|firefox|webkit).*/g), [
      "snap:chromium",
      "snap:firefox",
      "webkit2gtk-driver",
    ]);
  });

  test("where snaps do not work, Chrome will do and Firefox is skipped", async () => {
    const noSnaps = { ...ubuntu, "bin/snap": "exit 1" };
    await assert.rejects(
      (await system(noSnaps)).shell("need_browsers"),
      /install Chromium or Google/,
    );
    const { shell } = await system({ ...noSnaps, "bin/google-chrome": "" });
    assert.equal(await shell(`need_browsers; ${reasons}`), "it is not installed|");
  });

  const mac = {
    "bin/uname": "echo Darwin",
    "Applications/Google Chrome.app/Contents/MacOS/Google Chrome": "",
  };

  test("macOS has its browsers in Applications", async () => {
    const { shell } = await system({
      ...mac,
      "Applications/Firefox.app/Contents/MacOS/firefox": "",
    });
    assert.match(await shell(`need_browsers; ${reasons}`), /^\|they need WebKitGTK/);
  });

  test("scripts/test runs the rest, and says what it skipped", async () => {
    const checkout = scratch({
      "Cargo.toml": "",
      "tests/package/firefox.test.js": "process.exit(1);",
      "tests/package/other.test.js": 'console.log("the rest ran");',
      "package.json": '{ "type": "module" }',
    });
    cpSync(join(root, "scripts"), join(checkout, "scripts"), { recursive: true });
    const tools = readFileSync(join(root, "scripts/lib/tools.sh"), "utf8");
    const browsersOnly = `${tools}\nneed_npm_tools() { :; }; need_wasm_tools() { :; }`;
    writeFiles(checkout, { "scripts/lib/tools.sh": browsersOnly });
    const { shell } = await system(mac);
    const output = await shell(
      "unset NODE_TEST_CONTEXT; scripts/test webkit package 2>&1",
      checkout,
    );
    assert.match(
      output,
      /Skipping the tests in webkit: .*Skipping the tests in firefox: .*the rest ran/s,
    );
    assert.match(output, /Passed in \d+ s, without webkit, without firefox$/);
  });
});
