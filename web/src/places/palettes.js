// Holds each place's hues. How light a tone is depends only on its use, so in greyscale every
// place is as dark as the others.

/**
 * @typedef {object} Palette
 * @property {string} sky the top of the backdrop, what stands against it, and the panels
 * @property {string} horizon
 * @property {string} floor the bench's cells
 * @property {string} frame the bench's rim
 * @property {string} accent small text, and the backdrop's lamps
 */

/** @type {(sky: string, horizon: string, floor: string, frame: string, accent: string) => Palette} */
const palette = (sky, horizon, floor, frame, accent) => ({ sky, horizon, floor, frame, accent });

export const PALETTES = {
  workshop: palette("#8a6248", "#c8783c", "#906848", "#8c5434", "#f2c4a0"),
  rooftops: palette("#5a56b0", "#d0688c", "#6468a0", "#a05a58", "#f2b8cc"),
  lighthouse: palette("#2c5c9c", "#48a4b8", "#40708c", "#8c9cac", "#b4e0f0"),
  studio: palette("#3460c8", "#4c88e0", "#3c60b0", "#7c8cac", "#b4d0ff"),
  cathedral: palette("#6c44b4", "#8c5cd0", "#7454a8", "#847c9c", "#d4bcff"),
  ballroom: palette("#a03058", "#d0486c", "#904c60", "#8c3040", "#ffbcd0"),
  greenhouse: palette("#2c8070", "#58c08c", "#388c68", "#5c9488", "#b0ecd0"),
  cavern: palette("#4c4880", "#30a8b4", "#546484", "#54507c", "#a4e8ec"),
  summit: palette("#4c6cac", "#dc9c9c", "#6080b4", "#94a8c4", "#dce6fa"),
  observatory: palette("#3830a8", "#6450d8", "#504c9c", "#50588c", "#c4c0ff"),
  forge: palette("#84382c", "#f05418", "#8c6058", "#ac4024", "#ffb490"),
  henge: palette("#485c74", "#a4b068", "#708058", "#7c8480", "#d8e4ac"),
  belfry: palette("#3c6c74", "#b09468", "#7c7060", "#38907c", "#a8e0d0"),
  tomb: palette("#80603c", "#d0a048", "#a88848", "#3858b0", "#ecdcb4"),
  station: palette("#485468", "#4888c8", "#587894", "#707c88", "#bcd8ec"),
  garden: palette("#506490", "#cc90b4", "#588c4c", "#947068", "#f4c8e0"),
  forest: palette("#306040", "#84b050", "#5c7038", "#745838", "#c8e8a0"),
  fairground: palette("#80309c", "#e85c80", "#84508c", "#b83c54", "#ffc0ec"),
  reef: palette("#146c98", "#1cb4c0", "#14849c", "#c06470", "#a0ecf0"),
  harbour: palette("#3c5480", "#e88850", "#70787c", "#846850", "#ffd0b0"),
  tundra: palette("#28507c", "#38b494", "#4888c0", "#84bcd4", "#c0f4e8"),
};

/** @typedef {keyof typeof PALETTES} Place */

/**
 * Returns the colour with this hue and this relative luminance, from 0 for black to 1 for white.
 * @type {(hue: string, luminance: number) => string}
 */
export function shade(hue, luminance) {
  const linear = [1, 3, 5].map((at) => toLinear(Number.parseInt(hue.slice(at, at + 2), 16) / 255));
  const [red = 0, green = 0, blue = 0] = linear;
  const scale = luminance / (0.2126 * red + 0.7152 * green + 0.0722 * blue);
  const bytes = linear.map((each) => Math.round(255 * fromLinear(Math.min(each * scale, 1))));
  return `#${bytes.map((each) => each.toString(16).padStart(2, "0")).join("")}`;
}

/** @param {number} level */
function toLinear(level) {
  return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
}

/** @param {number} level */
function fromLinear(level) {
  return level <= 0.0031308 ? level * 12.92 : 1.055 * level ** (1 / 2.4) - 0.055;
}
