// Serves dist/ on the port in PORT. Without one it takes 8080, or any free port if that is in use.

import { serve } from "./server.js";

const { url } = process.env.PORT
  ? await serve("dist", { port: Number(process.env.PORT) })
  : await serve("dist", { port: 8080 }).catch(() => serve("dist"));
console.log(`Quarterturn is at ${url}`);
