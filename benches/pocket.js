// The 2x2x2 and its circuit, through the public module.

import { applyMoves, circuit, solve } from "../dist/quarterturn.js";
import { mean, printTable, timed } from "./lib/measure.js";
import { randomCubes } from "./lib/short-solvers.js";

const STATES = 3_674_160;

async function meanTime(inputs, call, isRight) {
  const times = [];
  for (const input of inputs) {
    const { result, ms } = await timed(() => call(input));
    if (!(await isRight(result, input))) throw new Error(`Wrong for ${input}`);
    times.push(ms);
  }
  return [inputs.length, `${mean(times).toFixed(2)} ms`];
}

export default async function ({ quick }) {
  const cubes = (await randomCubes(quick ? 100 : 1000, 2)).map(({ facelets }) => facelets);
  const indices = cubes.map((_, i) => Math.floor(((i + 0.5) * STATES) / cubes.length));
  const solved = await circuit.stateAt(0);
  const solves = async ({ moves }, cube) => (await applyMoves(moves, cube)) === solved;
  const leadsOn = async (moves, index) =>
    (await applyMoves(moves, await circuit.stateAt(index))) === (await circuit.stateAt(index + 20));
  const twentyMoves = (index) => circuit.movesFrom(index, 20);
  const isThere = async (index, cube) => (await circuit.stateAt(index)) === cube;
  const isWhole = ({ distinct, closed }) => distinct === STATES && closed;
  printTable([
    ["Call", "Calls", "Mean time"],
    ["solve, 2x2x2", ...(await meanTime(cubes, solve, solves))],
    ["circuit.stateAt", ...(await meanTime(indices, circuit.stateAt, (cube) => cube !== solved))],
    ["circuit.movesFrom, 20 moves", ...(await meanTime(indices, twentyMoves, leadsOn))],
    ["circuit.indexOf", ...(await meanTime(cubes.slice(0, 50), circuit.indexOf, isThere))],
    ["circuit.verify", ...(await meanTime([1, 2, 3], circuit.verify, isWhole))],
  ]);
}
