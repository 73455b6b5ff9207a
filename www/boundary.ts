// Generated from Rust by `cargo test --test boundary`.

export type AlgorithmKind = "popular" | "popularAndShortest" | "shortest" | "inRuf";

export type AlgorithmsAnswer = Array<JobCase> | JobMatch | null;

export type AlgorithmsEffect = { "type": "atlas" } | { "type": "address", address: string, } | { "type": "reveal", id: string, } | { "type": "scramble", set: "f2l" | "oll" | "pll" | "cmll", case: string, } | { "type": "save", text: string, };

export type AlgorithmsMessage = { "visit": string } | { "hold": string | null } | { "case": string } | { "algorithm": number } | { "input": CubeInputMessage } | { "drill": DrillMessage } | { "stored": boolean } | { "otherTab": string };

export type AlgorithmsView = { set: string,
/**
 * Of U R F D L B.
 */
colors: string,
/**
 * What is wrong with the address.
 */
notice: Text | null,
/**
 * Why the drill's choices are not kept.
 */
unsaved: Text | null, case: ShownCase, identifier: IdentifierView, drill: DrillView, };

export type AnalyseEffect = { "type": "search", ticket: number, query: AnalyseQuery, } | { "type": "review", ticket: number, scramble: string, solution: string, } | { "type": "scramble", ticket: number, } | { "type": "cancel", ticket: number, } | { "type": "play" } | { "type": "seek", index: number, } | { "type": "copy", text: string, };

export type AnalyseMessage = { "visit": string } | { "hold": string | null } | { "starts": StartsMessage } | { "review": ReviewMessage } | { "finder": FinderMessage } | { "position": number | null } | { "news": { ticket: number, news: AnalyseNews, } };

export type AnalyseNews = { "progress": number } | { "found": Array<string> } | { "searched": { solutions: Array<string>, complete: boolean, } } | { "reviewed": AnalyseReviewed } | { "scrambled": string } | { "failed": string };

export type AnalyseOpening = "cross" | "xcross" | "firstBlock" | "eoline";

export type AnalysePicture = { stickers: string, alg: string, highlight: string, hints: boolean, camera: string, };

export type AnalyseQuery = { cube: string, goal: string, moves: string, metric: MetricName, extra: number, limit: number, };

export type AnalyseReviewed = { solved: boolean, method: string | null, stages: Array<AnalyseReviewedStage>, };

export type AnalyseReviewedStage = { name: string, moves: string, case?: string, shorter?: string, };

export type AnalyseView = { address: string | null, others: Array<string>, notice: Text | null, cube: AnalysePicture,
/**
 * Only the tab in view is there.
 */
starts: StartsView | null, review: ReviewView | null, finder: FinderView | null, };

export type Atlas = { title: Text, about: Text,
/**
 * How to hold a cube for a set-up or a scramble.
 */
held: Text, groups: Array<AtlasGroup>, };

export type AtlasEntry = { name: string,
/**
 * Within its group.
 */
label: Text,
/**
 * Within its set.
 */
title: Text, nickname: Text | null, diagram: string, chance: Text, algorithms: Array<CaseAlgorithm>, };

export type AtlasGroup = { title: Text, cases: Array<AtlasEntry>, };

export type BigOptions = { cube: string, goal?: string | null, size?: number | null, cache?: boolean | null, };

export type BigTablesAnswer = MissingTables | Bytes | null | boolean;

export type Bytes = Uint8Array;

export type Call<Groups, Answer> = { groups: Groups, answer: Answer, };

export type Calls = { solve: Call<[CubeOption, GoalOption, MethodOption, MacrosOption, LengthOption, TimeOption], JobSolution>, scramble: Call<[DrawOptions, CaseOptions], JobScramble>, "pocket.solveInFaces": Call<[CubeOption, GoalOption, FacesOption, LengthOption], JobSolution>, "proof.lead": Call<[CubeOption, GoalOption, FacesOption, TableOptions, ResumeOptions], LeadAnswer>, "proof.exchange": Call<[CubeOption, GoalOption, FacesOption, FindingsOptions], ProofShare | null>, "proof.search": Call<[CubeOption, GoalOption, FacesOption, ShareOptions], ProofFindings>, "table.describe": Call<[TableOptions], TableDescription>, "table.build": Call<[TableOptions], null>, "table.chunk": Call<[TableOptions, ChunkIndexOption], Bytes | null>, "table.load": Call<[TableOptions, ChunkIndexOption, ChunkOption], null>, "algorithms.cases": Call<[SetOption], Array<JobCase>>, "algorithms.identify": Call<[SetOption, CubeOption], JobMatch | null>, "pll.cases": Call<null, Array<JobPllCase>>, "pll.identify": Call<[CubeOption], JobPllMatch | null>, "circuit.stateAt": Call<[CircuitIndexOption], string>, "circuit.indexOf": Call<[CubeOption], number>, "circuit.movesFrom": Call<[CircuitIndexOption, CountOption], string>, "circuit.verify": Call<null, CircuitCount>, "big.solve": Call<[BigOptions, MethodOption, MetricOption, TimeOption], JobSolution>, "big.scramble": Call<[DrawOptions], JobScramble>, "big.missing": Call<[BigOptions], MissingTables>, "big.read": Call<[PartOption], Bytes | null>, "big.load": Call<[PartOption, ChunkOption], boolean>, lesson: Call<[LessonOptions, MethodOption, MetricOption, TimeOption], LessonAnswer>, review: Call<[ReviewOptions], ReviewAnswer>, search: Call<[QuestionOptions, MetricOption, LengthOption], SearchAnswer>, "search.solve": Call<[CubeOption, GoalOption, MethodOption, MetricOption, FacesOption, LengthOption], SearchAnswer>, };

