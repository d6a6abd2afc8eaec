// Declares what the scene of a slice adds to a flat scene, as `scene/slice_types.py` does.
// An offset counts slices from the one in view. It is positive towards the eye.

import type { ColorName, Look, Pip, Strand, Vector } from "../types.js";

export type Ghost<L = Look> = [column: number, row: number, offset: number, look: L];

/** Light that changes slice. It has pips if patterns are on. */
export type Crossing = [
  column: number,
  row: number,
  heading: Vector,
  color: ColorName,
  goesOn: boolean,
  pips: Pip[] | null,
];

export interface Slice<L = Look> {
  /** Differs between any two ways of looking at a board. */
  view: string;
  is_side: boolean;
  /** Null if all slices are overlaid. */
  number: number | null;
  /** The nearest plain block on each side of the slice. */
  walls: Ghost<L>[];
  ghosts: Ghost<L>[];
  tags: [column: number, row: number, offsets: number[], isWorkable: boolean][];
  nearer_beams: Strand[];
  further_beams: Strand[];
  crossings: Crossing[];
  /** From the top of a chamber, the free cells that have footing, and those that have none. */
  floors: [column: number, row: number][];
  drops: [column: number, row: number][];
}
