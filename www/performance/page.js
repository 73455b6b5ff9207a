// The performance test. Its state is in src/app/proof.

import { PerformanceState } from "#wasm/app";
import { part, showLoadFailure } from "../app/dom.js";
import { device, driveProver } from "../app/prover.js";
import { loadApp } from "../lib/app-module.js";
import { workOffline } from "../lib/offline.js";

workOffline();
try {
  await loadApp();
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  driveProver(part("main"), new PerformanceState(...device(), seed));
} catch (error) {
  showLoadFailure(error);
}
