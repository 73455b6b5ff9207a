// Programs that were written against the declarations of release b760451 still compile.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dist, root, run, scratch } from "../support/folders.js";

const released = readFileSync(join(root, "tests/data/released.d.ts"), "utf8");
const types = [...released.matchAll(/^export (?:type|interface) (\w+)/gm)].map((match) => match[1]);

/** These may take more values than they did. Every other type must be no wider. */
const mayGrow = /Options$|^ErrorCode$/;

/** Members that hold such a type: a code, or a size. */
const growingMembers = {
  QuarterturnError: "'code'",
  QuarterTurnEventMap: "'error'",
  QuarterTurnElement: "'size' | 'addEventListener'",
};

function comparison(name) {
  const part = (type) => (growingMembers[name] ? `Omit<${type}, ${growingMembers[name]}>` : type);
  const [was, is] = [`was.${name}`, `is.${name}`];
  // An optional member could go unnoticed, unless the keys are compared too.
  return `
    fits<keyof ${was}, keyof ${is}>();
    fits<${mayGrow.test(name) ? [was, is] : [part(is), part(was)]}>();`;
}

test("every released declaration is still there, and means the same", async () => {
  const folder = scratch({
    "was.d.ts": released,
    "is.d.ts": readFileSync(join(dist, "quarterturn.d.ts")),
    "compare.ts": `
      import type * as was from "./was.js";
      import type * as is from "./is.js";
      declare function fits<Value extends Type, Type>(): void;
      fits<typeof is, typeof was>();
      fits<HTMLElementTagNameMap["quarter-turn"], is.QuarterTurnElement>();
      fits<was.QuarterTurnElement["size"], is.QuarterTurnElement["size"]>();
      ${types.map(comparison).join("")}`,
  });
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  await run(folder, [join(root, "node_modules/.bin/tsc"), ...flags, "compare.ts"]);
});
