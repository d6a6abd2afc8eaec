// Declares what Python sends, and what the build writes into the page.

export type Tree = [tag: string, attributes: Attributes | null | Same, ...children: Child[]];
export type Child = Tree | string | null | Same;
/** Stands for whatever was in the same place of the last tree. */
export type Same = 0;
export type Attributes = Record<string, unknown>;

export type ColorName = "red" | "green" | "blue" | "yellow" | "cyan" | "magenta" | "white";
export type Primary = "red" | "green" | "blue";
export type Pip = "lit" | "wanted" | "extra" | "unused";

export type Vector = [column: number, row: number, layer: number];

export interface Look {
  /** The JSON text that it came as. */
  text: string;
  kind: string;
  /** The shape at which beams stop. The default is a ball. */
  form?: "block" | "ball" | "open";
  /** With height: whether it need not show through blocks, and whether it has no post. */
  plain?: boolean;
  afloat?: boolean;
  /** Whether it is seen from the side. */
  side?: boolean;
  mount?: "dial" | "plate" | "slot" | "carrier" | "gear";
  /** Whether it is in a slot or on a carrier, and can be turned too. */
  dial?: boolean;
  /** At its true angle, so a bender's is not in whole numbers. */
  facing?: Vector;
  color?: ColorName;
  black?: boolean;
  any?: boolean;
  pips?: Pip[];
  state?: "active" | "wrong" | "dark";
  /** A receiver with the wrong light, on a board that is still untouched. */
  quiet?: boolean;
  goal?: "on" | "off" | "none";
  /** A receiver that absorbs. */
  solid?: boolean;
  on?: boolean;
  hold?: boolean;
  pull?: number;
  leads?: Vector[];
  pair?: number;
  /** A chest with a portal gun in it. */
  gun?: boolean;
  keys?: Pick<Look, "color" | "pips">[];
}

/** The sides on which a strand's arrowheads have a barb. */
export type Barbs = "both" | "left" | "right" | "short" | "none";
/** A beam on a flat board. Its light runs from the first point to the second. */
export type Strand = [
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  color: ColorName,
  pattern: Primary | null,
  barbs: Barbs,
];
/** A beam in 3D. It begins and ends so many half steps from its cell. */
export type Ray = [
  cell: Vector,
  heading: Vector,
  begins: number,
  ends: number,
  isReversed: boolean,
  lane: number,
  color: ColorName,
  pattern: Primary | null,
];

interface Common {
  /** The picture's size, in cells. */
  columns: number;
  rows: number;
  fields: [centre: Vector, radius: number, pull: number][];
  /** Lines from the selected piece to those that it could reach. */
  guides?: [from: Vector, to: Vector][];
  chamber?: Chamber;
  level?: string;
  /** Without one, the bench is plain. */
  place?: import("./places/palettes.js").Place;
  cleared?: boolean;
  motion?: boolean;
}

export interface Scene extends Common {
  pieces: [column: number, row: number, look: Look][];
  beams: Strand[];
  sketches: Strand[];
  mixes: [column: number, row: number, color: ColorName][];
  cuts: [column: number, row: number][];
  /** On a board with height. */
  slice?: import("./paint/slice.js").Slice;
}

/** A scene as Python sends it, with looks as JSON text and strands in sixteenths of a cell. */
export type SentScene = SentFlat | SentTall;

export interface SentFlat extends Omit<Scene, "pieces" | "slice"> {
  slice?: import("./paint/slice.js").Slice<string>;
  pieces: [column: number, row: number, look: string][];
  room?: undefined;
}

export interface SentTall extends Omit<TallScene, "pieces"> {
  pieces: [...at: Vector, look: string][];
}

/** A board in 3D. Its cells and directions are the board's own, wherever the camera is. */
export interface TallScene extends Common {
  pieces: [at: Vector, look: Look][];
  beams: Ray[];
  sketches: Ray[];
  cuts: Vector[];
  /** `top` is the highest layer that is not cut away. */
  room: Angle & { size: Vector; top: number };
  selected?: Vector;
  /** The layer whose cells are outlined, to build in. */
  working_layer?: number;
}

/** Where the eye is: degrees round from the south towards the east, and degrees up. */
export type Angle = { yaw: number; pitch: number };

/** The cells that a walker passed, with null for a portal's jump. */
export type Trail = (Vector | null)[];

