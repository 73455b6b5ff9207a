// Generated from Rust by `cargo test --test boundary`.

export type Bytes = Uint8Array;

export type Call<Groups, Answer> = { groups: Groups, answer: Answer, };

export type Calls = { solve: Call<[CubeOption, GoalOption, MethodOption, MacrosOption, LengthOption, TimeOption], JobSolution>, scramble: Call<[DrawOptions], JobScramble>, "pocket.solveInFaces": Call<[CubeOption, GoalOption, FacesOption, LengthOption], JobSolution>, "proof.lead": Call<[CubeOption, GoalOption, FacesOption, TableOptions, ResumeOptions], LeadAnswer>, "proof.exchange": Call<[CubeOption, GoalOption, FacesOption, FindingsOptions], ProofShare | null>, "proof.search": Call<[CubeOption, GoalOption, FacesOption, ShareOptions], ProofFindings>, "table.describe": Call<[TableOptions], TableDescription>, "table.build": Call<[TableOptions], null>, "table.chunk": Call<[TableOptions, ChunkIndexOption], Bytes | null>, "table.load": Call<[TableOptions, ChunkIndexOption, ChunkOption], null>, "pll.cases": Call<null, Array<JobPllCase>>, "pll.identify": Call<[CubeOption], JobPllMatch | null>, "circuit.stateAt": Call<[CircuitIndexOption], string>, "circuit.indexOf": Call<[CubeOption], number>, "circuit.movesFrom": Call<[CircuitIndexOption, CountOption], string>, "circuit.verify": Call<null, CircuitCount>, };

export type Cell = { sticker: number, color: string | null, letter: string, label: Phrases,
/**
 * `forced`, `fault` or neither.
 */
state: string | null, tabindex: number, };

export type ChunkIndexOption = { index: number, };

export type ChunkOption = { chunk?: Uint8Array | null, };

export type CircuitAnswer = string | number | CircuitCount;

export type CircuitCount = { moves: number, distinct: number, closed: boolean, };

export type CircuitIndexOption = { index: number, };

export type Code = "invalid-cube" | "bad-notation" | "bad-option" | "too-large" | "no-solution" | "out-of-memory";

export type CountOption = { count: number, };

export type CubeOption = { cube: string, };

export type DrawOptions = { size?: 2 | 3 | null, seed: number, };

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

export type FacesOption = { faces?: string | null, };

export type Failure = { code: Code, message: Text, problems?: Array<Problem>,
/**
 * In UTF-16 units.
 */
position?: number, };

export type FindingsOptions = { ticket?: number | null, nodes?: number | null, sizes?: Uint8Array | null, solution?: string | null, };

export type GoalOption = { goal?: string | null, };

export type Guide = { title: Phrases, holding: Phrases,
/**
 * Until the centres are known, and can say which face is meant.
 */
hint: Text | null, first: boolean, };

export type JobAnswer = JobSolution | JobScramble | OptimalAnswer | PllAnswer | CircuitAnswer;

export type JobPhase = "tables" | "search" | "waiting";

export type JobPllCase = { name: string, facelets: string, cycles: Array<Array<string>>, classSize: number, solution: string, solutionRUF: string, };

export type JobPllMatch = { name: string, before: string, after: string, };

export type JobProgress = { phase: JobPhase, fraction?: number, depth?: number, nodes?: number, best?: JobSolution,
/**
 * Nodes a second.
 */
rate?: number,
/**
 * An estimate of the time that this depth still needs.
 */
remainingMs?: number,
/**
 * How long the call had run when this was made, which may be well before it is read.
 */
elapsedMs?: number, checkpoint?: string, };

export type JobReport = { id: number, progress: JobProgress, } | { id: number, answer: JobAnswer, } | { id: number, failure: Failure, };

export type JobScramble = { moves: string, facelets: string, };

export type JobSolution = { moves: string, length: number,
/**
 * Whether it is proven that no solution is shorter.
 */
optimal: boolean, stages: Array<JobStage>, };

