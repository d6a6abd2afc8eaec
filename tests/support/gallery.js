// Paints boards and backdrops in any place, without the game.

import { paintFlat } from "paint/flat.js";
import { Motion } from "paint/motion.js";
import { readScene } from "paint/scene.js";
import { Sheet } from "paint/sheet.js";
import { addPlaceStyle } from "places/styles.js";
import { Paving } from "space/paving.js";

globalThis.gallery = {
  addPlaceStyle,
  pave(place, columns, rows) {
    const paving = new Paving();
    paving.lay(place, columns, rows);
    return paving.material.map.image.toDataURL();
  },
  paint(sent, cell) {
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [sent.columns * cell, sent.rows * cell];
    paintFlat(new Sheet(canvas.getContext("2d"), cell, 0), readScene(sent), "bench", new Motion());
    return canvas.toDataURL();
  },
};
