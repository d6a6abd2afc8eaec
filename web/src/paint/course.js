// Lays the lines of a scene end to end, in the order in which light runs along them. This only
// times an animation: Python has traced the light, and lists each line after the one that feeds it.

/** @import { ColorName, Vector } from "../types.js" */

import { difference, distance, dot, scaled, sum, unit } from "./vectors.js";

/** @typedef {{ from: Vector, to: Vector, color: ColorName }} Line */
/** @typedef {{ lines: Line[], senders: Vector[], concentrators: Vector[] }} Light */
/**
 * @typedef {{ from: Vector, way: Vector, length: number, color: ColorName, start: number }} Stretch
 * `start` is how many cells the light has run before it.
 */

const JOINED = 0.45; // ends that are closer than this meet, though their lanes may differ
const IN_CELL = 0.6; // from a cell's centre, which takes in a block's faces

/**
 * Returns the stretches of light that are new. Light takes no time over the `known` lines.
 * @type {(light: Light, known: Line[]) => Stretch[]}
 */
export function planCourse(light, known) {
  const feeders = findFeeders(light);
  const newLengths = new Map(light.lines.map((line) => [line, measureNewPart(line, known)]));
  return light.lines.flatMap((line) => {
    const length = newLengths.get(line);
    if (!length) return [];
    const way = findWay(line);
    const start = listUpstream(line, feeders).reduce(
      (run, up) => run + (newLengths.get(up) ?? 0),
      0,
    );
    return { from: sum(line.to, scaled(way, -length)), way, length, color: line.color, start };
  });
}

/**
 * Returns how many cells the light runs before the last of it has reached a cell's centre.
 * @type {(course: Stretch[], centre: Vector) => number}
 */
export function measureRunTo(course, centre) {
  const runs = course.map(({ from, way, length, start }) => {
    const along = Math.min(Math.max(dot(difference(centre, from), way), 0), length);
    return distance(sum(from, scaled(way, along)), centre) < IN_CELL ? start + along : 0;
  });
  return Math.max(0, ...runs);
}

/**
 * Returns the line that feeds each line. In doubt, that is the latest earlier one of its colour.
 * @param {Light} light
 */
function findFeeders({ lines, senders, concentrators }) {
  const looseEnds = new Set(lines.filter((one) => !lines.some((next) => areJoined(one, next))));
  /** @type {Map<Line, Line | undefined>} */
  const feeders = new Map();
  for (const [i, line] of lines.entries()) {
    if (startsAt(line, senders) || startsAt(line, concentrators)) continue;
    const earlier = lines.slice(0, i);
    const joined = earlier.filter((one) => areJoined(one, line));
    // Light that comes out of a portal or another slice is joined to nothing.
    const likely = joined.length ? joined : earlier.filter((one) => looseEnds.has(one));
    feeders.set(line, likely.findLast(({ color }) => color === line.color) ?? likely.at(-1));
  }
  // A concentrator's beam is listed with the senders', and may come round to feed itself.
  for (const line of lines.filter((one) => startsAt(one, concentrators))) {
    const joined = lines.filter((one) => areJoined(one, line));
    feeders.set(
      line,
      joined.findLast((one) => !listUpstream(one, feeders).includes(line)),
    );
  }
  return feeders;
}

/** @type {(line: Line, feeders: Map<Line, Line | undefined>) => Line[]} */
function listUpstream(line, feeders) {
  const upstream = [];
  for (let up = feeders.get(line); up; up = feeders.get(up)) upstream.push(up);
  return upstream;
}

/**
 * Returns how far a line goes beyond the known one that starts as it does.
 * @type {(line: Line, known: Line[]) => number}
 */
function measureNewPart(line, known) {
  const [way, length] = [findWay(line), distance(line.from, line.to)];
  const same = known.find(
    (old) =>
      old.color === line.color &&
      distance(old.from, line.from) < JOINED &&
      dot(findWay(old), way) > 0.99,
  );
  if (!same) return length;
  const added = length - distance(same.from, same.to);
  return added > JOINED ? added : 0;
}

/** @param {Line} line */
function findWay({ from, to }) {
  return unit(difference(to, from));
}

/** @type {(line: Line, centres: Vector[]) => boolean} */
function startsAt({ from }, centres) {
  return centres.some((centre) => distance(centre, from) < IN_CELL);
}

/** @type {(one: Line, next: Line) => boolean} */
function areJoined(one, next) {
  return one !== next && distance(one.to, next.from) < JOINED;
}