export type CameraMessage = "scan" | "scanFace" | { "scanned": string } | "byHand" | "closed" | { "failed": string };

export type CapturedFace = { label: Text, colors: Array<[number, number, number]>, };

export type CaseAlgorithm = { kind: AlgorithmKind,
/**
 * Its kind and its length, in which neither rotations nor turns in brackets count.
 */
caption: Text,
/**
 * The U turns that fit it to the cube stand in brackets.
 */
moves: string, };

export type CaseLink = { name: Text, href: string, };

export type CaseOptions = { set?: string | null, case?: string | null, };

export type Cell = { sticker: number, color: string | null, letter: Text, label: Phrases, state: StickerMark | null, tabindex: number, };

export type CheckpointView = { request: Text,
/**
 * What to look for.
 */
hint: Text, };

export type Chip = { text: string, seek: number, current: boolean, tabindex: number, };

export type ChunkIndexOption = { index: number, };

export type ChunkOption = { chunk?: Uint8Array | null, };

export type CircuitAnswer = string | number | CircuitCount;

export type CircuitBlock = { letter: string, row: number,
/**
 * In moves.
 */
start: number, length: number, };

export type CircuitCount = { moves: number, distinct: number, closed: boolean, };

export type CircuitDefinition = { letter: string, length: Text, parts: string, };

export type CircuitEffect = { "type": "load", stickers: string, alg: string, position: number, } | { "type": "play" } | { "type": "pause" } | { "type": "step", count: number, } | { "type": "find", stickers: string, } | { "type": "verify" };

export type CircuitIndexOption = { index: number, };

export type CircuitLine = { name: string, before: string, current: string, after: string, place: Text, };

export type CircuitMessage = { "seek": number } | { "typed": string } | "toggle" | { "step": number } | { "position": number } | "ended" | { "input": CubeInputMessage } | "find" | { "found": number } | "verify" | { "verified": { moves: number, distinct: number, closed: boolean, ms: number, } } | { "failed": string } | { "hold": string | null };

export type CircuitStructure = { blocks: Array<CircuitBlock>, definitions: Array<CircuitDefinition>, };

export type CircuitView = { index: number, length: number, made: Text, spoken: Text, playing: boolean, atStart: boolean, atEnd: boolean, badIndex: boolean, path: Array<CircuitLine>, colors: string | null, found: Text | null, verdict: Text | null, failure: string | null, };

export type ClassMessage = { "class": number };

export type Code = "invalid-cube" | "bad-notation" | "bad-option" | "too-large" | "no-solution" | "out-of-memory";

export type ConfirmationView = { title: Text,
/**
 * What more there is to know of a big cube.
 */
note: Text | null, goal: Text | null,
/**
 * The two buttons. A cube that needs no move has neither, and a pattern is not taught.
 */
first: MethodChoice | null, second: MethodChoice | null, };

export type CountOption = { count: number, };

export type Countdown = { ticket: number, ms: number, };

export type CubeAttributes = {
/**
 * Each colour by its place in the palette.
 */
stickers: string, size: number, colors: string | null, alg: string | null, stages: string | null, view: string, controls: string, highlight: string | null, outline: string | null, camera: string, speed: number, arrow: boolean, turnable: boolean, demo: boolean, hints: boolean, letters: boolean, };

export type CubeInputMessage = { "edit": Edit } | { "text": string };

export type CubeInputView = { editor: EditorView, mistake: Text | null,
/**
 * The text that was last sent is no longer the cube, and is to leave the box.
 */
isTextOutdated: boolean, };

export type CubeMessage = { "edit": Edit } | { "hue": string } | { "size": number } | { "typed": string } | "apply" | { "applyInOrder": string } | { "applyOnSize": number } | "scramble" | { "scrambled": { size: number, moves: string, } } | { "turned": { move: string, facelets: string, } };

export type CubeOption = { cube: string, };

export type DerivationView = { permutations: number, bySide: number, withFreeTurns: number, classes: Array<PllClass>,
/**
 * The index of the class whose members are shown.
 */
shown: number, heading: Text, members: Array<Array<PllMember>>, };

export type Device = { cores: number,
/**
 * Known only in some browsers.
 */
memoryGb?: number,
/**
 * A phone or tablet, which may close the tab rather than refuse it memory.
 */
isTouch: boolean,
/**
 * Its workers can share one table, as on a page that is cross-origin isolated.
 */
sharesMemory: boolean, };

export type DrawOptions = { size?: number | null, seed: number, };

export type Drawing = { width: number, height: number,
/**
 * From the back to the front.
 */
shapes: Array<Shape>, };

export type DrillMark = "right" | "wrong";

export type DrillMessage = { "mode": DrillMode } | { "choose": { names: Array<string>, chosen: boolean, } } | "onlyMissed" | { "twoSides": boolean } | "next" | { "guess": string } | { "scrambled": { case: string, moves: string, } } | { "noScramble": { case: string, message: string, } } | "reveal" | { "solved": boolean };

export type DrillMode = "name" | "solve";

