// Playwright's `test`, with servers that close when the test ends.

import { test as base } from "@playwright/test";
import { serve } from "../../scripts/lib/server.js";
import { dist } from "./folders.js";

export const test = base.extend({
  /** Serves `folder` (the release by default) on an origin of its own. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const servers = [];
    await use(async ({ folder = dist, ...options } = {}) => {
      servers.push(await serve(folder, options));
      return servers.at(-1);
    });
    for (const server of servers) server.close();
  },
});