export type JobStage = { name: "top-edges" | "top-corners" | "middle-edges" | "bottom-cross" | "bottom-edges" | "bottom-corners-placed" | "bottom-corners-twisted" | "solution", moves: string, };

export type LeadAnswer = JobSolution | NeedsTable;

export type LengthOption = { maxLength?: number | null, };

export type Letter = { letter: string,
/**
 * The sticker's middle, and the middles of its right and bottom edges.
 */
frame: [[number, number], [number, number], [number, number]], };

export type Line = { index: number, kind: ProblemKind | null, text: Text, };

export type MacrosOption = { macros?: boolean | null, };

export type MethodOption = { method?: "staged" | "short" | "optimal" | null, };

export type NeedsTable = { needs: number, };

export type NetFace = { face: string, hidden: boolean, cells: Array<Cell>, };

export type OptimalAnswer = NeedsTable | TableDescription | Bytes | ProofShare | ProofFindings | null;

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

export type PllAnswer = Array<JobPllCase> | JobPllMatch | null;

export type Problem = { kind: ProblemKind, message: Text,
/**
 * The stickers at fault, as indices in the standard order.
 */
stickers: Array<number>, };

export type ProblemKind = "length" | "unknown" | "colors" | "centers" | "order" | "piece" | "duplicate" | "twist" | "flip" | "parity";

export type ProofFindings = { ticket: number, nodes: number, sizes: Bytes, solution: string | null, };

export type ProofShare = { ticket: number, depth: number, openings: Bytes, };

export type ReadCube = { facelets: string, order: string, };

export type Report = { valid: boolean, facelets?: string, order?: string, problems: Array<Problem>, repairs: Array<Suggestion>, };

export type ResumeOptions = { resume?: string | null, earlierMs: number, };

export type Settings = { view: string, controls: string, highlight: string, stages: string, speed: Array<number>, camera: Array<number>,
/**
 * 0xRRGGBB, or NaN for what is no colour.
 */
colors: Array<number>, flags: Array<string>, };

export type ShareOptions = { ticket: number, depth: number, openings: Uint8Array, };

export type Source = { stickers: string, order: string, size: string, setup: string, alg: string, anchor: string, };

export type Suggestion = { description: Text, facelets: string, };

export type Swatch = { index: number, name: Text, color: string, letter: string, chosen: boolean, tally: string, surplus: boolean, };

export type TableDescription = { megabytes: number, chunks: number,
/**
 * It has a place of its own, so it can be supplied while a larger one is.
 */
small: boolean,
/**
 * The megabytes of the table that is ready, or 0.
 */
held: number,
/**
 * The thread has taken more memory than that table needs.
 */
oversized: boolean,
/**
 * The thread has taken much memory that the table could not use again.
 */
outgrown: boolean, };

export type TableOptions = { workers?: number | null, cache?: boolean | null, tableMB?: number | null, };

export type Text = string;

export type TimeOption = { timeMs?: number | null, };

export type Token = { text: string,
/**
 * For a move, the index to seek to.
 */
seek: number | null, current: boolean, };

export type Ways = { undo: boolean, redo: boolean, };

export type WidgetEffect = { "type": "move", index: number, move: string, facelets: string, } | { "type": "stage", index: number, name: string, } | { "type": "ended", facelets: string, } | { "type": "change", facelets: string, move?: string, } | { "type": "position", index: number, current?: number, playing: boolean, } | { "type": "error", error: Failure, } | { "type": "rebase", stickers: string, setup: string, } | { "type": "restore", source: Source, stages: string, } | { "type": "solveDemo" } | { "type": "stopDemo" };

export type WidgetMessage = "play" | "pause" | "toggle" | { "step": number } | { "seek": number } | "preview" | { "grab": [number, number] } | { "pull": [number, number] } | { "edit": Edit } | "rebase" | "check" | { "scrambled": string } | { "demoSolution": string };

export type WidgetView = { solid: boolean, letters: boolean, width: number, net: Array<NetFace> | null, top: Array<Cell | null> | null, player: Player | null, editor: EditorView | null, faults: Array<Text>, };