export type DrillName = { name: string, label: Text,
/**
 * Once the question is answered.
 */
mark: DrillMark | null, };

export type DrillView = { mode: DrillMode, summary: Text,
/**
 * The chosen cases.
 */
names: Array<DrillName>, missed: Array<string>, stickers: string,
/**
 * Whether the cube is in 3D, where that is the user's to choose. Elsewhere it always is.
 */
twoSides: boolean | null, verdict: Text,
/**
 * For a guess.
 */
waiting: boolean,
/**
 * Of the case that has been named.
 */
diagram: string | null, scramble: string | null,
/**
 * Once it has been asked for, or the case has been named.
 */
algorithm: string | null,
/**
 * The button that asks the next question, if there is one.
 */
onward: Text | null, score: Text | null, };

export type Edit = { "brush": number } | { "paint": number } | { "drag": number } | { "cursor": number } | { "face": number } | { "inOrder": boolean } | { "key": string } | "undo" | "redo" | "blank" | "solved" | "fill" | "compared" | { "hue": number } | "usualColors" | { "repair": number } | "guide" | "guideBack" | "wholeNet";

export type EditorView = { width: number,
/**
 * A cube that is too big to paint has none.
 */
faces: Array<NetFace>,
/**
 * Its whole net would be too fine even for a mouse, so one face is shown at a time.
 */
closeUp: boolean,
/**
 * Of the face that is shown, where only one is.
 */
faceTitle: Phrases, cursor: number, inOrder: boolean, palette: Array<Swatch>, erasing: boolean, ways: Ways, canFill: boolean, hasFilled: boolean, contradiction: Line | null, guide: Guide | null,
/**
 * The button that starts guided entry and moves it on.
 */
onward: Text, problems: Array<Line>, moreProblems: number | null, repairs: Array<Line>,
/**
 * Nothing but the real cube tells which of those is right.
 */
severalFit: boolean,
/**
 * Those that are less likely, or no better than guesses.
 */
otherRepairs: Array<Line>, hues: Array<Swatch>, };

export type ExplainedStep = { moves: string, text: Text, sequence?: string, case?: string, };

export type FacesOption = { faces?: string | null, };

export type Failure = { code: Code, message: Text, problems?: Array<Problem>,
/**
 * In UTF-16 units.
 */
position?: number, };

export type Figure = { name: Text, value: Text, };

export type FinderChosen = { index: number, moves: string, isInverted: boolean, isMirrored: boolean,
/**
 * What the moves are, unless they are the solution as it was found.
 */
variant: Text | null, note: Text | null, };

export type FinderMessage = { "text": [FinderSide, string] } | { "isSolution": boolean } | { "edit": [FinderSide, Edit] } | { "goal": string } | { "moves": string } | { "set": [FinderSetting, string] } | "find" | "stop" | "more" | { "choose": number } | "invert" | "mirror" | "copy" | { "copied": boolean };

export type FinderNet = { text: string, editor: EditorView, };

export type FinderOffer = { value: string, label: Text, isChosen: boolean, };

export type FinderRow = { index: number, moves: Text,
/**
 * In htm, qtm and stm.
 */
counts: [number, number, number], };

export type FinderSetting = "metric" | "extra" | "limit" | "sort";

export type FinderSide = "case" | "goal";

export type FinderView = { case: FinderNet, isSolution: boolean, goals: Array<FinderOffer>,
/**
 * There unless the goal is a name.
 */
goal: FinderNet | null, moves: string, metrics: Array<FinderOffer>, extras: Array<FinderOffer>, limits: Array<FinderOffer>, sorts: Array<FinderOffer>, mistake: Text | null, status: Text, isSearching: boolean, rows: Array<FinderRow>, hasMore: boolean, chosen: FinderChosen | null, };

export type FindingsOptions = { ticket?: number | null, nodes?: number | null, sizes?: Uint8Array | null, solution?: string | null, };

export type FoundFace = { size: number, corners: [[number, number], [number, number], [number, number], [number, number]], colors: Array<[number, number, number]>, };

export type FoundStage = { name: string, moves: string, mask?: string, };

export type GoalMessage = { "pattern": number } | "paint" | "keep" | "cancel";

export type GoalOption = { goal?: string | null, };

export type Guide = { title: Phrases, holding: Phrases,
/**
 * Until the centres are known, and can say which face is meant.
 */
hint: Text | null, first: boolean, };

export type HandsFreeMessage = { "speak": boolean } | { "pace": number } | "resume" | "pause" | { "spoken": { ticket: number, trouble?: VoiceTrouble, } } | { "tick": number };

export type HandsFreeView = { speaks: boolean,
/**
 * Why nothing is heard.
 */
trouble: Text | null, paces: Array<Pace>,
/**
 * Whether there is anything to pause or resume.
 */
isPaced: boolean, isRunning: boolean, countdown: Countdown | null, };

export type Headway = { isSearching: boolean, fraction?: number, };

export type HeadwayView = { words: Text, fraction: number | null, };

export type HoldChoice = { name: Text, color: string, isChosen: boolean,
/**
 * The setting to save if this is picked.
 */
saved: string, };

export type HoldView = { tops: Array<HoldChoice>,
/**
 * Only those that are beside the top.
 */
fronts: Array<HoldChoice>, summary: Text,
/**
 * The colours of U R F D L B, if a hold is set.
 */
colors: string | null, };

