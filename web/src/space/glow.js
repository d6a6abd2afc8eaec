// Makes the soft light round beams and lit receivers: a shape that fades out towards its outline.

import { ShaderMaterial } from "three";

/**
 * Its colour is left in linear light, which deepens it. Or over a blue floor, green would look cyan.
 * @param {number} strength
 */
export function makeGlow(strength) {
  return new ShaderMaterial({
    uniforms: { strength: { value: strength } },
    vertexShader: `
      varying float facing;
      varying vec3 tone;
      void main() {
        facing = normalize(normalMatrix * mat3(instanceMatrix) * normal).z;
        tone = instanceColor;
        gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      uniform float strength;
      varying float facing;
      varying vec3 tone;
      void main() {
        float softness = max(facing, 0.0);
        gl_FragColor = vec4(tone, strength * softness * softness * softness * softness);
      }`,
    transparent: true,
    depthWrite: false,
  });
}
