// Shows one solid at a time, without the game. `showcase.py` bundles it with a copy of the sources.

import { makeFadedSolid, makeLights, makeSolid, releaseSolids } from "space/solids/index.js";
import { OrthographicCamera, Scene, WebGLRenderer } from "three";

const CELL_PIXELS = 40;
const SPAN = 1.8;

const renderer = new WebGLRenderer();
renderer.setSize(SPAN * CELL_PIXELS, SPAN * CELL_PIXELS);
renderer.setClearColor("#222c44");
const camera = new OrthographicCamera(-SPAN / 2, SPAN / 2, SPAN / 2, -SPAN / 2, -5, 5);
camera.rotation.set(-0.55, 0.5, 0, "YXZ");
const lights = makeLights();
lights.rotation.y = camera.rotation.y;
const scene = new Scene().add(lights);

function draw(text, isFaded) {
  const solid = (isFaded ? makeFadedSolid : makeSolid)({ ...JSON.parse(text), text });
  renderer.render(scene.add(solid), camera);
  scene.remove(solid);
  return { calls: renderer.info.render.calls, isOneMesh: solid.isMesh === true };
}

globalThis.showcase = {
  draw,
  photograph(text, isFaded) {
    draw(text, isFaded);
    return renderer.domElement.toDataURL();
  },
  release: releaseSolids,
  count: () => ({ ...renderer.info.memory, programs: renderer.info.programs.length }),
};