export type IdentifiedCase = { stickers: string, colors: string, moves: string,
/**
 * Of the case, unless it is a skip.
 */
address: string | null, };

export type IdentifierFinding = { verdict: Text,
/**
 * Why the cube is no real one, or how to hold it.
 */
detail: Text | null, found: IdentifiedCase | null, };

export type IdentifierView = { how: Text, input: CubeInputView, finding: IdentifierFinding, };

export type JobAnswer = JobSolution | JobScramble | OptimalAnswer | AlgorithmsAnswer | PllAnswer | CircuitAnswer | SearchAnswer | LessonAnswer | ReviewAnswer | BigTablesAnswer;

export type JobCase = { name: string, facelets: string, probability: number, algorithms: Array<string>, };

export type JobMatch = { name: string, before: string, after: string, };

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
elapsedMs?: number, checkpoint?: string,
/**
 * The solutions that a search has found since its last report.
 */
found?: Array<string>, };

export type JobReport = { id: number, progress: JobProgress, } | { id: number, answer: JobAnswer, } | { id: number, failure: Failure, };

export type JobScramble = { moves: string, facelets: string, };

export type JobSolution = { moves: string, length: number,
/**
 * Whether it is proven that no solution is shorter.
 */
optimal: boolean, stages: Array<JobStage>, };

export type JobStage = { name: "top-edges" | "top-corners" | "middle-edges" | "bottom-cross" | "bottom-edges" | "bottom-corners-placed" | "bottom-corners-twisted" | "solution", moves: string, };

export type LeadAnswer = JobSolution | NeedsTable;

export type LearnButton = { label: Text, message: LearnMessage, };

export type LearnChapter = { address: string, name: Text,
/**
 * Of a stage.
 */
number: number | null, isDone: boolean, isCurrent: boolean, };

export type LearnCube = { colors: string, highlight: string, outline: string, camera: string, turnable: boolean, hints: boolean, arrow: boolean, };

export type LearnEffect = { "type": "load", stickers: string, alg: string, position: number, animated: boolean, } | { "type": "solve", stickers: string, } | { "type": "save", text: string, };

export type LearnLesson = { method: Text, tiles: Array<LearnTile>, steps: Array<LearnStep>, onward: LearnButton, };

export type LearnMessage = { "visit": string } | { "size": number } | { "part": LearnPart } | { "example": number | null } | { "position": { index: number, playing: boolean, } } | { "turn": string } | { "turned": string } | "hint" | "followHint" | "undo" | "goBack" | "restart" | "newCube" | "useRealCube" | { "solution": string } | { "noSolution": string } | "scrambled" | "finished" | "forget" | "remember" | { "hold": string | null } | { "otherTab": string } | { "stored": boolean };

export type LearnMood = "scrambling" | "working" | "broken" | "reached";

export type LearnNotation = { parts: Array<LearnPartButton>,
/**
 * Of the part that is lit.
 */
about: Text | null, pad: Array<LearnTurn>,
/**
 * The turn just made.
 */
turned: LearnTurn | null, onward: LearnButton, };

export type LearnPart = "centers" | "edges" | "corners" | "layer";

export type LearnPartButton = { part: LearnPart, name: Text, isLit: boolean, };

export type LearnPlayer = { caption: Text, moves: Array<LearnTurn>, position: number, isPlaying: boolean, };

export type LearnPractice = { mood: LearnMood, status: Text, hints: Array<Text>,
/**
 * The last hint.
 */
moves: Array<LearnTurn>,
/**
 * Empty unless the pupil turns the cube on the screen.
 */
pad: Array<LearnTurn>,
/**
 * `None` until there is a cube to turn.
 */
canUndo: boolean | null, onward: LearnButton | null, others: Array<LearnButton>, failure: Text | null, };

export type LearnSequence = { name: Text, moves: Array<LearnTurn>, when: Text, drawing: string, };

export type LearnSheet = {
/**
 * Each one's title and method.
 */
stages: Array<[Text, Text]>, sequences: Array<LearnSequence>, key: Array<LearnTurn>, };

export type LearnStep = {
/**
 * What there is to see, if that is news.
 */
look: Text, action: Text,
/**
 * Which of the player's moves are its own.
 */
moves: [number, number], };

export type LearnTile = { button: LearnButton, drawing: string,
/**
 * Its sequences, by name.
 */
remedy: Text, isChosen: boolean, };

export type LearnTurn = { name: string,
/**
 * The pupil learns no letters for turning the whole cube.
 */
isWhole: boolean, words: Text, };

export type LearnView = { address: string, size: number, chapters: Array<LearnChapter>,
/**
 * A title and an aim. The first lesson's are in the page's HTML.
 */
heading: [Text, Text] | null,
/**
 * The colours of the first and last layers.
 */
layers: [Text, Text], cube: LearnCube, player: LearnPlayer | null,
/**
 * One of these four is there.
 */
notation: LearnNotation | null, lesson: LearnLesson | null, practice: LearnPractice | null, sheet: LearnSheet | null, progress: Text, reset: LearnButton | null, notice: Text | null, };

export type LengthOption = { maxLength?: number | null, };

export type LessonAnswer = {
/**
 * In the letters URFDLB, for the moves to be tried on.
 */
cube: string, moves: string, length: number, optimal: boolean, stages: Array<LessonStage>, order: OrderName, };

export type LessonOptions = { cube: string, order?: string | null, first?: string | null, goal?: string | null, };

