/** @import { ColorName, Primary } from "../types.js" */

/** @type {Record<ColorName, string>} */
export const LIGHT = {
  red: "#ff4d6d",
  green: "#5fe3a0",
  blue: "#4cc9f0",
  yellow: "#ffd53d",
  cyan: "#00ffff",
  magenta: "#e86bff",
  white: "#ffffff",
};

/**
 * No hue between green and blue is far from both, so a cyan beam is also twined from two threads.
 * They cross once in every `link` of its length. Its arrowheads are paler, to stand out from them.
 */
export const TWINE = { radius: 0.055, link: 0.25, arrowheads: "#c4ffff" };

export const COLORS = /** @type {ColorName[]} */ (Object.keys(LIGHT));

/** @type {Primary[]} */
export const PRIMARIES = ["red", "green", "blue"];

export const INK = "#070a12";
export const STEEL = "#aebbd3";
export const BRASS = "#c9a86a";
export const PULL = { attract: "#a493ff", repel: "#ffa877" };
export const LIVE = "#ffb066";
/** The first walker's two ends, and the second's. */
export const ENDS = ["#ff9d3c", "#5b8cff", "#c58bff", "#c4f04a"];
export const WARNING = "#ffab40";

/**
 * @param {string} color as #rrggbb
 * @param {number} opacity
 */
export function faded(color, opacity) {
  const alpha = Math.round(Math.min(Math.max(opacity, 0), 1) * 255);
  return color + alpha.toString(16).padStart(2, "0");
}
