// The element's public types. The build adds them to quarterturn.d.ts.

import type { BigOptions, BigSolution } from "../big/types.js";
import type { BeginnerOptions, BeginnerSolution } from "../coach/lesson-types.js";
import type { SpeedMethod, SpeedOptions, SpeedSolution } from "../coach/speed-types.js";
import type { QuarterturnError, Solution, SolveOptions } from "../types.js";

export interface QuarterTurnEventMap {
  /** A move has finished. `index` counts from 0. */
  move: CustomEvent<{ index: number; move: string; facelets: string }>;
  /** Playback has entered a stage. */
  stage: CustomEvent<{ index: number; name: string }>;
  /** Playback has reached the end. */
  ended: CustomEvent<{ facelets: string }>;
  /** The user has edited the cube, or turned it by `move`. */
  change: CustomEvent<{ facelets: string; move?: string }>;
  /** Playback has started, stopped or moved. `current` is the index of the marked move. */
  position: CustomEvent<{ index: number; current?: number; playing: boolean }>;
  /** The 3D cube has been drawn. */
  frame: CustomEvent<null>;
  /** An attribute or a solve has failed. */
  error: CustomEvent<QuarterturnError>;
}

type View = "3d" | "net" | "both" | "top" | "back";

interface QuarterTurnProperties {
  stickers: string;
  order: string;
  setup: string;
  alg: string;
  stages: string;
  anchor: "start" | "end";
  /** From 2 to 40. It reads back as set, under the type that it had before there were big cubes. */
  get size(): 2 | 3;
  set size(width: number);
  /** It too reads back as set. */
  get view(): "3d" | "net" | "both" | "top";
  set view(name: View);
  controls: "player" | "none" | "solver";
  /** It too reads back as set. */
  get method(): "staged" | "short" | "optimal";
  set method(name: "staged" | "short" | "optimal" | "beginner" | SpeedMethod);
  highlight: string;
  /** A letter for each sticker: `-` as it is, `d` dimmed, `x` grey. */
  mask: string;
  /** Whether `highlight` and `mask` are taken before the set-up or after it. */
  masked: "auto" | "before" | "after";
  /** `auto`, or pairs of pieces such as `UF-UB UFR-UBR`. */
  arrows: string;
  outline: string;
  /** Quarter turns a second. */
  speed: number;
  get camera(): string;
  set camera(degrees: string | [round: number, up: number]);
  get colors(): string;
  set colors(six: string | string[]);
  get labels(): string;
  set labels(words: string | Record<string, string>);
  autoplay: boolean;
  loop: boolean;
  demo: boolean;
  hints: boolean;
  letters: boolean;
  arrow: boolean;
  turnable: boolean;
  expanded: boolean;
}

/** What the tag takes in JSX: its attributes, and handlers such as `onmove`. */
export type QuarterTurnAttributes = Partial<
  Omit<
    QuarterTurnProperties,
    "size" | "view" | "method" | "speed" | "camera" | "colors" | "labels"
  > & {
    size: number | `${number}`;
    view: View;
    method: "staged" | "short" | "optimal" | "beginner" | SpeedMethod;
    speed: number | `${number}`;
    camera: string | [round: number, up: number];
    colors: string | string[];
    labels: string | Record<string, string>;
  } & {
    [K in keyof QuarterTurnEventMap as `on${K}`]: (event: QuarterTurnEventMap[K]) => void;
  }
>;

/** The element's attributes that say what a picture shows. */
export type SvgOptions = Pick<
  QuarterTurnAttributes,
  | "stickers"
  | "order"
  | "size"
  | "setup"
  | "alg"
  | "anchor"
  | "view"
  | "highlight"
  | "mask"
  | "masked"
  | "colors"
  | "camera"
  | "arrows"
> & { lang?: string };

/** In pixels, up to 4096. One that is left out follows the view's shape, and the width is then 1024. */
export interface BlobOptions {
  width?: number;
  height?: number;
}

interface QuarterTurnMembers extends QuarterTurnProperties {
  /** Resolves once the widget works and, if it is seen, has been drawn. */
  readonly ready: Promise<void>;
  /** The cube now shown, as `applyMoves` would give it. Empty until the module has loaded. */
  readonly facelets: string;
  /** How many moves have been made, out of `length`. */
  readonly index: number;
  readonly length: number;
  readonly playing: boolean;
  /** Where the cube is seen from, after any orbiting, in the degrees of `camera`. Zeros until loaded. */
  readonly angles: [round: number, up: number];

  play(): void;
  pause(): void;
  /** Makes so many moves, or takes them back if negative. */
  step(count?: number): void;
  /** Jumps to the cube after so many moves. */
  seek(moveIndex: number): void;
  /** Shows the next move without making it. */
  preview(): void;
  /** Acts as if this `KeyboardEvent.key` were pressed on the cube, and says if it meant anything. */
  press(key: string): boolean;
  /** A PNG of the cube as it is shown, on a clear background. */
  toBlob(options?: BlobOptions): Promise<Blob>;
  /** Solves the cube now shown, and loads the solution. */
  solve(options: BeginnerOptions): Promise<BeginnerSolution>;
  solve(options: SpeedOptions): Promise<SpeedSolution>;
  solve(options: BigOptions): Promise<BigSolution>;
  solve(options?: SolveOptions): Promise<Solution>;

  addEventListener<K extends keyof QuarterTurnEventMap>(
    type: K,
    listener: (event: QuarterTurnEventMap[K]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<K extends keyof QuarterTurnEventMap>(
    type: K,
    listener: (event: QuarterTurnEventMap[K]) => void,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type QuarterTurnElement = QuarterTurnMembers & HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "quarter-turn": QuarterTurnElement;
  }
}
