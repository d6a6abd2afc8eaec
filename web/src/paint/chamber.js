// Draws walkers, portal ends, shafts and the marks of what is in reach, on flat and tall boards.

/** @import { Chamber, Item, Space, Vector } from "../types.js" */
/** @import { Motion } from "./motion.js" */
/** @import { Pen } from "./shapes.js" */
/** @import { Sheet, Stamp } from "./sheet.js" */

import { scaled, seen, squareTo, sum } from "./camera.js";
import { legsOf } from "./journey.js";
import { BRASS, ENDS, faded, INK, STEEL } from "./palette.js";
import { box, circle, downward, fill, lines, raise, stroke, TURN, turned } from "./shapes.js";

/** @type {Vector} */
const TO_FLOOR = [0, 0, -0.46];
/** @type {Vector} */
const KNEE = [0, 0, -0.2];

/**
 * Returns everything that a chamber adds to the picture, as items to draw. All but shafts must show
 * through whatever hides them.
 * @type {(sheet: Sheet, chamber: Chamber, space: Space, motion: Motion) => Item[]}
 */
export function chamberItems(sheet, chamber, space, motion) {
  const { pen } = sheet;
  const { camera } = space;
  /** @type {(at: Vector, layer: number, draw: () => void, hidden?: boolean) => Item} */
  const item = (at, layer, draw, hidden = true) => ({
    nearness: camera.nearness(at),
    layer,
    hidden,
    draw() {
      const [x = 0, y = 0] = seen(space, at);
      sheet.origin(x, y);
      draw();
      pen.resetTransform();
    },
  });
  /** @type {(face: Vector, path: () => void) => void} */
  const onFace = (face, path) => camera.trace(pen, ...squareTo(face), [0, 0, 0], path);

  return [
    ...(camera.tall ? chamber.shafts : []).flatMap(([x, y, low, high]) =>
      Array.from({ length: high - low }, (_, i) =>
        item([x - 0.02, y - 0.02, low + i], low + i, () => rails(pen, space), false),
      ),
    ),
    ...chamber.faces.map(([at, face]) =>
      item(sum(at, scaled(face, 0.5)), at[2], () => {
        if (camera.tall) onFace(face, () => box(pen, 0.62, 0.62, 0.12));
        else turned(pen, camera.degrees(face), () => box(pen, 0.18, 0.66, 0.08));
        fill(pen, "#ffe9ae40");
        stroke(pen, "#ffe9ae", 0.036, [0.08, 0.08]);
      }),
    ),
    ...chamber.ends.map(([at, face, owner, name, open]) =>
      item(sum(at, scaled(face, 0.51)), at[2], () => {
        const tone = endTone(owner, name);
        onFace(face, () => circle(pen, 0.39));
        fill(pen, open ? "#05070cf0" : faded(tone, 0.45));
        stroke(pen, faded(tone, 0.3), camera.tall ? 0.16 : 0.26);
        stroke(pen, tone, camera.tall ? 0.07 : 0.13, open || !camera.tall ? [] : [0.1, 0.13]);
      }),
    ),
    ...chamber.reach.map((at) =>
      item(at, at[2], () => {
        camera.trace(pen, [1, 0, 0], [0, 1, 0], TO_FLOOR, () => box(pen, 0.98, 0.98, 0.2));
        stroke(pen, "#ffe9ae30", 0.12);
        stroke(pen, "#ffe9ae", 0.03);
      }),
    ),
    ...chamber.walkers.map(([cell, gun], number) => {
      const at = motion.walkerAt(number) ?? cell;
      const [x = 0, y = 0] = seen(space, at);
      const stamp = walkerStamp(number, gun, chamber);
      const sharing = chamber.walkers.filter(([other]) => String(other) === String(at));
      const aside = sharing.length > 1 ? 0.4 * (number / (chamber.walkers.length - 1) - 0.5) : 0;
      const nearness = camera.nearness(at) + (number === chamber.active ? 0.11 : 0.1);
      return {
        nearness,
        layer: cell[2],
        hidden: true,
        draw: () => sheet.stamp(stamp, x + aside, y),
      };
    }),
  ];
}

