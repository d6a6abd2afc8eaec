// Says what each place's bench is made of. The paths are SVG's, in a cell that is 100 wide.

/** @import { Place } from "./palettes.js" */

/**
 * @typedef {object} Material
 * @property {number} corner the radius of a cell's corners
 * @property {"same" | "flipped" | "woven" | "tumbled"} laid how one cell lies beside the next
 * @property {string} [patches] filled, a little lighter than the cell
 * @property {string} [grooves] dark lines
 * @property {string} [ridges] light lines
 * @property {[width: number, ...dashes: number[]]} trim the line round the rim; dashes of 0 are studs
 */

/** @type {(x: number, y: number, radius: number) => string} */
const ring = (x, y, radius) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

/** @type {(radius: number, inset: number) => string} */
const studs = (radius, inset) =>
  [inset, 100 - inset].map((x) => ring(x, inset, radius) + ring(x, 100 - inset, radius)).join("");

/** @type {Record<Place, Material>} */
export const MATERIALS = {
  // Oak, with a knot.
  workshop: {
    corner: 3,
    laid: "flipped",
    patches: "M3 12q30-6 52 0t42-2v9q-20 6-44 1T3 22zM3 84q40 8 94-2v9q-50 7-94 1z",
    grooves:
      "M3 34q28-6 50-2t44-3M3 62q30 2 48-6t46 4M3 74q34-2 50 4t44-6M60 67q10-9 22 0-12 7-22 0",
    ridges: "M3 44q26-5 44-2M62 45q16-3 35 2",
    trim: [3, 60, 8, 22, 10],
  },
  // Slates.
  rooftops: {
    corner: 4,
    laid: "same",
    patches: "M35 3h30v16q0 13-15 13T35 19zM50 33q10 0 15-10 6 10 17 10v18q0 13-16 13T50 51z",
    grooves:
      "M3 19q0 13 16 13t16-13q0 13 15 13t15-13q0 13 16 13t16-13M3 64q16 0 16-13 0 13 15 13t16-13q0 13 16 13t15-13q0 13 16 13M3 83q0 13 16 13t16-13q0 13 15 13t15-13q0 13 16 13t16-13",
    ridges: "M19 35v14M81 35v14M35 67v14M65 67v14",
    trim: [9, 12, 13],
  },
  // Ribbed lens glass.
  lighthouse: {
    corner: 9,
    laid: "woven",
    patches: "M3 30Q30 30 30 3h16Q46 46 3 46zM3 66Q66 66 66 3h16Q82 82 3 82z",
    grooves: "M3 46Q46 46 46 3M3 82Q82 82 82 3",
    ridges: "M3 30Q30 30 30 3M3 66Q66 66 66 3",
    trim: [10, 40, 60],
  },
  // A blueprint.
  studio: {
    corner: 0,
    laid: "same",
    ridges: "M26 3v94M74 3v94M3 26h94M3 74h94M50 3v14M50 83v14M3 50h14M83 50h14",
    trim: [2, 28, 8, 4, 10],
  },
  // Quatrefoil paving.
  cathedral: {
    corner: 2,
    laid: "same",
    patches: "M30 30a20 20 0 1 1 40 0 20 20 0 1 1 0 40 20 20 0 1 1-40 0 20 20 0 1 1 0-40",
    grooves: "M30 30a20 20 0 1 1 40 0 20 20 0 1 1 0 40 20 20 0 1 1-40 0 20 20 0 1 1 0-40",
    ridges: "M7 20V7h13M80 7h13v13M93 80v13H80M20 93H7V80",
    trim: [7, 0, 12, 26, 12],
  },
  // Parquet.
  ballroom: {
    corner: 1,
    laid: "woven",
    patches: "M3 3h23v94H3zM50 3h24v94H50z",
    grooves: "M26 3v94M50 3v94M74 3v94",
    trim: [6, 0, 10],
  },
  // Glazed tiles, with a leaf.
  greenhouse: {
    corner: 12,
    laid: "woven",
    patches: "M14 86Q8 16 86 14 88 88 14 86",
    grooves: "M14 86Q40 48 78 22M31 64l-2-22M31 64l24 5M48 47l1-20M48 47l24 3",
    trim: [3, 84, 16],
  },
  // Cracked rock.
  cavern: {
    corner: 16,
    laid: "tumbled",
    patches: "M12 6l34-2-8 24-22 12-11-8zM95 58l-22 4-14 18 6 15 24-3z",
    grooves: "M47 3l-9 25-22 12-13-6M38 28l16 8M97 57l-24 5-14 18 6 17M73 62l-5-12",
    ridges: "M72 16l10 5 3 11M16 72l8 10",
    trim: [6, 9, 21, 0, 14, 24, 15],
  },
  // Granite, with the contours of a map.
  summit: {
    corner: 6,
    laid: "flipped",
    patches: "M97 24Q84 30 80 20T66 3h31z",
    ridges:
      "M97 24Q84 30 80 20T66 3M97 48Q70 54 62 34T38 3M97 72Q56 84 44 56T3 26M70 97Q36 96 28 76T3 58",
    trim: [5, 50, 25, 0, 25],
  },
  // A star chart.
  observatory: {
    corner: 22,
    laid: "tumbled",
    patches: ring(20, 24, 3.5) + ring(44, 15, 2.5) + ring(76, 30, 3) + ring(28, 78, 2.5),
    ridges: "M20 24l24-9 32 15M76 66v14M69 73h14M12 54h1M56 86h1M88 48h1",
    trim: [5, 0, 17, 0, 33],
  },
  // Tread plate.
  forge: {
    corner: 3,
    laid: "woven",
    patches: [
      "M14 36q3-19 22-22-3 19-22 22M64 86q3-19 22-22-3 19-22 22",
      "M64 14q19 3 22 22-19-3-22-22M14 64q19 3 22 22-19-3-22-22",
    ].join(""),
    grooves: "M14 36q19-3 22-22M64 86q19-3 22-22M64 14q3 19 22 22M14 64q3 19 22 22",
    trim: [9, 0, 33],
  },
  // Standing stone, with lichen and a carved spiral.
  henge: {
    corner: 20,
    laid: "tumbled",
    patches: ring(76, 76, 10) + ring(62, 86, 5) + ring(86, 58, 4) + ring(80, 20, 5),
    grooves: "M32 32a4 4 0 0 1 8 0 9 9 0 0 1-18 0 14 14 0 0 1 28 0M14 66l8 8-2 10",
    trim: [10, 20, 30],
  },
  // Engine-turned bronze.
  belfry: {
    corner: 5,
    laid: "same",
    patches: studs(4, 12),
    grooves: ring(50, 50, 40) + ring(50, 50, 22),
    ridges:
      "M50 14v9M50 77v9M14 50h9M77 50h9M32 19l3 5M68 19l-3 5M32 81l3-5M68 81l-3-5M19 32l5 3M19 68l5-3M81 32l-5 3M81 68l-5-3",
    trim: [8, 4, 16],
  },
  // Carved sandstone.
  tomb: {
    corner: 1,
    laid: "flipped",
    patches: "M3 3h94v23H3z",
    grooves:
      "M3 26h94M8 20V9h14v11h14V9h14v11h14V9h14v11h14M12 84l8-7 8 7 8-7 8 7M66 88l11-20 11 20z",
    trim: [8, 0, 12, 0, 12, 38, 38],
  },
  // Hull panels.
  station: {
    corner: 5,
    laid: "flipped",
    patches: "M5 5h90v90H5zM24 10L10 24v52l14 14h52l14-14V24L76 10z",
    grooves: "M24 10h52l14 14v52L76 90H24L10 76V24zM38 76v7M46 76v7M54 76v7M62 76v7",
    trim: [4, 64, 12, 0, 12, 0, 12],
  },
  // A mown lawn.
  garden: {
    corner: 14,
    laid: "flipped",
    patches: "M26 3h24v94H26zM74 3h12l11 11v72L86 97H74z",
    ridges: "M16 30l-4-9M18 30l1-13M21 30l6-8M66 80l-4-9M68 80l1-13M71 80l6-8M70 30l-2-7M73 30l4-6",
    trim: [10, 18, 15],
  },
  // The end grain of logs.
  forest: {
    corner: 30,
    laid: "tumbled",
    patches: "M50 22q30-2 29 28T48 77 23 48 50 22",
    grooves: `M50 11q42-1 40 40T48 89 11 48 50 11M50 22q30-2 29 28T48 77 23 48 50 22M88 70l-20-9${ring(51, 49, 14)}`,
    trim: [4, 30, 9, 8, 14],
  },
  // Harlequin canvas.
  fairground: {
    corner: 7,
    laid: "same",
    patches: "M26 3l24 47-24 47L3 50zM74 3l23 47-23 47-24-47z",
    trim: [10, 0, 20],
  },
  // Rippled sand.
  reef: {
    corner: 24,
    laid: "same",
    patches:
      "M4 30q12-10 23 0t23 0 23 0 23 0v9q-12 10-23 0t-23 0-23 0-23 0zM4 66q12-10 23 0t23 0 23 0 23 0v9q-12 10-23 0t-23 0-23 0-23 0z",
    ridges: ring(74, 15, 4) + ring(26, 86, 3),
    trim: [8, 0, 11, 0, 29, 0, 19],
  },
  // Deck boards.
  harbour: {
    corner: 2,
    laid: "flipped",
    patches: "M3 3h94v31H3zM3 66h94v31H3z",
    grooves: "M3 34h94M3 66h94M30 14h44M22 86h30M64 56h18",
    ridges: [18, 50, 82].map((y) => ring(11, y, 1.5) + ring(89, y, 1.5)).join(""),
    trim: [7, 5, 9],
  },
  // Ice.
  tundra: {
    corner: 8,
    laid: "tumbled",
    patches: "M5 5h44L30 34 4 52zM96 60L68 72 54 96h41z",
    ridges: "M49 4L30 34 4 52M30 34l10 6M96 60L68 72 54 96M76 14v20M67 19l18 10M67 29l18-10",
    trim: [3, 14, 6, 46, 17],
  },
};
