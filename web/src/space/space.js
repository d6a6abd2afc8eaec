// Owns the WebGL canvas, and decides when to draw on it. Nothing is drawn while nothing changes.

/** @import { Angle, Look, TallScene } from "../types.js" */

import { WebGLRenderer } from "three";
import { Camera } from "./camera.js";
import { pick } from "./picking.js";
import { Sharpness } from "./sharpness.js";
import { makeSolid } from "./solids/index.js";
import { World } from "./world.js";

const SHARPEST = 2; // pixels to a CSS pixel; more would cost a phone much and show little
const MILLISECONDS_PER_TASK = 3; // which is as long as a click may have to wait

export class Space {
  #renderer = new WebGLRenderer({ alpha: true, antialias: true });
  #camera = new Camera();
  #sharpness = new Sharpness();
  #world = new World();
  #sizes = new ResizeObserver(() => this.#resize());
  /** @type {HTMLElement | undefined} */
  #host;
  /** @type {TallScene | undefined} */
  #scene;
  /** @type {Angle | undefined} Where a gesture has the camera, while one lasts. */
  #held;
  #size = { width: 0, height: 0 };
  /** What the camera was last set from. */
  #framing = "";
  #nextFrame = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextTask;

  /**
   * Throws if the browser has no WebGL.
   * @param {(works: boolean) => void} report is told when the context is lost, and when it is back
   */
  constructor(report) {
    const canvas = this.#renderer.domElement;
    canvas.className = "space";
    canvas.setAttribute("aria-hidden", "true");
    canvas.addEventListener("webglcontextlost", () => report(false));
    canvas.addEventListener("webglcontextrestored", () => report(true));
    this.#renderer.debug.checkShaderErrors = false; // asking would make the page wait for each shader
  }

  /** @param {TallScene} scene */
  show(scene) {
    if (!this.#host) return;
    this.#scene = scene;
    this.#world.show(scene);
    this.#requestFrame(); // which comes before the browser next paints
  }

  /**
   * Moves into a host if need be, and lines the camera up with the bench beside it.
   * @type {(host: HTMLElement, scene: TallScene, looks: Look[]) => void}
   */
  align(host, scene, looks) {
    if (host !== this.#host || scene.level !== this.#scene?.level) this.#open(host, scene, looks);
    else if (this.#describeFraming() !== this.#framing) this.followGesture();
  }

  /** @param {Angle} [angle] where a gesture has got to, or nothing once it is over */
  followGesture(angle) {
    this.#held = angle;
    this.#aimCamera(!angle && this.#scene?.motion === true);
    this.#requestFrame();
  }

  /** Ends every animation of the board. The frame that is already due then shows it at rest. */
  skipMotion() {
    this.#world.skipMotion();
  }

  close() {
    if (!this.#host) return;
    cancelAnimationFrame(this.#nextFrame);
    clearTimeout(this.#nextTask);
    this.#sizes.disconnect();
    this.#renderer.domElement.remove();
    this.#world.empty();
    this.#host = this.#scene = this.#held = undefined;
    this.#nextFrame = 0;
  }

  /** @type {(x: number, y: number, elements: Iterable<Element>) => Element | undefined} */
  pick(x, y, elements) {
    const box = this.#host?.getBoundingClientRect();
    if (!box) return undefined;
    return pick(this.#camera.castRay((x - box.x) / box.width, (y - box.y) / box.height), elements);
  }

  /** @type {(host: HTMLElement, scene: TallScene, looks: Look[]) => void} */
  #open(host, scene, looks) {
    this.close();
    [this.#host, this.#scene, this.#size] = [host, scene, { width: 0, height: 0 }];
    this.#framing = this.#describeFraming();
    this.#world.show(scene);
    host.append(this.#renderer.domElement);
    this.#sizes.observe(host); // which reports at once, before the browser paints
    this.#prepareSolids(looks.toReversed());
  }

  /**
   * Builds solids a few at a time while the player is still looking, so that no click has to.
   * @param {Look[]} waiting
   */
  #prepareSolids(waiting) {
    this.#nextTask = setTimeout(() => {
      const until = performance.now() + MILLISECONDS_PER_TASK;
      for (let look = waiting.pop(); look; look = waiting.pop()) {
        makeSolid(look);
        if (performance.now() > until) return this.#prepareSolids(waiting);
      }
    });
  }

  #resize() {
    const { width = 0, height = 0 } = this.#host?.getBoundingClientRect() ?? {};
    this.#size = { width, height };
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, SHARPEST));
    this.#aimCamera(false);
    this.#draw();
  }

  #findBench() {
    return /** @type {HTMLElement | undefined} */ (this.#host?.nextElementSibling);
  }

  #describeFraming() {
    return `${describeAngle(this.#scene?.room)} ${this.#findBench()?.style.cssText}`;
  }

  /** @param {boolean} glides */
  #aimCamera(glides) {
    const [host, scene, bench] = [this.#host, this.#scene, this.#findBench()];
    if (!host || !scene || !bench) return;
    const [outer, inner] = [host.getBoundingClientRect(), bench.getBoundingClientRect()];
    const rim = Number(document.documentElement.style.getPropertyValue("--rim"));
    const { yaw, pitch } = this.#held ?? scene.room;
    const [x, y] = [inner.x + inner.width / 2 - outer.x, inner.y + inner.height / 2 - outer.y];
    this.#camera.moveTo(
      { yaw, pitch, x, y, cell: inner.width / (scene.columns + 2 * rim) },
      glides,
    );
    this.#framing = this.#describeFraming();
  }

  /**
   * Draws on only a corner of the canvas, which is stretched. Resizing it would drop a frame.
   * @param {number} share of its width and height
   */
  #useShare(share) {
    const [renderer, { width, height }] = [this.#renderer, this.#size];
    renderer.setViewport(0, 0, width * share, height * share);
    renderer.domElement.style.scale = share < 1 ? String(1 / share) : "";
  }

  #requestFrame() {
    const asked = performance.now();
    this.#nextFrame ||= requestAnimationFrame(() => {
      this.#nextFrame = 0;
      this.#sharpness.noteWait(performance.now() - asked);
      this.#draw();
    });
  }

  #draw() {
    const [scene, camera, renderer, { width, height }] = [
      this.#scene,
      this.#camera,
      this.#renderer,
      this.#size,
    ];
    if (!scene || !width || !height) return;
    const now = performance.now();
    camera.advance(now, scene.room.size, width, height);
    this.#world.arrange(scene, now, camera.towardsEye);
    this.#useShare(this.#sharpness.chooseShare(camera.isGliding || this.#held !== undefined));
    renderer.render(this.#world, camera.lens);
    this.#host?.toggleAttribute("data-gliding", camera.isGliding);
    if (camera.isGliding || this.#world.isMoving) this.#requestFrame();
  }
}

/** @param {Angle | undefined} angle */
function describeAngle(angle) {
  return `${angle?.yaw} ${angle?.pitch}`;
}
