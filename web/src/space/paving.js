// Draws the room's floor in a place's material, as one picture.

/** @import { Place } from "../places/palettes.js" */

import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from "three";
import { required } from "../paint/sprites.js";
import { drawFloor } from "../places/floor.js";
import { FLOOR } from "./vectors.js";

const CELL_PIXELS = 96;
// It is lighter than a flat bench, so that posts and shadows show where each piece stands.
const CELL_LUMINANCE = 0.028;

/** @extends {Mesh<PlaneGeometry, MeshBasicMaterial>} */
export class Paving extends Mesh {
  #drawn = "";

  constructor() {
    super(new PlaneGeometry().rotateX(-Math.PI / 2), new MeshBasicMaterial({ transparent: true }));
    this.renderOrder = -8;
  }

  /** @type {(place: Place | undefined, columns: number, rows: number) => void} */
  lay(place, columns, rows) {
    const wanted = `${place} ${columns} ${rows}`;
    this.visible = place !== undefined;
    if (!place || wanted === this.#drawn) return;
    this.#drawn = wanted;
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [columns * CELL_PIXELS, rows * CELL_PIXELS];
    const pen = required(canvas.getContext("2d"));
    pen.scale(CELL_PIXELS, CELL_PIXELS);
    drawFloor(pen, place, columns, rows, CELL_LUMINANCE);
    this.material.map?.dispose();
    this.material.map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
    this.position.set((columns - 1) / 2, FLOOR, (rows - 1) / 2);
    this.scale.set(columns, 1, rows);
  }
}
