// Serves dist/ on the port in PORT. Without one it takes 1974, or any free port if that is in use.
// The port is an unusual one, because the service worker would answer for any other project there.

import { serve } from "./server.js";

const { url } = process.env.PORT
  ? await serve("dist", { port: Number(process.env.PORT) })
  : await serve("dist", { port: 1974 }).catch(() => serve("dist"));
console.log(`Quarterturn is at ${url}`);
