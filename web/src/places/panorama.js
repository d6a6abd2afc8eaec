// Defines a panorama, which is a backdrop being drawn as SVG. It is 1600 wide and 500 tall.
// Narrow boxes crop it, so its landmark stands near x = 1150, between y = 150 and y = 420.

/** @import { Palette } from "./palettes.js" */

import { shade } from "./palettes.js";

/** @typedef {(view: Panorama) => void} Scenery */

export class Panorama {
  #shapes = "";
  /** @type {Set<string>} The tones that have a gradient already. */
  #glows = new Set();
  #seed = 7;

  /** @param {Palette} palette */
  constructor({ sky, horizon, accent }) {
    // What is nearer is darker. Even a lamp is far dimmer than a beam.
    this.near = shade(sky, 0.003);
    this.middle = shade(sky, 0.008);
    this.far = shade(sky, 0.018);
    this.haze = shade(horizon, 0.045);
    this.pale = shade(horizon, 0.08);
    this.lamp = shade(accent, 0.17);
    const stops = [shade(sky, 0.006), shade(sky, 0.016), shade(horizon, 0.042), this.haze];
    this.#shapes = `<linearGradient id="sky" x2="0" y2="1">${writeStops(stops)}</linearGradient>`;
    this.fill("url(#sky)", "M0 0h1600v500H0z");
  }

  /** Returns a whole number in a range. The numbers are the same at every drawing. */
  pick(least = 0, most = 1600) {
    this.#seed = (this.#seed * 16807) % 2147483647;
    return least + (this.#seed % (most - least + 1));
  }

  /** @type {(tone: string, ...paths: string[]) => void} */
  fill(tone, ...paths) {
    this.#shapes += paths.map((path) => `<path fill="${tone}" d="${path}"/>`).join("");
  }

  /** @type {(tone: string, width: number, ...paths: string[]) => void} */
  stroke(tone, width, ...paths) {
    this.#shapes += `<path fill="none" stroke="${tone}" stroke-width="${width}" d="${paths.join("")}"/>`;
  }

  /** @type {(tone: string, x: number, y: number, wide: number, tall?: number) => void} */
  glow(tone, x, y, wide, tall = wide) {
    const id = `glow${tone.slice(1)}`;
    if (!this.#glows.has(tone)) {
      const stops = writeStops([tone, `${tone}50`, `${tone}00`]);
      this.#shapes += `<radialGradient id="${id}">${stops}</radialGradient>`;
      this.#glows.add(tone);
    }
    this.#shapes += `<ellipse fill="url(#${id})" cx="${x}" cy="${y}" rx="${wide}" ry="${tall}"/>`;
  }

  /**
   * Draws with the origin moved, and at another scale.
   * @type {(x: number, y: number, scale: number, draw: () => void) => void}
   */
  at(x, y, scale, draw) {
    this.#shapes += `<g transform="translate(${x} ${y}) scale(${scale})">`;
    draw();
    this.#shapes += "</g>";
  }

  /** Scatters points of light between two heights. */
  sprinkle(count = 70, top = 0, bottom = 300, tone = this.lamp) {
    for (const width of [1.6, 2.8]) {
      const dots = Array.from({ length: count / width }, () => {
        return `M${this.pick()} ${this.pick(top, bottom)}h.1`;
      });
      this.stroke(tone, width, ...dots);
    }
  }

  /**
   * Fills all that is below a jagged line, which rises from `y` by up to `height`.
   * @type {(tone: string, y: number, height: number, step: number) => void}
   */
  crags(tone, y, height, step) {
    let path = `M0 500V${y}`;
    for (let x = 0; x < 1600 + step; x += this.pick(step / 2, step)) {
      path += `L${x} ${y - this.pick(0, height)}`;
    }
    this.fill(tone, `${path}V500z`);
  }

  /**
   * Fills all that is below a rolling line about `y`.
   * @type {(tone: string, y: number, height: number, step: number) => void}
   */
  hills(tone, y, height, step) {
    const waves = `t${step} 0`.repeat(1600 / step + 2);
    this.fill(
      tone,
      `M${-this.pick(0, step)} 500V${y}q${step / 2} ${-height} ${step} 0${waves}V500z`,
    );
  }

  /**
   * Draws water below `y`, with glints under a light at `x`.
   * @type {(y: number, x: number) => void}
   */
  water(y, x) {
    this.fill(this.middle, `M0 ${y}h1600V500H0z`);
    for (const [tone, spread] of /** @type {const} */ ([
      [this.far, 1200],
      [this.haze, 70],
    ])) {
      const ripples = Array.from({ length: 14 + spread / 20 }, () => {
        return `M${x - 20 + this.pick(-spread, spread)} ${this.pick(y + 4, 496)}h${this.pick(14, 64)}`;
      });
      this.stroke(tone, 2, ...ripples);
    }
  }

  toString() {
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 500" width="1600" height="500" stroke-linecap="round" stroke-linejoin="round">${this.#shapes}</svg>`;
  }
}

/** @param {string[]} tones */
function writeStops(tones) {
  const last = tones.length - 1;
  return tones.map((tone, i) => `<stop offset="${i / last}" stop-color="${tone}"/>`).join("");
}
