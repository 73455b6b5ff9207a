// The scanner, on real readings and photographs, through the public module. docs/scanner.md has the data's form.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import jpeg from "jpeg-js";
import { applyMoves, scan } from "../dist/quarterturn.js";
import { generator } from "../tests/support/random.js";
import { median, percentile, printTable, timed } from "./lib/measure.js";
import { resolve } from "./lib/resolver.js";

const HOLDS = ["", "x", "x2", "x'", "z", "z'"].flatMap((tip) =>
  ["", "y", "y2", "y'"].map((spin) => `${tip} ${spin}`),
);

const rows = (folder, name) =>
  readFileSync(join(folder, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse);
const photo = (...path) => jpeg.decode(readFileSync(join(...path)), { useTArray: true });

/** The same for two cubes that differ only in what their colours are called. */
const pattern = (facelets) => [...facelets].map((letter) => facelets.indexOf(letter)).join();

async function isRight(facelets, truth, inAnyHold) {
  if (facelets?.length !== truth.length) return false;
  const holds = await Promise.all((inAnyHold ? HOLDS : [""]).map((it) => applyMoves(it, truth)));
  return holds.some((held) => pattern(held) === pattern(facelets));
}

function turnedClockwise({ width, height, data }) {
  const [from, to] = [
    new Uint32Array(Uint8Array.from(data).buffer),
    new Uint32Array(width * height),
  ];
  for (let at = 0; at < to.length; at++)
    to[at] = from[(height - 1 - (at % height)) * width + Math.floor(at / height)];
  return { width: height, height: width, data: new Uint8Array(to.buffer) };
}

function jumbled(images, draw) {
  const left = [...images];
  return images.map(() => {
    let [image] = left.splice(draw(left.length), 1);
    for (let turns = draw(4); turns > 0; turns--) image = turnedClockwise(image);
    return image;
  });
}

const share = (count, total) => `${count} of ${total} (${Math.round((100 * count) / total)}%)`;

async function cubesRow(name, cubes, read, inAnyHold) {
  const [misses, times] = [[], []];
  let [right, wronglySure, asked] = [0, 0, 0];
  for (const cube of cubes) {
    const call = read(cube);
    const { result, ms } = await timed(() => call().catch(() => null));
    const isAsking = result && result.unsure.length + result.alternatives.length > 0;
    const isGood = await isRight(result?.facelets, cube.truth, inAnyHold);
    times.push(ms);
    right += isGood;
    asked += Boolean(isAsking);
    wronglySure += Boolean(result && !isGood && !isAsking);
    if (!isGood) misses.push(`${cube.id} (${result ? (isAsking ? "asked" : "sure") : "refused"})`);
  }
  if (misses.length) console.log(`${name}, not right: ${misses.join(", ")}\n`);
  const total = cubes.length;
  return [
    name,
    share(right, total),
    wronglySure,
    share(asked, total),
    `${median(times).toFixed(0)} ms`,
  ];
}

/** Labelled stickers, where there are any, must lie one in each cell of the face that was found. */
function isTheFace(found, { size, stickers }) {
  if (found?.size !== size) return false;
  const along = ([ax, ay], [bx, by], share) => [ax + (bx - ax) * share, ay + (by - ay) * share];
  const [a, b, c, d] = found.corners;
  const reach = Math.hypot(a[0] - c[0], a[1] - c[1]) / size / 3;
  return found.colors.every((_, cell) => {
    const [u, v] = [cell % size, Math.floor(cell / size)].map((at) => (at + 0.5) / size);
    const [x, y] = along(along(a, b, u), along(d, c, u), v);
    return (
      stickers?.some(
        ([, left, top, width, height]) =>
          Math.hypot(left + width / 2 - x, top + height / 2 - y) < reach,
      ) ?? true
    );
  });
}

async function facesRow(name, pictures, counts) {
  const times = [];
  let count = 0;
  for (const picture of pictures) {
    const image = photo(picture.path);
    const { result, ms } = await timed(() => scan.face(image));
    count += counts(result, picture);
    times.push(ms);
  }
  const ms = [median(times), percentile(times, 0.95)].map((it) => `${it.toFixed(1)} ms`);
  return [name, `${count} of ${pictures.length}`, ...ms];
}

export default async function ({ peers: { scans, resolver, noCubes } }) {
  const gzipped = (end) => gzipSync(readFileSync(`dist/quarterturn-scanner.${end}`)).length / 1000;
  console.log(
    `Gzipped: ${gzipped("wasm").toFixed(1)} KB of wasm, ${gzipped("js").toFixed(1)} KB of script\n`,
  );
  if (!scans) return console.log("Pass --scans DIR for the rest.");

  const [readings, sets] = ["readings", "photos"].map((name) => rows(scans, name));
  const small = (cubes) => cubes.filter(({ size }) => size <= 3);
  const big = (cubes) => cubes.filter(({ size }) => size > 3);
  const six = ({ id }) => [..."URFDLB"].map((face) => photo(scans, "photos", id, `${face}.jpg`));
  const draw = generator(1974);
  const byPeer =
    ({ rgb }) =>
    async () => ({ facelets: resolve(resolver, rgb), unsure: [], alternatives: [] });
  const fromPhotos = (images, options) => () => scan.cube(images, options);
  for (const [sizes, among] of [
    ["2x2x2 and 3x3x3", small],
    ["4x4x4 to 7x7x7", big],
  ]) {
    printTable([
      [sizes, "Right", "Wrong, yet certain", "With a question", "Median time"],
      await cubesRow("Readings", among(readings), (cube) => () => scan.colors(cube.rgb)),
      ...(resolver
        ? [await cubesRow("Readings, by rubiks-color-resolver", among(readings), byPeer)]
        : []),
      await cubesRow("Six photographs, size untold", among(sets), (set) =>
        fromPhotos(six(set), { ordered: true }),
      ),
      await cubesRow(
        "The same, shuffled and turned",
        among(sets),
        (set) => fromPhotos(jumbled(six(set), draw)),
        true,
      ),
    ]);
  }

  const faces = rows(scans, "faces").map((it) => ({
    ...it,
    path: join(scans, "faces", `${it.id}.jpg`),
  }));
  const labelled = (view) => faces.filter((face) => face.view === view && face.stickers);
  const ofSets = (sets) =>
    sets.flatMap(({ id, size }) =>
      [..."URFDLB"].map((face) => ({ size, path: join(scans, "photos", id, `${face}.jpg`) })),
    );
  const empty = noCubes ? readdirSync(noCubes).filter((file) => /\.jpe?g$/.test(file)) : [];
  printTable([
    ["One picture, size untold", "Faces found", "Median time", "95th percentile"],
    await facesRow("Hand-held, frontal", labelled("face"), isTheFace),
    await facesRow("Hand-held, oblique", labelled("oblique"), isTheFace),
    await facesRow("Of the sets, 2×2 and 3×3", ofSets(small(sets)), isTheFace),
    await facesRow("Of the sets, 4×4 to 7×7", ofSets(big(sets)), isTheFace),
    ...(noCubes
      ? [
          await facesRow(
            "With no cube",
            empty.map((file) => ({ path: join(noCubes, file) })),
            Boolean,
          ),
        ]
      : []),
  ]);
}