/**
 * Draws where the last click took each walker. The trail stays, for those who turn motion off.
 * @type {(sheet: Sheet, chamber: Chamber, space: Space) => void}
 */
export function drawTrails(sheet, chamber, space) {
  const { pen } = sheet;
  sheet.origin(0, 0);
  for (const trail of chamber.trails) {
    const legs = legsOf(trail).map(({ from, to }) => seen(space, sum(from, KNEE), sum(to, KNEE)));
    lines(pen, ...legs);
    stroke(pen, "#ffffff60", 0.045, [0.001, 0.14]);
  }
  pen.resetTransform();
}

/** @type {(owner: number, name: string) => string} */
function endTone(owner, name) {
  return ENDS[2 * (owner % 2) + Number(name === "b")] ?? STEEL;
}

/** @type {(pen: Pen, space: Space) => void} */
function rails(pen, { camera }) {
  const corners = [-0.44, 0.44].flatMap((x) => [-0.44, 0.44].map((y) => ({ x, y })));
  lines(
    pen,
    ...corners.map(({ x, y }) => [...camera.project([x, y, -0.5]), ...camera.project([x, y, 0.5])]),
  );
  stroke(pen, faded(BRASS, 0.4), 0.018);
}

/**
 * Returns a stamp for every way in which the chamber's walkers can look.
 * @type {(chamber: Chamber) => Stamp[]}
 */
export function walkerStamps(chamber) {
  const numbers = [...chamber.walkers.keys()];
  return numbers.flatMap((number) =>
    numbers.flatMap((active) =>
      [false, true].map((gun) => walkerStamp(number, gun, { ...chamber, active })),
    ),
  );
}

/** @type {(number: number, gun: boolean, chamber: Chamber) => Stamp} */
function walkerStamp(number, gun, { walkers, active = 0 }) {
  const [several, awake] = [walkers.length > 1, active === number];
  return {
    key: `walker ${number} ${gun} ${several} ${awake}`,
    span: 1.2,
    draw(pen) {
      const [first, second] = [endTone(number, "a"), endTone(number, "b")];
      const shell = awake ? ["#ffffff", "#aebbd3"] : ["#8492ad", "#566380"];
      pen.beginPath();
      pen.ellipse(0, 0.39, 0.24, 0.1, 0, 0, TURN);
      fill(pen, "#00000070");
      lines(pen, [-0.08, 0.2, -0.1, 0.37], [0.08, 0.2, 0.1, 0.37]);
      stroke(pen, INK, 0.13);
      stroke(pen, shell[1] ?? STEEL, 0.085);
      pen.translate(0, 0.1);
      box(pen, 0.34, 0.32, 0.11);
      raise(pen, downward(pen, 0.16, ...shell));
      stroke(pen, INK, 0.022);
      lines(pen, [-0.12, 0.02, -0.03, 0.02]);
      stroke(pen, first, 0.08);
      lines(pen, [0.03, 0.02, 0.12, 0.02]);
      stroke(pen, second, 0.08);
      if (gun) {
        box(pen, 0.27, 0.14, 0.06, 0.25);
        fill(pen, "#39445c");
        stroke(pen, INK, 0.02);
        circle(pen, 0.06, 0.37);
        fill(pen, first);
      }
      pen.translate(0, -0.3);
      // One aerial for the first walker, two for the second, and so on.
      for (let aerial = 0; several && aerial <= number; aerial++) {
        const x = 0.16 * (aerial - number / 2);
        lines(pen, [x / 2, -0.1, x, -0.25]);
        stroke(pen, first, 0.04);
      }
      box(pen, 0.42, 0.31, 0.14);
      raise(pen, downward(pen, 0.15, ...shell));
      stroke(pen, INK, 0.022);
      box(pen, 0.31, 0.16, 0.08);
      fill(pen, INK);
      const eyes = [-0.07, 0.07].map((x) =>
        awake ? [x, -0.02, x, 0.02] : [x - 0.02, 0, x + 0.02, 0],
      );
      lines(pen, ...eyes);
      stroke(pen, awake ? "#ffffff" : STEEL, awake ? 0.05 : 0.025);
    },
  };
}
