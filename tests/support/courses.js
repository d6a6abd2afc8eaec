// Plans the course of a pulse with the game's own code, from scenes as Python sends them.

import { planCourse } from "paint/course.js";
import { readScene, readTallScene } from "paint/scene.js";
import { readFlatLight } from "paint/streaks.js";
import { readTallLight } from "space/beams.js";

const readLight = (sent) =>
  sent.room ? readTallLight(readTallScene(sent)) : readFlatLight(readScene(sent));

globalThis.planCourse = (scene, before) =>
  planCourse(readLight(scene), before ? readLight(before).lines : []);
