import { readFileSync } from "node:fs";

/** The cells of each row of a table in tests/data, without its heading. */
export function rowsOf(file) {
  const lines = readFileSync(new URL(`../data/${file}`, import.meta.url), "utf8").split("\n");
  return lines.slice(1).flatMap((line) => (line ? [line.split("\t")] : []));
}