export interface Chamber {
  walkers: [at: Vector, gun: boolean][];
  ends: [at: Vector, face: Vector, owner: number, name: string, open: boolean][];
  shafts: [column: number, row: number, lowest: number, highest: number][];
  /** The faces that the gun can hit. */
  faces: [at: Vector, face: Vector][];
  reach: Vector[];
  trails: Trail[];
  /** The path of a fall or flight that is still to come. */
  forecast?: Trail;
  active?: number;
  tick?: number;
}

export type Framing = "bench" | "card" | "bare";
export type Note = [
  voice: "pure" | "bell" | "reed" | "air",
  hertz: number,
  endHertz: number,
  delay: number,
  swell: number,
  length: number,
  loudness: number,
];

export type Effect =
  | { type: "store"; writes: [string, string | null][]; confirm: boolean }
  | { type: "remember-tab"; key: string; text: string }
  | { type: "persist-storage" }
  | { type: "go" | "focus-link"; route: string }
  | { type: "scroll"; top: number }
  | { type: "focus" | "select" | "reveal"; id: string }
  | { type: "select-line"; id: string; line: number }
  | { type: "copy"; text: string; sheet?: ShareData }
  | { type: "wake"; seconds: number }
  | { type: "scroll-to-top" }
  | { type: "clear-forms" }
  | { type: "sound"; notes: Note[]; gain: number }
  | { type: "vibrate"; pattern: number[] }
  | { type: "download"; name: string; text: string }
  | { type: "read-files" | "release-files"; ids: number[] }
  | ({ type: "search" } & Search)
  | { type: "stop-search" }
  | { type: "next-frame" };

export interface Frame {
  title: string;
  tree: Tree;
  effects: Effect[];
  handled: boolean;
}

/** Sends an event to Python and paints the answer. True if the game used the event. */
export type Send = (event: { type: string } & Record<string, unknown>) => boolean;

export interface Asset {
  /** A path beside the page, or `#id` for base64 inside it. */
  address: string;
  bytes: number;
}

export interface Build {
  hosted: boolean;
  oneFile: string;
  licences: string;
  wheelName: string;
  /** A hash of the scripts and the assets. */
  release: string;
  runtime: (Asset & { integrity: string }) | null;
  assets: Record<"wasm" | "stdlib" | "wheel", Asset>;
  /** The script that draws in 3D, which start-up does not need. */
  space: Asset;
}

export type Bytes = Uint8Array<ArrayBuffer>;

/** The assets, unpacked. */
export type Files = Record<keyof Build["assets"], Bytes>;

/** What a return visit starts from: the assets, and Python's memory with the engine imported. */
export type Snapshot = Files & { memory: Bytes };

export interface Engine {
  /** Applies an event. The answer is a `SentScene`, or null away from the board. */
  dispatch(event: string): string;
  /** Returns the rest of the answer, which is a `Frame`. */
  frame(): string;
  storagePrefix: string;
  tabKey: string;
}

/** All that Python runs from. The page shares it with the worker, so nothing is compiled twice. */
export type Program = { module: WebAssembly.Module; stdlib: Bytes; wheel: Bytes };

export interface StartedEngine {
  engine: Engine;
  program: Program;
  /** A new snapshot, to be kept for the next visit. */
  snapshot: Snapshot | null;
}

export type CheckedBlob = { content: Blob; sum: string };

/** The request is JSON text for `beamwright.worker`. */
export type Search = { id: number; request: string };

/** `beamwright.worker.handle`, which returns the result of a request. */
export type Searcher = (
  request: string,
  report: (progress: string) => void,
  heartbeat: () => void,
) => string;

/** What the page makes a worker from. It has all of this already, so nothing is fetched. */
export interface WorkerSources {
  script: () => Blob;
  program: Program;
  snapshots: import("./snapshot-store.js").SnapshotStore;
}

/** The page's first message to the worker. Each later one is the request of a search. */
export type WorkerSetup = Program & { memory: CheckedBlob | undefined };

export type WorkerMessage =
  | { type: "ready" | "alive" }
  | { type: "progress" | "result"; message: string }
  | { type: "failed"; reason: string };

declare global {
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
  var beamwrightSpace: typeof import("./space/space.js") | undefined;
  var beamwrightRuntime:
    | Pick<typeof import("./python.js"), "startEngine" | "resumeEngine">
    | undefined;
}