export type LessonStage = { name: string, moves: string, steps: Array<ExplainedStep>, };

export type LessonStep = {
/**
 * The id of the stage, whose lesson the Learn page has.
 */
stage: string, find: Text, look: Text, action: Text, after: Text, sequence: SequenceStep | null,
/**
 * The pupil learns no letters for turning the whole cube.
 */
turnsWhole: boolean,
/**
 * How to read the Learn page, if this lesson is in other colours.
 */
otherColors: Text | null, };

export type Letter = { letter: Text, frame: [[number, number], [number, number], [number, number]], };

export type Line = { index: number, kind: ProblemKind | null, text: Text, };

export type ListedPage = { title: Text,
/**
 * Where to seek to, for the pages on either side.
 */
earlier: number | null, later: number | null, };

export type ListedRun = { sequence: Text | null, moves: Array<Chip>, };

export type ListedTask = { label: StepLabel | null, text: Text, runs: Array<ListedRun>, };

export type Lost = { holding: Text | null, back: Text, };

export type MacrosOption = { macros?: boolean | null, };

export type MenuChoice = { value: string, label: Text, chosen: boolean, };

export type Method = "staged" | "short" | "optimal" | "beginner" | "cfop" | "roux" | "zz";

export type MethodCard = { method: Method, title: Text, pitch: Text, length: Text, chosen: boolean, };

export type MethodChoice = { method: Method, name: Text, };

export type MethodOption = { method?: "staged" | "short" | "optimal" | "beginner" | "cfop" | "roux" | "zz" | null, };

export type MetricName = "htm" | "qtm" | "stm";

export type MetricOption = { metric?: "htm" | "qtm" | "stm" | null, };

export type MissingTables = { format: number, parts: Array<number>, };

export type Mistake = { message: Text,
/**
 * In UTF-16 units.
 */
position: number | null,
/**
 * The text before the mistake, the mistake, and the text after it.
 */
excerpt: [string, string, string] | null,
/**
 * The orders to choose from, when the text is a cube in several.
 */
orders: Array<string>, };

export type MoveCounts = { htm: number, qtm: number, stm: number, etm: number, };

export type NeedsTable = { needs: number, };

export type NetFace = { face: string, name: Text,
/**
 * It is the one to show, where only one is.
 */
current: boolean, cells: Array<Cell>, };

export type OptimalAnswer = NeedsTable | TableDescription | Bytes | ProofShare | ProofFindings | null;

export type OrderName = "URFDLB" | "ULFRBD" | "UDFBRL" | "net";

export type Origin = { text: Text,
/**
 * The real cube may differ from the picture.
 */
isCaution: boolean,
/**
 * Step by step, a caution takes the move's place, and other news is under the first and last.
 */
isFootnote: boolean, canStartOver: boolean, canStartFromMine: boolean, canCatchUp: boolean, };

export type OtherTabMessage = { "saved": string } | "catchUp";

export type Overlay = {
/**
 * Lines through points of the picture: the shaft from its tail, then a head for each quarter turn.
 */
arrow: Array<Array<[number, number]>>,
/**
 * The arrow's thickness, as a share of the usual.
 */
weight: number,
/**
 * Where to say that the arrow is a half turn's.
 */
twice: [number, number] | null, letters: Array<Letter>, outlines: Array<[[number, number], [number, number], [number, number]]>,
/**
 * The arrows between pieces, in a square as wide as the picture's shorter side.
 */
arrows: Drawing, };

export type Pace = { seconds: number, label: Text, chosen: boolean, };

export type PageEffect = { "type": "scramble", size: number, } | { "type": "solve", task: Task, method: "staged" | "short", macros: boolean, maxLength: number, timeMs: number, } | { "type": "solveBig", task: Task, } | { "type": "plan", task: Task, method: "cfop" | "roux" | "zz",
/**
 * With none, the colour that takes the fewest moves.
 */
first: "U" | "R" | "F" | "D" | "L" | "B" | null, } | { "type": "abort" } | { "type": "prove", task: Task, resources: Resources, resume: string | null, } | { "type": "stopProof" } | { "type": "stopScan" } | { "type": "deleteTables" } | { "type": "askForCube" } | { "type": "cue", index: number, animated: boolean, } | { "type": "play" } | { "type": "preview" } | { "type": "faceFront" } | { "type": "scan", stickers: string, purpose: ScanPurpose, } | { "type": "speak", text: Text, ticket: number, } | { "type": "hush" } | { "type": "wait", ms: number, ticket: number, } | { "type": "write", text: string, } | { "type": "select", position: number, } | { "type": "reveal", id: string, } | { "type": "focus", id: string, } | { "type": "toast", text: Text, } | { "type": "copy", text: string, confirmation: Text, } | { "type": "share", fields: string, confirmation: Text, } | { "type": "embed", fields: string, };

export type PageMessage = { "cube": CubeMessage } | { "camera": CameraMessage } | { "goal": GoalMessage } | { "solution": SolutionMessage } | { "proof": ProofMessage } | { "player": PlayerMessage } | { "steps": StepsMessage } | { "handsFree": HandsFreeMessage } | { "share": ShareMessage } | { "prefer": PreferenceMessage } | { "otherTab": OtherTabMessage } | { "hold": string | null } | "dismiss" | { "unsaved": string | null };

