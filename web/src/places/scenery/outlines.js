// Writes the SVG paths that several backdrops share.

/** @type {(x: number, y: number, wide: number, tall: number) => string} */
export const rect = (x, y, wide, tall) => `M${x} ${y}h${wide}v${tall}h${-wide}z`;

/** @type {(x: number, y: number, radius: number) => string} */
export const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${2 * radius} 0a${radius} ${radius} 0 0 1 ${-2 * radius} 0z`;

/**
 * Returns a crescent moon.
 * @type {(x: number, y: number) => string}
 */
export const moon = (x, y) => `M${x} ${y}a26 26 0 1 0 24 38 24 24 0 0 1-24-38`;

/**
 * Returns a round arch that stands on `y`, centred on `x`.
 * @type {(x: number, y: number, half: number, tall: number) => string}
 */
export const arch = (x, y, half, tall) =>
  `M${x - half} ${y}v${half - tall}a${half} ${half} 0 0 1 ${2 * half} 0V${y}z`;

/** @type {(x: number, y: number, half: number, tall: number) => string} */
export const pointedArch = (x, y, half, tall) =>
  `M${x - half} ${y}v${2 * half - tall}q0 ${-1.3 * half} ${half} ${-2 * half}q${half} ${0.7 * half} ${half} ${2 * half}V${y}z`;

/** @type {(x: number, y: number, half: number, tall: number) => string} */
export const spike = (x, y, half, tall) => `M${x - half} ${y}l${half} ${-tall} ${half} ${tall}z`;

/** @type {(x: number, y: number, tall: number) => string} */
export const pine = (x, y, tall) =>
  repeat(4, (i) => spike(x, y - (i * tall) / 5, (tall * (5 - i)) / 20, tall * 0.4));

/** @type {(count: number, draw: (i: number) => string) => string} */
export const repeat = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/**
 * Draws at every `step` across the panorama. One of the stops is at the landmark.
 * @type {(step: number, draw: (x: number) => string) => string}
 */
export const across = (step, draw) =>
  repeat(1600 / step + 3, (i) => draw((1150 % step) + (i - 1) * step));

/**
 * Returns the point at a distance from a centre, some turns clockwise from the top.
 * @type {(x: number, y: number, radius: number, turns: number) => [number, number]}
 */
export const around = (x, y, radius, turns) => [
  Math.round(x + radius * Math.sin(2 * Math.PI * turns)),
  Math.round(y - radius * Math.cos(2 * Math.PI * turns)),
];

/** @type {(x: number, y: number, from: number, to: number, count: number) => string} */
export const spokes = (x, y, from, to, count) =>
  repeat(count, (i) => `M${around(x, y, from, i / count)}L${around(x, y, to, i / count)}`);

/**
 * Returns a toothed wheel with five holes.
 * @type {(x: number, y: number, radius: number) => string}
 */
export function gear(x, y, radius) {
  const corners = 4 * Math.round(radius / 6);
  const teeth = repeat(corners, (i) => ` ${around(x, y, radius - (i & 2) * 7, -i / corners)}`);
  return `M${teeth}z${repeat(5, (i) => disc(...around(x, y, radius * 0.46, i / 5), radius / 5))}`;
}

/**
 * Returns the lines of a floor that runs back to `y`.
 * @param {number} y
 */
export const paving = (y) =>
  across(90, (x) => `M${x} ${y}L${2 * x - 1150} 500`) +
  repeat(4, (i) => `M0 ${y + ((500 - y) * i * i) / 12}h1600`);
