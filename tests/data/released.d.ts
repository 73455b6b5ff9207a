// The declarations of release b760451, without their comments and the global tag.
export type Order = "URFDLB" | "ULFRBD" | "UDFBRL" | "net";
export type Problem = {
	kind: "length" | "unknown" | "colors" | "centers" | "order" | "piece" | "duplicate" | "twist" | "flip" | "parity";
	message: string;
	stickers: number[];
};
export type Repair = {
	description: string;
	facelets: string;
};
export type CheckOptions = {
	order?: Order | undefined;
};
export type CheckResult = {
	valid: boolean;
	facelets?: string | undefined;
	order?: Order | undefined;
	problems: Problem[];
	repairs: Repair[];
};
export type StageName = "top-edges" | "top-corners" | "middle-edges" | "bottom-cross" | "bottom-edges" | "bottom-corners-placed" | "bottom-corners-twisted" | "solution";
export type Stage = {
	name: StageName;
	moves: string;
};
export type Solution = {
	moves: string;
	length: number;
	optimal: boolean;
	stages: Stage[];
	order: Order;
};
export type Progress = {
	phase: string;
	fraction?: number | undefined;
	depth?: number | undefined;
	nodes?: number | undefined;
	best?: Solution | undefined;
	rate?: number | undefined;
	remainingMs?: number | undefined;
	notice?: string | undefined;
};
export type PrepareOptions = Pick<SolveOptions, "tableMB" | "workers" | "cache" | "signal" | "onProgress">;
export type SolveOptions = {
	method?: "staged" | "short" | "optimal" | undefined;
	order?: Order | undefined;
	goal?: string | undefined;
	signal?: AbortSignal | undefined;
	onProgress?: ((progress: Progress) => void) | undefined;
	macros?: boolean | undefined;
	maxLength?: number | undefined;
	timeMs?: number | undefined;
	tableMB?: number | undefined;
	workers?: number | undefined;
	cache?: boolean | undefined;
	faces?: string | undefined;
};
export type ScrambleOptions = {
	seed?: number | undefined;
	size?: 2 | 3 | undefined;
	signal?: AbortSignal | undefined;
};
export type Scramble = {
	moves: string;
	facelets: string;
};
export type PllCase = {
	name: string;
	facelets: string;
	cycles: string[][];
	classSize: number;
	solution: string;
	solutionRUF: string;
};
export type PllMatch = {
	name: string;
	before: string;
	after: string;
};
export type CircuitReport = {
	moves: number;
	distinct: number;
	closed: boolean;
};
export type ErrorCode = "invalid-cube" | "bad-notation" | "bad-option" | "too-large" | "no-solution" | "out-of-memory" | "load-failed";
export type QuarterturnError = Error & {
	code: ErrorCode;
	problems?: Problem[];
	position?: number;
	file?: string;
};
export interface QuarterTurnEventMap {
	move: CustomEvent<{
		index: number;
		move: string;
		facelets: string;
	}>;
	stage: CustomEvent<{
		index: number;
		name: string;
	}>;
	ended: CustomEvent<{
		facelets: string;
	}>;
	change: CustomEvent<{
		facelets: string;
		move?: string;
	}>;
	position: CustomEvent<{
		index: number;
		current?: number;
		playing: boolean;
	}>;
	frame: CustomEvent<null>;
	error: CustomEvent<QuarterturnError>;
}
interface QuarterTurnMembers {
	stickers: string;
	order: string;
	setup: string;
	alg: string;
	stages: string;
	anchor: "start" | "end";
	size: 2 | 3;
	view: "3d" | "net" | "both" | "top";
	controls: "player" | "none" | "solver";
	method: "staged" | "short" | "optimal";
	highlight: string;
	speed: number;
	get camera(): string;
	set camera(degrees: string | [
		round: number,
		up: number
	]);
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
	readonly ready: Promise<void>;
	readonly facelets: string;
	readonly index: number;
	readonly length: number;
	readonly playing: boolean;
	play(): void;
	pause(): void;
	step(count?: number): void;
	seek(moveIndex: number): void;
	preview(): void;
	press(key: string): boolean;
	solve(options?: SolveOptions): Promise<Solution>;
	addEventListener<K extends keyof QuarterTurnEventMap>(type: K, listener: (event: QuarterTurnEventMap[K]) => void, options?: boolean | AddEventListenerOptions): void;
}
export type QuarterTurnElement = QuarterTurnMembers & HTMLElement;
export function prepare(options?: PrepareOptions): Promise<{
	tableMB: number;
}>;
export function applyMoves(moves: string, cube?: string): Promise<string>;
export function check(cube: string, options?: CheckOptions): Promise<CheckResult>;
export namespace pll {
	function cases(): Promise<PllCase[]>;
	function identify(cube: string): Promise<PllMatch | null>;
}
export namespace circuit {
	function stateAt(index: number): Promise<string>;
	function indexOf(cube: string): Promise<number>;
	function movesFrom(index: number, count: number): Promise<string>;
	function verify(): Promise<CircuitReport>;
}
export function savedTables(): Promise<number[]>;
export function deleteTables(): Promise<void>;
export function solve(cube: string, options?: SolveOptions): Promise<Solution>;
export function scramble(options?: ScrambleOptions): Promise<Scramble>;

export {};
