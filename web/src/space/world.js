// Gathers all that is drawn in 3D, and keeps each part in step with the scene and the camera.

/** @import { Vector3 } from "three" */
/** @import { TallScene } from "../types.js" */

import { Scene } from "three";
import { Pulse } from "../paint/pulse.js";
import { Beams, readTallLight } from "./beams.js";
import { Bursts } from "./bursts.js";
import { Chamber } from "./chamber.js";
import { Guides } from "./guides.js";
import { Pieces } from "./pieces.js";
import { Posts } from "./posts.js";
import { Room } from "./room.js";
import { makeLights, releaseSolids } from "./solids/index.js";
import { Streaks } from "./streaks.js";

const PAINTS_IN_CLICK_FRAME = 1;

export class World extends Scene {
  #lights = makeLights();
  #room = new Room();
  #posts = new Posts();
  #pieces = new Pieces();
  #beams = new Beams();
  #guides = new Guides();
  #chamber = new Chamber();
  #bursts = new Bursts();
  #streaks = new Streaks();
  #pulse = new Pulse(readTallLight, PAINTS_IN_CLICK_FRAME);
  /** @type {TallScene | undefined} The last scene that was no preview. */
  #animated;

  constructor() {
    super();
    this.add(this.#lights, this.#room, this.#posts, this.#pieces, this.#beams, this.#guides);
    this.add(this.#chamber, this.#bursts, this.#streaks);
  }

  get isMoving() {
    const parts = [this.#pieces, this.#chamber, this.#bursts];
    return this.#pulse.isRunning || parts.some((part) => part.isMoving);
  }

  /** @param {TallScene} scene */
  show(scene) {
    const before = scene.motion ? this.#animated : undefined;
    this.#posts.show(scene);
    this.#pieces.show(scene, before !== undefined);
    this.#beams.show(scene);
    this.#guides.show(scene);
    this.#chamber.show(scene.chamber, scene.room.top, before !== undefined);
    this.#bursts.follow(before, scene);
    if (before) this.#pulse.follow(before, scene);
    else this.#pulse.end();
    if (scene.motion) this.#animated = scene;
  }

  skipMotion() {
    for (const part of [this.#pieces, this.#chamber, this.#bursts]) part.skipMotion();
    this.#pulse.end();
  }

  /** @type {(scene: TallScene, now: number, towardsEye: Vector3) => void} */
  arrange(scene, now, towardsEye) {
    this.#lights.rotation.y = Math.atan2(towardsEye.x, towardsEye.z);
    this.#room.arrange(scene, towardsEye);
    this.#chamber.arrange(now, towardsEye);
    this.#pieces.arrange(now, towardsEye, this.#chamber.places);
    this.#pulse.advance(now);
    this.#streaks.show(this.#pulse.streaks);
    this.#bursts.arrange(now, this.#pulse);
  }

  /** Lets go of all that belongs to one board. */
  empty() {
    this.#animated = undefined;
    this.#pieces.empty();
    this.#chamber.show(undefined, 0, false);
    releaseSolids();
  }
}
