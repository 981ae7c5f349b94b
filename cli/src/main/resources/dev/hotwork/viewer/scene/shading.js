// Small additions to three.js's standard material.
import * as THREE from 'three';

export const NOISE = `
  float speck(vec3 p) {
    p = fract(p * 0.1031);
    p += dot(p, p.zyx + 31.32);
    return fract((p.x + p.y) * p.z);
  }
  float noise(vec3 p) {
    vec3 i = floor(p), f = smoothstep(0.0, 1.0, fract(p));
    vec2 o = vec2(0.0, 1.0);
    vec4 near = vec4(speck(i), speck(i + o.yxx), speck(i + o.xyx), speck(i + o.yyx));
    vec4 far = vec4(speck(i + o.xxy), speck(i + o.yxy), speck(i + o.xyy), speck(i + o.yyy));
    vec4 z = mix(near, far, f.z);
    vec2 y = mix(z.xy, z.zw, f.y);
    return mix(y.x, y.y, f.x);
  }`;

/**
 * A standard material with more GLSL. `vertex` and `fragment` each have a `head`, and otherwise map the name of one of
 * three.js's chunks to the code that follows it.
 */
export function extended(properties, uniforms, vertex, fragment) {
  const patched = (source, { head = '', ...after }) => head + '\n' +
    source.replace(/#include <(\w+)>/g, (line, chunk) => `${line}\n${after[chunk] ?? ''}`);
  const material = new THREE.MeshStandardMaterial(properties);
  material.customProgramCacheKey = () => JSON.stringify([vertex, fragment]);
  material.onBeforeCompile = shader => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = patched(shader.vertexShader, vertex);
    shader.fragmentShader = patched(shader.fragmentShader, fragment);
  };
  return material;
}

/** The colour at a share from 0 to 1 along a ramp. */
export function along(ramp, share, out = new THREE.Color()) {
  const place = (ramp.length - 1) * THREE.MathUtils.clamp(share, 0, 1);
  const low = Math.min(Math.floor(place), ramp.length - 2);
  return out.lerpColors(ramp[low], ramp[low + 1], place - low);
}