export type PageView = { cube: CubeAttributes,
/**
 * Keys turn the cube even where a drag, which may be a slip, does not.
 */
keysTurn: boolean, editor: EditorView, note: Text, mistake: Mistake | null,
/**
 * Other cubes that the moves in the box may be for.
 */
otherSizes: Array<SizeOffer>, preferences: Preferences, alerts: Array<Text>,
/**
 * Why the scanner did not open.
 */
cameraFailure: Text | null,
/**
 * For a cube that was read wrongly. A real one has this button in its confirmation.
 */
canScanFace: boolean,
/**
 * Until there is a solution to follow, the lesson is on offer instead.
 */
offersLesson: boolean, isHereToLearn: boolean, confirmation: ConfirmationView | null, busy: boolean, headway: HeadwayView | null,
/**
 * A long solution is too much to save at every move that it plays.
 */
isSavedLater: boolean, isScanning: boolean,
/**
 * The biggest cube that can be chosen.
 */
widest: number, isBig: boolean,
/**
 * It has a net, and so can be painted and followed.
 */
isPaintable: boolean, isGuided: boolean, isAside: boolean,
/**
 * The net holds no real cube yet, or one that is still to be corrected.
 */
canGoOver: boolean,
/**
 * Until there is a solution or a goal, the methods and patterns are folded away.
 */
showsMethods: boolean, isPaintingGoal: boolean, lost: Lost | null,
/**
 * The one button that stands out.
 */
primary: Primary | null, goal: Text, likeness: Text | null, untaught: Text | null, patterns: Array<PatternView>,
/**
 * What would be left to do by hand, if all but a twist, flip or swap were solved.
 */
mending: Array<Text> | null, advice: Array<Text>, methods: Array<MethodCard>, speedMethods: Array<MethodCard>, origin: Origin | null, solution: SolutionView | null, offer: Text | null, hardSearch: Text | null, step: StepView | null, proof: PanelView | null, };

export type PanelView = { lowerBound: string, best: string, bestLabel: Text,
/**
 * The one line that a screen reader announces.
 */
status: Text, progress: ProgressView | null, action: Text | null, setback: string | null, running: boolean, showsCost: boolean, setup: SetupView, faces: Array<MenuChoice>, };

export type PartOption = { part: number, };

export type PasteReply = { mistake: Text | null,
/**
 * The bigger cubes that its moves may be meant for.
 */
sizes: Array<number>, };

export type PatternView = { index: number, name: Text, moves: string, size: number, colors: string | null, };

export type PblClass = { name: Text, size: number, top: string, bottom: string, stickers: string, solution: string, };

export type PblView = { permutations: number, withFreeTurns: number, eitherWayUp: number, colors: string, classes: Array<PblClass>,
/**
 * The index of the class that is on the cube.
 */
shown: number, };

export type PerformanceEffect = { "type": "prepare", resources: Resources, } | { "type": "solve", cube: string, resources: Resources, } | { "type": "stop" } | { "type": "delete" };

export type PerformanceMessage = "toggle" | { "setup": SetupChange } | { "count": string } | { "mix": string } | "delete" | "prepared" | { "progress": ProofProgress } | { "solved": ProofAnswer } | { "failed": string };

export type PerformanceView = { setup: SetupView, counts: Array<MenuChoice>, mixes: Array<MenuChoice>, running: boolean, progress: ProgressView | null, alert: string | null, status: Text, trials: Array<TrialView>, };

export type Phrases = Array<string>;

export type Pixels = [number, number, Uint8Array];

export type Player = { tokens: Array<Token>, index: number, length: number, playing: boolean,
/**
 * The last move, for a screen reader. It could not keep up with playback.
 */
spoken: string, atStart: boolean, atEnd: boolean, };

export type PlayerMessage = { "position": Position } | { "seek": number } | "demo" | "stopDemo";

export type PllAnswer = Array<JobPllCase> | JobPllMatch | null;

export type PllClass = { name: Text, size: number, };

export type PllMember = { diagram: string, cycles: Text, };

export type Position = { index: number, length: number, playing: boolean, };

export type PreferenceMessage = { "speed": number } | { "letters": boolean } | { "hints": boolean } | { "frameRate": boolean } | { "macros": boolean };

export type Preferences = { speed: number, letters: boolean, hints: boolean, frameRate: boolean, macros: boolean,
/**
 * A speedcuber's method may begin with whichever colour is best.
 */
anyColor: boolean, };

export type Primary = "enter" | "scan" | "confirm" | "solve" | "follow";

export type Problem = { kind: ProblemKind, message: Text,
/**
 * The stickers at fault, as indices in the standard order.
 */
stickers: Array<number>, };

export type ProblemKind = "length" | "unknown" | "colors" | "centers" | "order" | "piece" | "duplicate" | "twist" | "flip" | "parity";

export type ProgressView = { activity: Text, fraction: number, figures: Array<Figure>, };

export type ProofAnswer = { moves: string, optimal: boolean, };

export type ProofFindings = { ticket: number, nodes: number, sizes: Bytes, solution: string | null, };

export type ProofMessage = "toggle" | { "setup": SetupChange } | { "face": string } | "delete" | { "progress": { task: Task, progress: ProofProgress, } } | { "solved": { task: Task, answer: ProofAnswer, } } | { "failed": { task: Task, message: string, } };

export type ProofProgress = { phase: string, fraction?: number, depth?: number, nodes?: number, rate?: number, remainingMs?: number, elapsedMs?: number, best?: ProofAnswer, notice?: string, checkpoint?: string, };

