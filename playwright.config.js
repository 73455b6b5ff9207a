import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./scripts/lib/browsers.js";

const port = process.env.PORT ?? "8471";
const baseURL = `http://127.0.0.1:${port}/`;
const launchOptions = chromiumOptions();
// In software, smoothing the cube's edges is much of a test's time.
launchOptions.args.push("--webgl-antialiasing-mode=none");

export default defineConfig({
  testDir: "tests/browser",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  // Software rendering already keeps two cores busy.
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  // A test of the service worker allows it again. It would hide requests from `page.route`.
  use: { baseURL, launchOptions, serviceWorkers: "block" },
  webServer: { command: "node scripts/lib/serve-dist.js", env: { PORT: port }, url: baseURL },
});
