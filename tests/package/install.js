// Gets the project into a scratch folder, in the ways that users get it.

import { chmodSync, cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, run, scratch } from "../support/folders.js";

/** For commands that compile. They reuse the checkout's compiled dependencies, but not its dist/. */
export const compiling = {
  timeout: 20 * 60_000,
  env: { CARGO_TARGET_DIR: process.env.CARGO_TARGET_DIR ?? join(root, "target") },
};

/** A new git repository of the source as it is now, committed or not, with nothing built. */
export async function repository() {
  const folder = scratch();
  const files = await run(root, ["git", "ls-files", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\n").filter((file) => existsSync(join(root, file)))) {
    cpSync(join(root, file), join(folder, file));
  }
  const git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  await run(folder, [...git, "init", "--quiet"]);
  await run(folder, [...git, "add", "--all"]);
  await run(folder, [...git, "commit", "--quiet", "--no-gpg-sign", "--message=Snapshot"]);
  return { folder, url: pathToFileURL(folder).href };
}

/** The tarball of dist/ as it is. */
export async function pack() {
  const folder = scratch();
  await run(root, ["npm", "pack", "--ignore-scripts", "--pack-destination", folder], compiling);
  return join(folder, readdirSync(folder)[0]);
}

/** Git makes what it checks out look old, so Cargo reuses what the `build` step made of the same source. */
function backdating() {
  const hook = "#!/bin/sh\ngit ls-files -z | xargs -0 touch -t 200001010000\n";
  const hooks = scratch({ "post-checkout": hook });
  chmodSync(join(hooks, "post-checkout"), 0o755);
  return { GIT_CONFIG_COUNT: "1", GIT_CONFIG_KEY_0: "core.hooksPath", GIT_CONFIG_VALUE_0: hooks };
}

/** A project outside the checkout, with these files, that has installed the package from `source`. */
export async function projectWith(source, files) {
  const folder = scratch({ "package.json": '{ "private": true, "type": "module" }', ...files });
  const env = { ...compiling.env, ...backdating() };
  await run(folder, ["npm", "install", "--prefer-offline", source], { ...compiling, env });
  return folder;
}
