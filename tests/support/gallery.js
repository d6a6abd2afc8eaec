// Paints boards and backdrops in any place, without the game.

import { paintFlat } from "paint/flat.js";
import { Motion } from "paint/motion.js";
import { readScene } from "paint/scene.js";
import { Sheet } from "paint/sheet.js";
import { addPlaceStyle } from "places/styles.js";

globalThis.gallery = {
  addPlaceStyle,
  paint(sent, cell) {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [sent.columns * cell, sent.rows * cell];
    paintFlat(new Sheet(canvas.getContext("2d"), cell, 0), readScene(sent), "bench", new Motion());
    return canvas.toDataURL();
  },
};
