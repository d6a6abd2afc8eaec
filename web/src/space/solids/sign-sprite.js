// Places a sign in front of its own solid, and behind whatever hides that solid.

/** @import { Camera, SpriteMaterial } from "three" */
/** @import { Sign } from "./model.js" */

import { Sprite, Vector3 } from "three";

const AFTER_BEAMS = 5;
const [place, offset] = [new Vector3(), new Vector3()];

export class SignSprite extends Sprite {
  #offset;
  #avoids;

  /**
   * @param {SpriteMaterial} material
   * @param {Sign} sign
   */
  constructor(material, { picture, scale = 1, at = [0, 0, 0], lift = 0, shift = [0, 0], avoids }) {
    super(material);
    this.position.set(at[0], at[2], at[1]);
    this.scale.setScalar(picture.span * scale);
    this.#offset = new Vector3(...shift, lift);
    this.#avoids = avoids && new Vector3(avoids[0], avoids[2], avoids[1]);
    // Beams and glass would wash a sign's colours out. A halo has no lift, and lies among them.
    this.renderOrder = lift ? AFTER_BEAMS + lift : 0;
  }

  /**
   * @override
   * @type {(renderer: unknown, scene: unknown, camera: Camera) => void}
   */
  onBeforeRender(_renderer, _scene, camera) {
    place.copy(this.position);
    if (this.parent) place.applyMatrix4(this.parent.matrixWorld);
    place.applyMatrix4(camera.matrixWorldInverse).add(this.#offset);
    if (this.#avoids) {
      offset.copy(this.#avoids).transformDirection(camera.matrixWorldInverse);
      place.add(findRetreat(offset));
    }
    this.matrixWorld.setPosition(place.applyMatrix4(camera.matrixWorld));
  }

  /**
   * Lets rays through, since a piece is picked by its solid.
   * @override
   */
  raycast() {}
}

/**
 * Returns how a sign moves away from a barrel: the further, the more it points at the camera.
 * @param {Vector3} barrel its direction as the camera sees it, which is overwritten
 */
function findRetreat(barrel) {
  const distance = 0.08 + 0.24 * Math.max(barrel.z, 0) ** 2;
  // The nudge picks a side when the barrel points straight at the camera.
  return barrel.set(-barrel.x, 0.01 - barrel.y, 0).setLength(distance);
}
