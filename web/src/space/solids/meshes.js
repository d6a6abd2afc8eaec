// Turns models into three.js objects, and keeps what those share until it is released.

/** @import { Material, Object3D } from "three" */
/** @import { Finish, Triangles } from "./model.js" */
/** @import { Picture } from "./pictures.js" */

import {
  BufferGeometry,
  CanvasTexture,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  NoBlending,
  SpriteMaterial,
  SRGBColorSpace,
} from "three";
import { Model } from "./model.js";
import { SignSprite } from "./sign-sprite.js";

const TEXTURE_PIXELS = 128;

// An opaque material that does not blend shares its shader program with a transparent one.
const OPAQUE = { vertexColors: true, blending: NoBlending };
const SEE_THROUGH = { vertexColors: true, transparent: true, depthWrite: false };
const MATERIALS = {
  matte: new MeshLambertMaterial(OPAQUE),
  glowing: new MeshBasicMaterial(OPAQUE),
  clear: new MeshBasicMaterial(SEE_THROUGH),
};

/** @type {Map<string, (() => Object3D)[]>} For each solid, what makes each of its objects. */
const solids = new Map();
/** @type {Map<string, CanvasTexture>} */
const textures = new Map();
/** @type {BufferGeometry[]} */
const geometries = [];

/**
 * Returns a new object for a model, which is built only the first time that its key is seen.
 * A model with one finish and no signs is a single mesh.
 * @type {(key: string, build: (model: Model) => void) => Object3D}
 */
export function makeObject(key, build) {
  const makers = solids.get(key) ?? prepare(build);
  solids.set(key, makers);
  const [first, ...others] = makers.map((make) => make());
  if (!first) return new Group();
  return first instanceof Mesh && !others.length ? first : new Group().add(first, ...others);
}

/** Frees the geometry and textures of every solid made so far. */
export function releaseSolids() {
  // Materials are left to the garbage collector. Disposing of them would delete their shader
  // programs, which the next level would have to compile again.
  for (const each of [...geometries.splice(0), ...textures.values()]) each.dispose();
  textures.clear();
  solids.clear();
}

/** @type {(build: (model: Model) => void) => (() => Object3D)[]} */
function prepare(build) {
  const model = new Model();
  build(model);
  const meshes = [...model.layers].map(([finish, triangles]) => {
    const [geometry, material] = [makeGeometry(triangles), makeMaterial(finish, model.print)];
    return () => new Mesh(geometry, material);
  });
  const signs = model.signs.map((sign) => {
    const material = new SpriteMaterial({ map: findTexture(sign.picture), depthWrite: false });
    return () => new SignSprite(material, sign);
  });
  return [...meshes, ...signs];
}

/** @type {(triangles: Triangles) => BufferGeometry} */
function makeGeometry({ positions, normals, colors, uvs, indices }) {
  const geometry = new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setAttribute("color", new Float32BufferAttribute(colors, 4));
  if (uvs.length) geometry.setAttribute("uv", new Float32BufferAttribute(uvs, 2));
  geometries.push(geometry);
  return geometry;
}

/** @type {(finish: Finish, print: Picture | undefined) => Material} */
function makeMaterial(finish, print) {
  if (finish !== "printed") return MATERIALS[finish];
  if (!print) throw new Error("A model with printed faces needs a print.");
  const blending = print.isSeeThrough ? SEE_THROUGH : OPAQUE;
  return new MeshLambertMaterial({ ...blending, map: findTexture(print) });
}

/** @type {(picture: Picture) => CanvasTexture} */
function findTexture({ key, span, draw }) {
  const known = textures.get(key);
  if (known) return known;
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = TEXTURE_PIXELS;
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("The browser gave no canvas to draw on.");
  const [scale, middle] = [TEXTURE_PIXELS / span, TEXTURE_PIXELS / 2];
  pen.setTransform(scale, 0, 0, scale, middle, middle);
  draw(pen);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  textures.set(key, texture);
  return texture;
}
