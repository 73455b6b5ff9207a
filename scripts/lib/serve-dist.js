// Serves dist/ on the port in PORT. Without one it takes 1974, or any free port if that is in use.
// The port is an unusual one, because the service worker would answer for any other project there.

import { serve } from "./server.js";

// The Embed page's snippet names this server, and is pasted into pages of other origins.
const headers = { "access-control-allow-origin": "*" };
const serveOn = (/** @type {number} */ port) => serve("dist", { port, headers });

const { url } = process.env.PORT
  ? await serveOn(Number(process.env.PORT))
  : await serveOn(1974).catch(() => serveOn(0));
console.log(`Quarterturn is at ${url}`);
