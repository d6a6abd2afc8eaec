// Finds the solid for each kind of piece. Each is centred on its cell, and stands on its floor.

/** @import { Object3D } from "three" */
/** @import { Look } from "../../types.js" */
/** @import { Model } from "./model.js" */
/** @import { WalkerState } from "./walker.js" */

import { isBlank } from "../../paint/pieces/index.js";
import * as blocks from "./blocks.js";
import { addFadedBlock } from "./cubes.js";
import * as fittings from "./fittings.js";
import { makeObject } from "./meshes.js";
import * as mirrors from "./mirrors.js";
import { addMount } from "./mounts.js";
import * as power from "./power.js";
import * as sendersAndReceivers from "./senders-and-receivers.js";
import * as spheres from "./spheres.js";
import { addToken } from "./token.js";
import { addWalker } from "./walker.js";

export { makeLights } from "./lights.js";
export { releaseSolids } from "./meshes.js";

/** @typedef {(model: Model, look: Look) => void} Builder */

/** @type {Record<string, Builder>} */
const BUILDERS = {
  ...blocks,
  ...sendersAndReceivers,
  ...fittings,
  ...mirrors,
  ...power,
  ...spheres,
};

/**
 * Returns a new object for a piece on its mount. A plain block is one mesh, and can be instanced.
 * @type {(look: Look) => Object3D}
 */
export function makeSolid(look) {
  return makeObject(look.text, (model) => {
    if (isBlank(look)) return;
    const build = BUILDERS[look.kind.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
    addMount(model, look);
    (build ?? addToken)(model, look);
  });
}

/**
 * Returns one mesh that stands in for a block while it would hide something.
 * @type {(look: Look) => Object3D}
 */
export function makeFadedSolid(look) {
  return makeObject(`faded ${look.text}`, (model) => addFadedBlock(model, look));
}

/**
 * Returns a new object for a walker, which faces three.js's +z.
 * @type {(number: number, state: WalkerState) => Object3D}
 */
export function makeWalker(number, state) {
  const key = `walker ${number} ${state.hasGun} ${state.isActive} ${state.isOneOfSeveral}`;
  return makeObject(key, (model) => addWalker(model, number, state));
}
