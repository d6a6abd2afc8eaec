// Makes the small numbers and letters that stand round the room, always facing the eye.

import { CanvasTexture, Sprite, SpriteMaterial, SRGBColorSpace } from "three";

const PIXELS = 64;

/** @type {Map<string, SpriteMaterial>} There are only as many as a room can have layers. */
const materials = new Map();

/** @type {(text: string, size: number) => Sprite} */
export function makeLabel(text, size) {
  const material = materials.get(text) ?? paintLabel(text);
  materials.set(text, material);
  const label = new Sprite(material);
  label.scale.setScalar(size);
  return label;
}

/** @param {string} text */
function paintLabel(text) {
  const canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.font = `500 ${0.8 * PIXELS}px ${getComputedStyle(document.body).fontFamily}`;
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", fillStyle: "#a9b7d4" });
  pen.fillText(text, PIXELS / 2, PIXELS / 2);
  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  return new SpriteMaterial({ map, depthWrite: false });
}