export type ProofShare = { ticket: number, depth: number, openings: Bytes, };

export type QuestionOptions = { cube: string, order?: string | null, goal?: string | null, moves?: string | null, limit?: number | null, extra?: number | null, maxLength?: number | null, };

export type ReadCube = { facelets: string, order: OrderName, };

export type Report = { valid: boolean, facelets?: string, order?: OrderName, problems: Array<Problem>, repairs: Array<Suggestion>, };

export type Resources = { tableMB: number, workers: number, };

export type ResumeOptions = { resume?: string | null, earlierMs: number, };

export type ReviewAnswer = { solved: boolean, method: string | null, stages: Array<ReviewAnswerStage>, };

export type ReviewAnswerStage = { name: string, moves: string, case?: string, shorter?: string, };

export type ReviewMessage = { "scramble": string } | { "solve": string } | "example" | "putBack" | { "seek": number } | { "shorter": number };

export type ReviewOptions = { scramble: string, solution: string, };

export type ReviewReport = { verdict: Text, isSolved: boolean | null, tokens: Array<Token>, stages: Array<ReviewRow>, total: MoveCounts, };

export type ReviewRow = { title: Text,
/**
 * How many moves come before it.
 */
start: number, counts: MoveCounts, case: CaseLink | null, shorter: ReviewShorter | null, isCurrent: boolean, };

export type ReviewShorter = { stage: number, saving: Text, moves: string, isOnShow: boolean, };

export type ReviewView = { scramble: string, solve: string, note: Text, mistake: Text | null, canPutBack: boolean,
/**
 * There once the solve has a move.
 */
report: ReviewReport | null, };

export type ScanAnswer = FoundFace | null | ScannedCube | ScanView | null;

export type ScanChoice = { label: Text,
/**
 * One colour, or two faces, row by row.
 */
colors: Array<[number, number, number]>, };

export type ScanMessage = { "frame": [Pixels, number, number] } | { "photo": [Pixels, number, string] } | "morePhotos" | { "noPicture": string } | { "forget": number } | "twin" | "anyway" | "restart" | "oneFace" | { "answer": number } | "cannotTell";

export type ScanOutline = { corners: [[number, number], [number, number], [number, number], [number, number]], cells: Array<[[number, number], [number, number], [number, number], [number, number]]>,
/**
 * How near it is to being captured, from 0 to 1.
 */
steadiness: number, isHindered: boolean, };

export type ScanPurpose = "new" | "face" | "lost";

export type ScanQuestion = { "color": { picture: number, face: [[number, number], [number, number], [number, number], [number, number]], sticker: [[number, number], [number, number], [number, number], [number, number]], choices: Array<ScanChoice>, } } | { "joins": Array<ScanChoice> };

export type ScanRequest = { "face": [Pixels, number | null] } | { "colors": Array<Array<number>> } | { "cube": [Array<Pixels>, number | null, boolean] } | { "open": [string, SessionPurpose] } | { "update": ScanMessage };

export type ScanView = { title: Text, instruction: Text, warnings: Array<Text>, outline: ScanOutline | null, width: number,
/**
 * One for each face that is needed.
 */
faces: Array<CapturedFace | null>,
/**
 * For the 3D cube: the stickers seen so far, and the turn to make next.
 */
stickers: string, turn: string | null, canBeTwin: boolean, canTakeAnyway: boolean, canTakeOneFace: boolean, question: ScanQuestion | null,
/**
 * The pictures that may yet be asked about. JavaScript drops the rest.
 */
pictures: Array<number>,
/**
 * The cube, as colour words.
 */
result: string | null, };

export type ScannedCube = { facelets: string, valid: boolean, unsure: Array<number>, alternatives: Array<string>,
/**
 * The colour words for U R F D L B.
 */
palette: Array<string>, };

export type SearchAnswer = { solutions: Array<string>, length: number, complete: boolean,
/**
 * For JavaScript's own check: the cube in the letters URFDLB, and a regular expression that
 * it must match after each solution.
 */
cube: string, end: string,
/**
 * There, in place of solutions, if the cube has proved deep.
 */
handover: SearchHandover | null, };

export type SearchHandover = { goal: string, faces: string, };

export type SequenceStep = { name: Text, moves: Array<string>, made: number, };

export type SessionPurpose = "new" | "face" | "lost";

export type SetOption = { set: string, };

export type Settings = { view: string, controls: string, highlight: string, mask: string, masked: string, arrows: string, outline: string, stages: string, speed: Array<number>, camera: Array<number>,
/**
 * 0xRRGGBB, or NaN for what is no colour.
 */
colors: Array<number>, flags: Array<string>, };

export type SetupChange = { "table": string } | { "workers": string } | { "saved": Array<number> };

export type SetupView = { tables: Array<MenuChoice>, workers: Array<MenuChoice>, cost: Text, warning: Text | null,
/**
 * How much storage the saved tables take, if any.
 */
saved: Text | null, };

export type Shape = {
/**
 * In SVG's notation.
 */
path: string, color: string,
/**
 * The width of a line of the same colour round it, with round corners.
 */
rim: number,
/**
 * The place, if this is a sticker.
 */
sticker: number | null, letter: Text | null, middle: [number, number], };

export type ShareMessage = "copyMoves" | "copyStickers" | "link" | "embed" | { "open": string };

