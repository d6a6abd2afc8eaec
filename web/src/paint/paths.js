// Draws the lines that run over a board: walkers' trails, a forecast, and a selected piece's guides.

/** @import { Scene, Trail, Vector } from "../types.js" */
/** @import { Sheet } from "./sheet.js" */

import { legsOf } from "./journey.js";
import { BRASS, faded, INK } from "./palette.js";
import { box, circle, fill, lines, stroke, turned } from "./shapes.js";
import { bearing, isEndOn } from "./vectors.js";

// Loose dots and open chevrons, in no colour of light, so that it is not taken for a beam.
const FORECAST = "#dfe6f5";
const FORECAST_DOTS = [0, 0.22, 0.78]; // as shares of a leg, round the chevron in its middle
const FORECAST_STROKES = [
  { tone: faded(INK, 0.7), width: 0.1 },
  { tone: FORECAST, width: 0.05 },
];
const OUT_OF_SLICE = 0.45; // the opacity of a part that lies in another slice

/**
 * Returns how many slices nearer than the one in view a point is.
 * @type {(scene: Scene, at: Vector) => number}
 */
export function measureOffset({ slice }, at) {
  return at[2] - (slice?.number ?? at[2]);
}

/**
 * Draws where the last click took each walker. The trail stays, for those who turn motion off.
 * @type {(sheet: Sheet, scene: Scene, trails: Trail[]) => void}
 */
export function drawTrails(sheet, scene, trails) {
  const { pen } = sheet;
  const knee = scene.slice?.is_side ? 0.7 : 0.5;
  sheet.origin(0, 0);
  for (const legs of trails.map(legsOf)) {
    for (const isInSlice of [true, false]) {
      const part = legs.filter(({ to }) => !measureOffset(scene, to) === isInSlice);
      lines(
        pen,
        ...part.map(({ from, to }) => [from[0] + 0.5, from[1] + knee, to[0] + 0.5, to[1] + knee]),
      );
      stroke(pen, isInSlice ? "#ffffff60" : "#ffffff28", 0.045, [0.001, 0.14]);
    }
  }
  pen.resetTransform();
}

/**
 * Draws the path of a fall or flight that is still to come, and a target where it ends.
 * @type {(sheet: Sheet, scene: Scene, forecast: Trail) => void}
 */
export function drawForecast(sheet, scene, forecast) {
  const { pen } = sheet;
  const end = forecast.at(-1);
  const legs = legsOf(forecast).filter((leg) => !isEndOn(leg.way));
  // All the dark edges go first, or each would cut into the leg before it.
  for (const { tone, width } of FORECAST_STROKES) {
    for (const { from, to, way } of legs) {
      sheet.origin(from[0] + 0.5, from[1] + 0.5);
      pen.globalAlpha = measureOffset(scene, to) ? OUT_OF_SLICE : 1;
      turned(pen, bearing(way), () => {
        const length = Math.hypot(way[0], way[1]);
        const tip = length / 2 + 0.07;
        lines(pen, [tip - 0.14, -0.14, tip, 0, tip - 0.14, 0.14]);
        stroke(pen, tone, width);
        for (const share of to === end ? FORECAST_DOTS.slice(0, -1) : FORECAST_DOTS) {
          circle(pen, width / 2 + 0.015, share * length);
          fill(pen, tone);
        }
      });
    }
  }
  if (end) {
    sheet.origin(end[0] + 0.5, end[1] + 0.5);
    pen.globalAlpha = 1;
    circle(pen, 0.3);
    fill(pen, faded(FORECAST, 0.16));
    stroke(pen, faded(INK, 0.7), 0.11);
    stroke(pen, FORECAST, 0.06, measureOffset(scene, end) ? [0.08, 0.108] : []);
    circle(pen, 0.08);
    fill(pen, FORECAST);
  }
  pen.globalAlpha = 1;
  pen.resetTransform();
}

/**
 * Draws thin lines from the selected piece to those that it could reach.
 * @type {(sheet: Sheet, scene: Scene) => void}
 */
export function drawGuides(sheet, scene) {
  const { pen, cell } = sheet;
  const width = Math.max(0.018, 1 / cell);
  for (const [from, to] of scene.guides ?? []) {
    const tone = faded(BRASS, measureOffset(scene, to) ? OUT_OF_SLICE : 0.8);
    sheet.origin(to[0] + 0.5, to[1] + 0.5);
    if (from[0] === to[0] && from[1] === to[1]) box(pen, 0.94, 0.94, 0.14);
    else lines(pen, [from[0] - to[0], from[1] - to[1], 0, 0]);
    stroke(pen, tone, width, [0.06, 0.08]);
  }
  pen.resetTransform();
}
