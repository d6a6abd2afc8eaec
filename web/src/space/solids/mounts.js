// Builds what pieces stand on. Brass can be moved, steel is bolted down, and a gear runs by itself.

/** @import { Look, Vector } from "../../types.js" */
/** @import { Model, Paint } from "./model.js" */

import { bearing, isEndOn } from "../../paint/vectors.js";
import { FLOOR, matte } from "./model.js";
import {
  addBox,
  addCylinder,
  addFrame,
  addRing,
  addSlab,
  addTaper,
  makeOutline,
  makeRectangle,
} from "./parts.js";

export const BRASS = matte("#e2b95f");
export const STEEL = matte("#8492ad");
export const PALE_STEEL = matte("#d5dded");
export const DARK_STEEL = matte("#4c5a77");
export const BLACK = matte("#141a28");

const DARK_BRASS = matte("#5c4720");
const MOUNT_TOP = FLOOR + 0.06;

/** @type {Record<NonNullable<Look["mount"]>, (model: Model) => void>} */
const MOUNTS = {
  plate(model) {
    addTaper(model, DARK_STEEL, [0.39, FLOOR], [0.35, MOUNT_TOP], 4);
    model.around(4, () => addBox(model, PALE_STEEL, [0.05, 0.05, 0.03], [0.19, 0.19, MOUNT_TOP]));
  },
  dial(model) {
    addCylinder(model, DARK_BRASS, 0.3, FLOOR, MOUNT_TOP);
    addRing(model, BRASS, [0.28, 0.37], FLOOR, MOUNT_TOP + 0.01, 24);
  },
  gear(model) {
    addCylinder(model, DARK_STEEL, 0.25, FLOOR, MOUNT_TOP);
    addRing(model, STEEL, [0.23, 0.31], FLOOR, MOUNT_TOP + 0.01);
    const tooth = makeOutline(0.28, -0.07, 0.42, -0.04, 0.42, 0.04, 0.28, 0.07);
    model.around(10, () => addSlab(model, STEEL, tooth, FLOOR, MOUNT_TOP + 0.01));
  },
  slot(model) {
    addSlab(model, BLACK, makeRectangle(0.72, 0.72), FLOOR, FLOOR + 0.03);
    model.around(4, () => {
      addBox(model, BRASS, [0.24, 0.07, 0.09], [0.27, 0.355, FLOOR + 0.045]);
      addBox(model, BRASS, [0.07, 0.24, 0.09], [0.355, 0.27, FLOOR + 0.045]);
    });
  },
  carrier(model) {
    addSlab(model, DARK_BRASS, makeRectangle(0.72, 0.72), FLOOR, FLOOR + 0.03);
    addFrame(model, BRASS, 0.8, 0.06, FLOOR, MOUNT_TOP);
  },
};

/** @type {(model: Model, look: Look) => void} */
export function addMount(model, { mount, dial, goal }) {
  // Seen from above a receiver needs no mount, but here it must stand on something.
  if (mount || goal) MOUNTS[mount ?? "plate"](model);
  if (dial) addRing(model, BRASS, [0.22, 0.29], FLOOR, MOUNT_TOP + 0.01);
}

/** @type {(look: Look) => Paint} Returns the metal of the parts that hold a piece up. */
export function chooseMetal({ mount }) {
  return mount === "dial" || mount === "slot" || mount === "carrier" ? BRASS : STEEL;
}

/** @type {(model: Model, look: Look, top: number) => void} Adds a stem up to a height. */
export function addStem(model, look, top) {
  addTaper(model, chooseMetal(look), [0.1, FLOOR], [0.06, top], 10);
}

/**
 * Adds a fork whose axle is level and square to the piece's facing. Its foot shows on the mount
 * how the piece is turned, and its upright arms show by contrast how the piece is tilted.
 * @type {(model: Model, look: Look, reach: number) => void}
 */
export function addFork(model, look, reach) {
  const metal = chooseMetal(look);
  const { facing = [1, 0, 0] } = look;
  model.turned(isEndOn(facing) ? 90 : bearing(facing), () => {
    addBox(model, metal, [0.08, 2 * reach, 0.06], [0, 0, MOUNT_TOP + 0.02]);
    model.around(2, () => {
      addBox(model, metal, [0.08, 0.045, 0.45], [0, reach, -0.225]);
      model.facing([0, 1, 0], () =>
        addCylinder(model, metal, 0.07, reach - 0.05, reach + 0.035, 10),
      );
    });
  });
}

/**
 * Adds an arrowhead on the mount, under the way that a piece faces. A slanted barrel alone could
 * be read as any of several directions.
 * @type {(model: Model, paint: Paint, facing: Vector) => void}
 */
export function addPointer(model, paint, facing) {
  if (isEndOn(facing)) return;
  const head = makeOutline(0.3, -0.11, 0.54, 0, 0.3, 0.11);
  model.turned(bearing(facing), () => {
    addSlab(model, paint, head, MOUNT_TOP, MOUNT_TOP + 0.025);
    addBox(model, paint, [0.3, 0.06, 0.025], [0.15, 0, MOUNT_TOP + 0.0125]);
  });
}
