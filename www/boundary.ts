// Generated from Rust by `cargo test --test boundary`.

export type Cell = { sticker: number, color: string | null, letter: string, label: Phrases,
/**
 * `forced`, `fault` or neither.
 */
state: string | null, tabindex: number, };

export type Code = "invalid-cube" | "bad-notation" | "bad-option" | "too-large" | "no-solution" | "out-of-memory";

export type Edit = { "brush": number } | { "paint": number } | { "drag": number } | { "cursor": number } | { "key": string } | "undo" | "redo" | "blank" | "solved" | "fill" | "compared" | { "hue": number } | "usualColors" | { "repair": number } | "guide" | "guideBack" | "wholeNet";

export type EditorView = { width: number, faces: Array<NetFace>, cursor: number, palette: Array<Swatch>, erasing: boolean, ways: Ways, canFill: boolean, hasFilled: boolean, contradiction: Line | null, guide: Guide | null,
/**
 * The button that starts guided entry and moves it on.
 */
onward: Text, problems: Array<Line>, moreProblems: number | null, repairs: Array<Line>,
/**
 * Those that are less likely, or no better than guesses.
 */
otherRepairs: Array<Line>, hues: Array<Swatch>, };

export type Failure = { code: Code, message: Text, problems?: Array<Problem>,
/**
 * In UTF-16 units.
 */
position?: number, };

export type Guide = { title: Phrases, holding: Phrases,
/**
 * Until the centres are known, and can say which face is meant.
 */
hint: Text | null, first: boolean, };

export type Letter = { letter: string,
/**
 * The sticker's middle, and the middles of its right and bottom edges.
 */
frame: [[number, number], [number, number], [number, number]], };

export type Line = { index: number, kind: ProblemKind | null, text: Text, };

export type MoveCounts = { htm: number, qtm: number, stm: number, etm: number, };

export type NetFace = { face: string, hidden: boolean, cells: Array<Cell>, };

export type OrderName = "URFDLB" | "ULFRBD" | "UDFBRL" | "net";

export type Overlay = {
/**
 * Lines through points of the picture: the shaft from its tail, then a head for each quarter turn.
 */
arrow: Array<Array<[number, number]>>,
/**
 * Where to say that the arrow is a half turn's.
 */
twice: [number, number] | null, letters: Array<Letter>, };

export type Phrases = Array<string>;

export type Player = { tokens: Array<Token>, index: number, length: number, playing: boolean,
/**
 * The last move, for a screen reader. It could not keep up with playback.
 */
spoken: string, atStart: boolean, atEnd: boolean, };

export type Problem = { kind: ProblemKind, message: Text,
/**
 * The stickers at fault, as indices in the standard order.
 */
stickers: Array<number>, };

export type ProblemKind = "length" | "unknown" | "colors" | "centers" | "order" | "piece" | "duplicate" | "twist" | "flip" | "parity";

export type ReadCube = { facelets: string, order: OrderName, };

export type Report = { valid: boolean, facelets?: string, order?: OrderName, problems: Array<Problem>, repairs: Array<Suggestion>, };

export type Settings = { view: string, controls: string, highlight: string, stages: string, speed: Array<number>, camera: Array<number>,
/**
 * 0xRRGGBB, or NaN for what is no colour.
 */
colors: Array<number>, flags: Array<string>, };

export type Source = { stickers: string, order: string, size: string, setup: string, alg: string, anchor: string, };

export type Suggestion = { description: Text, facelets: string, };

export type Swatch = { index: number, name: Text, color: string, letter: string, chosen: boolean, tally: string, surplus: boolean, };

export type Text = string;

export type Token = { text: string,
/**
 * For a move, the index to seek to.
 */
seek: number | null, current: boolean, };

export type Ways = { undo: boolean, redo: boolean, };

export type WidgetEffect = { "type": "move", index: number, move: string, facelets: string, } | { "type": "stage", index: number, name: string, } | { "type": "ended", facelets: string, } | { "type": "change", facelets: string, move?: string, } | { "type": "position", index: number, current?: number, playing: boolean, } | { "type": "error", error: Failure, } | { "type": "rebase", stickers: string, setup: string, } | { "type": "restore", source: Source, stages: string, } | { "type": "solveDemo" } | { "type": "stopDemo" };

export type WidgetMessage = "play" | "pause" | "toggle" | { "step": number } | { "seek": number } | "preview" | { "grab": [number, number] } | { "pull": [number, number] } | { "edit": Edit } | "rebase" | "check" | { "scrambled": string } | { "demoSolution": string };

export type WidgetView = { solid: boolean, letters: boolean, width: number, net: Array<NetFace> | null, top: Array<Cell | null> | null, player: Player | null, editor: EditorView | null, faults: Array<Text>, };
