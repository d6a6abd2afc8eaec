// Lights the solids.

/** @import { Object3D } from "three" */

import { DirectionalLight, Group, HemisphereLight } from "three";

/**
 * Returns the lights for a camera that looks from +z. Turned with the camera, they keep a cube's
 * top brightest, its left side next and its right side darkest.
 * @returns {Object3D}
 */
export function makeLights() {
  const sky = new HemisphereLight("#ffffff", "#6f7a96", 0.52 * Math.PI);
  const lamp = new DirectionalLight("#ffffff", 0.68 * Math.PI);
  lamp.position.set(-0.62, 0.85, 0.5);
  return new Group().add(sky, lamp, lamp.target);
}
