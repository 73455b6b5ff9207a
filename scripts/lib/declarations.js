// Writes dist/quarterturn.d.ts: tsc turns the JSDoc into declarations, which are joined into one file.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";

const emitted = "target/types";
rmSync(emitted, { recursive: true, force: true });
// Type errors are for scripts/test to report.
execFileSync(
  "tsc",
  ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly", "--outDir", emitted],
  {
    stdio: "inherit",
  },
);

const [declarations] = generateDtsBundle(
  [
    {
      filePath: `${emitted}/www/quarterturn.d.ts`,
      output: { noBanner: true, exportReferencedTypes: false, inlineDeclareGlobals: true },
    },
  ],
  { preferredConfigPath: "tsconfig.json" },
);
// What it imports is in the same file now.
const jsx = readFileSync("www/element/jsx.d.ts", "utf8").replace(/^import .*\n/m, "");
writeFileSync("dist/quarterturn.d.ts", declarations + jsx);