export type ShareOptions = { ticket: number, depth: number, openings: Uint8Array, };

export type ShownCase = { name: string, title: Text, nickname: Text | null, stickers: string, algorithms: Array<CaseAlgorithm>,
/**
 * The index of the one that plays.
 */
algorithm: number, setup: string, cycles: Text | null, frequency: Text, };

export type SizeOffer = { width: number, name: Text, };

export type SolutionMessage = "solve" | "solveTheRest" | "cancel" | { "method": Method } | { "anyColor": boolean } | "takeOffer" | "startOver" | "startFromMine" | { "searching": { task: Task, nodes: number, } } | { "headway": { task: Task, headway: Headway, } } | { "found": { task: Task, method: Method, stages: Array<FoundStage>, optimal: boolean, } } | { "failed": { task?: Task, method?: Method, code?: string, message: string, } };

export type SolutionView = { title: Text, stages: Array<StageView>, page: ListedPage | null, };

export type SolverMessage = { "edit": Edit } | "check" | { "scrambled": string } | "scan" | { "scanned": string } | { "paste": [string, number] } | { "size": number } | "compared";

export type SolverView = { editor: EditorView, reply: PasteReply,
/**
 * Two centres that were entered swapped make another real cube, which only the user can notice.
 */
asksToCompare: boolean, };

export type Source = { stickers: string, order: string, size: string, setup: string, alg: string, anchor: string, };

export type SpeedStep = { label: StepLabel, text: Text, sequence: SequenceStep, };

export type StageView = { title: Text | null,
/**
 * Of a speedcuber's stage.
 */
length: Text | null, aim: Text,
/**
 * A lesson's moves are in its tasks instead.
 */
moves: Array<Chip>, tasks: Array<ListedTask>, };

export type StartsCell = { opening: AnalyseOpening, length: number, label: Text, isBest: boolean, isRevealed: boolean, };

export type StartsMessage = { "text": string } | "newScramble" | { "reveal": [AnalyseOpening, number] };

export type StartsRevealed = { title: Text, rotation: string, moves: string, holding: Text, };

export type StartsRow = { index: number, name: Text, color: string, cells: [StartsCell | null, StartsCell | null, StartsCell | null, StartsCell | null], };

export type StartsView = { text: string, holding: Text, mistake: Text | null, isBusy: boolean, columns: [Text, Text, Text, Text], rows: [StartsRow, StartsRow, StartsRow, StartsRow, StartsRow, StartsRow], revealed: StartsRevealed | null, };

export type StepLabel = {
/**
 * Empty where the case says it all.
 */
name: Text, case: CaseLink | null, };

export type StepView = { holding: Text | null, goal: Text | null, title: Text, aim: Text, warns: boolean, checkpoint: CheckpointView | null, lesson: LessonStep | null, speed: SpeedStep | null, notation: string | null, instruction: Text,
/**
 * After Previous, how to take the move back on the real cube.
 */
undoing: Text | null, index: number, length: number, progress: Text, atStart: boolean, handsFree: HandsFreeView, };

export type StepsMessage = "follow" | { "confirm": Method } | "teach" | "comeToLearn" | "next" | "finishSequence" | "previous" | "replay" | "lost" | "resume" | "leave";

export type StickerMark = "forced" | "fault";

export type Suggestion = { description: Text, facelets: string, };

export type Swatch = { index: number, name: Text, color: string, letter: Text, chosen: boolean, tally: string, surplus: boolean, };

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
 * That table is of an earlier format.
 */
outdated: boolean,
/**
 * The thread has taken more memory than that table needs.
 */
oversized: boolean,
/**
 * The thread has taken much memory that the table could not use again.
 */
outgrown: boolean, };

export type TableOptions = { workers?: number | null, cache?: boolean | null, tableMB?: number | null, };

export type Task = { cube: string, goal: string | null,
/**
 * Those that may turn, in the standard order.
 */
faces: string, };

export type Text = string;

export type TimeOption = { timeMs?: number | null, };

export type Token = { text: string,
/**
 * For a move, the index to seek to.
 */
seek: number | null, current: boolean, };

export type TrialRow = { name: Text, time: Text, nodes: Text, rate: Text, };

export type TrialView = { title: Text, cube: string, moves: string | null, depths: Array<TrialRow>, total: TrialRow, };

export type VoiceTrouble = "noVoice" | "failed";

export type Ways = { undo: boolean, redo: boolean, };

export type WidgetEffect = { "type": "move", index: number, move: string, facelets: string, } | { "type": "stage", index: number, name: string, } | { "type": "ended", facelets: string, } | { "type": "change", facelets: string, move?: string, } | { "type": "position", index: number, current?: number, playing: boolean, } | { "type": "error", error: Failure, } | { "type": "rebase", stickers: string, setup: string, } | { "type": "restore", source: Source, stages: string, } | { "type": "scan", stickers: string, } | { "type": "solveDemo" } | { "type": "stopDemo" };

export type WidgetMessage = "play" | "pause" | "toggle" | { "step": number } | { "seek": number } | "preview" | { "grab": [number, number] } | { "pull": [number, number] } | { "grabBack": [number, number] } | "rebase" | { "demoSolution": string };

export type WidgetView = { solid: boolean, letters: boolean, back: boolean,
/**
 * The net, or else the `top` layer.
 */
flat: Drawing | null, top: boolean, player: Player | null, faults: Array<Text>, };
