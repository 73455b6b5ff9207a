// A pupil who knows a few sequences by name, looks at a cube, and obeys sentences about it.

import { applyMoves } from "../../dist/quarterturn.js";
import { COLORS } from "./app.js";

const FACES = "URFDLB";
/** The place of each sticker, by the faces that it touches. */
const PLACES = [
  "ULB UB URB UL U UR UFL UF URF",
  "URF UR URB RF R RB RFD RD RDB",
  "UFL UF URF FL F RF FDL FD RFD",
  "FDL FD RFD DL D RD DLB DB RDB",
  "ULB UL UFL LB L FL DLB DL FDL",
  "URB UB ULB RB B LB RDB DB DLB",
].flatMap((face) => face.split(" "));
const SIDES = { right: "R", left: "L" };
const LAYERS = { "whole cube": "y", "top layer": "U", "bottom layer": "D", "front layer": "F" };
const YELLOW = "D";

const sorted = (letters) => [...letters].sort().join("");
const LETTERS = Object.fromEntries(FACES.split("").map((at) => [COLORS[at].toLowerCase(), at]));
const colorsIn = (words) => words.split(/\W+/).flatMap((word) => LETTERS[word] ?? []);

class Sight {
  constructor(stickers) {
    this.stickers = stickers;
  }

  at(place, face) {
    const isIt = (each, index) =>
      sorted(each) === sorted(place) && FACES[Math.floor(index / 9)] === face;
    return this.stickers[PLACES.findIndex(isIt)];
  }

  center(face) {
    return this.at(face, face);
  }

  placeOf(colors) {
    const shown = (place) => sorted([...place].map((face) => this.at(place, face)));
    return PLACES.find((place) => shown(place) === sorted(colors));
  }

  /** Between the centres of those colours. */
  homeOf(colors) {
    return [...FACES].filter((face) => colors.includes(this.center(face))).join("");
  }

  matching(layer) {
    return [..."RFLB"].filter((side) => this.at(layer + side, side) === this.center(side));
  }

  isYellowUp(sides) {
    return [...sides].every((side) => this.at(`U${side}`, "U") === YELLOW);
  }
}

/**
 * What each sentence asks for, as a test of the cube. It is given the piece that the hints name,
 * the sentence's colours and side, and how far the layer has turned.
 * @type {[RegExp, (cube: Sight, said: object) => boolean][]}
 */
const WISHES = [
  [/until the \w+ (centre|side) faces you/, (cube, { color }) => cube.center("F") === color],
  [/sticker faces you/, (cube, { place, color }) => cube.at(place, "F") === color],
  [
    /bottom layer until/,
    (cube, { colors }) =>
      colors.every((color) => cube.matching("D").includes(cube.homeOf([color]))),
  ],
  [/just above the \w+ centre/, (cube, { place, color }) => place.includes(cube.homeOf([color]))],
  [/edge goes down/, (_, { place }) => place.includes("D")],
  [/front layer twice/, (_, { quarters }) => quarters === 2],
  [/front layer once/, (_, { quarters }) => quarters === 1],
  [/edge is at the front\./, (_, { place }) => place.includes("F")],
  [/gap that the corner left/, (cube, { side }) => cube.at(`FD${side}`, "D") !== cube.center("D")],
  [/home is at the front/, (_, { home, side }) => home.includes("F") && home.includes(side)],
  [/above its home/, (_, { place, home }) => sorted(place) === sorted(home.replace("D", "U"))],
  [/at the front, on the/, (_, { place, side }) => place.includes("F") && place.includes(side)],
  [
    /top layer .*to the (left|right)/,
    (_, { quarters, side }) => quarters === (side === "L" ? 1 : 3),
  ],
  [/line goes from left to right/, (cube) => cube.isYellowUp("LR")],
  [/hook points to the back and to the left/, (cube) => cube.isYellowUp("BL")],
  [/two of them match, or all four/, (cube) => cube.matching("U").length >= 2],
  [/at the back and on the right/, (cube) => cube.matching("U").join("") === "RB"],
  [/every side is one colour/, (cube) => cube.matching("U").length === 4],
];

/**
 * The quarter turns that obey the hints.
 * @param {Map<string, string[]>} sequences
 * @param {string} stickers
 * @param {string[]} hints Where to look, what there is to see, and what to do.
 */
export async function obey(sequences, stickers, [find, look, action]) {
  const [sentence, layer] = action.match(/turn (?:only )?the (whole cube|\w+ layer).*/i) ?? [];
  if (!layer) {
    const name = [...sequences.keys()].find((name) => action.includes(`the ${name} sequence`));
    if (name) return sequences.get(name).flatMap((at) => (at[1] === "2" ? [at[0], at[0]] : at));
    throw new Error(`No sequence on the sheet fits: ${action}`);
  }
  const wish = WISHES.find(([words]) => words.test(sentence))?.[1];
  const piece = colorsIn(find.startsWith("Find") ? find : look);
  const [colors, side] = [colorsIn(sentence), SIDES[sentence.match(/the (left|right)/)?.[1]]];
  for (const [quarters, turns] of [
    [1, ["X"]],
    [3, ["X'"]],
    [2, ["X", "X"]],
  ]) {
    const moves = turns.map((turn) => turn.replace("X", LAYERS[layer]));
    const cube = new Sight(await applyMoves(moves.join(" "), stickers));
    const where = { place: cube.placeOf(piece), home: cube.homeOf(piece) };
    if (wish?.(cube, { ...where, quarters, colors, color: colors[0], side })) return moves;
  }
  throw new Error(`The pupil cannot obey: ${find} ${look} ${action}`);
}

/** Whether each sticker that `counts` has the colour of its side's centre. */
export function isEven(stickers, counts) {
  const center = (index) => stickers[9 * Math.floor(index / 9) + 4];
  const face = (index) => FACES[Math.floor(index / 9)];
  return PLACES.every(
    (place, index) => !counts(place, face(index)) || stickers[index] === center(index),
  );
}

/** Whether each top corner has the colours of the centres around it. */
export function areCornersPlaced(stickers) {
  const cube = new Sight(stickers);
  const isPlaced = (place) => cube.placeOf([...place].map((face) => cube.center(face))) === place;
  return ["URF", "UFL", "ULB", "URB"].every(isPlaced);
}
