// What the benchmarks share: timing, statistics and tables.

import { execFileSync } from "node:child_process";

/** Runs `action`, and gives its result with the milliseconds it took. */
export async function timed(action) {
  const start = performance.now();
  const result = await action();
  return { result, ms: performance.now() - start };
}

/** As `timed`, with the processor time of all threads, which a busy machine disturbs less. */
export async function clocked(action) {
  const before = process.cpuUsage();
  const { result, ms } = await timed(action);
  const { user, system } = process.cpuUsage(before);
  return { result, ms, cpuMs: (user + system) / 1000 };
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The value that this share of the values do not exceed. */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export function median(values) {
  return percentile(values, 0.5);
}

export const ms = (time) => `${time.toPrecision(3).replace(/.*e.*/, Math.round(time))} ms`;

export const times = (theirs, ours, digits = 1) => `${(theirs / ours).toFixed(digits)}×`;

/** Prints a Markdown table, whose first row is the heading. */
export function printTable([heading, ...rows]) {
  const widths = heading.map((_, i) =>
    Math.max(...[heading, ...rows].map((row) => `${row[i]}`.length)),
  );
  for (const row of [heading, widths.map((width) => "-".repeat(width)), ...rows]) {
    console.log(`| ${row.map((cell, i) => `${cell}`.padEnd(widths[i])).join(" | ")} |`);
  }
  console.log();
}

/** A solver's first answer in a new process, and the time from before its import. */
export const coldStart = (name, folder, cube) =>
  JSON.parse(
    execFileSync("node", ["benches/lib/cold-start.js", JSON.stringify({ name, folder, cube })]),
  );
