// `svg()`, and the stickerings beside those of cubing.js.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cube3x3x3 } from "cubing/puzzles";
import { JSDOM } from "jsdom";
import { applyMoves, svg } from "../../dist/quarterturn.js";

/** With these, a sticker's colour tells its face and its look. */
const COLORS = ["#fe0000", "#00fe00", "#0000fe", "#fefe00", "#fe00fe", "#00fefe"];
const LOOKS = { "#a4a8b1": "ignored", "#3fd6c6": "oriented", "#fff3a8": "experimentalOriented2" };
const NET = [" U", "LFRB", " D"];

/** The colour at each place of the net, in the standard order. A bare one has the plastic's. */
async function fills(options) {
  const text = await svg({ view: "net", colors: COLORS, ...options });
  const found = Array(54).fill();
  for (const path of JSDOM.fragment(text).querySelectorAll("path:not([stroke])")) {
    for (const [, x, y] of path.getAttribute("d").matchAll(/M(\d+) (\d+)/g)) {
      const face = "URFDLB".indexOf(NET[Math.floor(y / 320)][Math.floor(x / 320)]);
      const [column, row] = [x, y].map((it) => Math.floor(((it % 320) - 10) / 100));
      found[9 * face + 3 * row + column] = path.getAttribute("fill");
    }
  }
  return found;
}

const lookOf = (fill) =>
  COLORS.includes(fill) ? "regular" : fill === "#1b1d22" ? "invisible" : (LOOKS[fill] ?? "dim");
const looks = async (options) => (await fills(options)).map(lookOf);

/** The places of each piece's stickers, in the peer's order of pieces and of their stickers. */
const PLACES = {
  EDGES: "7 19,5 10,1 46,3 37,28 25,32 16,34 52,30 43,23 12,21 41,48 14,50 39",
  CORNERS: "8 9 20,2 45 11,0 36 47,6 18 38,29 26 15,27 44 24,33 53 42,35 17 51",
  CENTERS: "4,40,22,13,49,31",
};

async function peersLooks(name, setup) {
  const { orbits } = await cube3x3x3.stickeringMask(name);
  const { patternData } = (await cube3x3x3.kpuzzle()).defaultPattern().applyAlg(setup);
  const found = [];
  for (const [orbit, list] of Object.entries(PLACES)) {
    const { pieces, orientation } = patternData[orbit];
    for (const [at, places] of list.split(",").map((it, at) => [at, it.split(" ")])) {
      places.forEach((place, side) => {
        const sticker = (side + 4 * places.length - orientation[at]) % places.length;
        found[place] = orbits[orbit].pieces[pieces[at]].facelets[sticker];
      });
    }
  }
  return found;
}

test("every stickering of cubing.js looks as it does there, whatever the set-up", async () => {
  const names = await cube3x3x3.stickerings();
  assert.equal(names.length, 40);
  for (const name of names) {
    for (const setup of ["", "R U F' D2 L B M z2"]) {
      const highlight = `twisty-${name.replace(" ", "-")}`;
      assert.deepEqual(await looks({ highlight, setup }), await peersLooks(name, setup), name);
    }
    // Our own `f2l` happens to look the same.
    const isReleased = /^(cross|oll|pll)$/i.test(name);
    const bare = await looks({ highlight: name.replace(" ", "-").toUpperCase() });
    assert.equal(`${bare}` === `${await peersLooks(name, "")}`, !isReleased, name);
  }
});

test("a mask is taken before the set-up or after it", async () => {
  const lit = async (options) => {
    const all = await fills({ setup: "z2", ...options });
    return [4, 31].map((center) => lookOf(all[center - 1]));
  };
  assert.deepEqual(await lit({ highlight: "oll" }), ["regular", "ignored"]);
  assert.deepEqual(await lit({ highlight: "oll", masked: "before" }), ["ignored", "regular"]);
  assert.deepEqual(await lit({ highlight: "twisty-oll" }), ["dim", "regular"]);
  assert.deepEqual(await lit({ highlight: "twisty-oll", masked: "after" }), ["regular", "dim"]);
});

test("the letters of a mask follow their stickers", async () => {
  const mask = `xd-------${"-".repeat(45)}`;
  const moved = await applyMoves("U F R", `xd${"-".repeat(52)}`.replaceAll("-", "o"));
  const expected = [...moved].map((it) => ({ x: "ignored", d: "dim", o: "regular" })[it]);
  assert.deepEqual(await looks({ mask, setup: "U F R" }), expected);
});

test("a case is drawn as the cube that its algorithm solves", async () => {
  const stickers = await applyMoves("R U2 R' U' R U' R'");
  const expected = [...stickers].map((face) => COLORS["URFDLB".indexOf(face)]);
  assert.deepEqual(await fills({ alg: "R U R' U R U2 R'", anchor: "end" }), expected);
});

test("each view is a small, well-formed file, with CSS colours read where there is no page", async () => {
  const { DOMParser } = new JSDOM().window;
  const colors = "yellow orange rgb(1, 2, 250) white red hsl(120 100% 50%)";
  const alg = "R U R' U' R' F R2 U' R' U' R U R' F'";
  for (const view of ["3d", "net", "top", "both", "back"]) {
    const text = await svg({ view, colors, alg, anchor: "end", arrows: "auto" });
    const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    assert.equal(root.localName, "svg");
    assert.ok(root.querySelector('[fill="#0102fa"]') && root.querySelector('[fill="#4f46e5"]'));
    assert.ok(text.length < 8000, `${view}: ${text.length}`);
  }
});

test("an even cube's paired edges have arrows too", async () => {
  const case4 = { size: 4, view: "top", alg: "2R2 U2 2R2 Uw2 2R2 Uw2", anchor: "end" };
  const [auto, given] = ["auto", "UF-UB UB-UF"].map((arrows) => svg({ ...case4, arrows }));
  const parts = async (picture) => (await picture).split(/[M"]/).sort();
  assert.deepEqual(await parts(auto), await parts(given));
});

test("a bad option is refused by its name, and its text never reaches a picture", async () => {
  const mistakes = {
    view: "plan",
    highlight: "<script>",
    mask: "xx",
    masked: "during",
    arrows: "UF-",
    colors: '"/><a red red red red red',
    camera: "up",
    size: 41,
  };
  for (const [name, value] of Object.entries(mistakes)) {
    await assert.rejects(svg({ [name]: value }), { code: "bad-option", message: RegExp(name) });
  }
  await assert.rejects(svg({ alg: "R Q" }), { code: "bad-notation", position: 2 });
  await assert.rejects(svg("R U"), { code: "bad-option" });
});
