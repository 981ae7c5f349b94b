// Follows the pointer over the piece, previews the tool there, and turns a click into a step.
import * as THREE from 'three';
import { order } from '../link.js';
import { watch } from '../store.js';
import { events, followsSurface, outline, step, tool } from '../tool.js';
import { hammer, swing } from './hammer.js';
import { mark, piece } from './piece.js';
import { animate, camera, canvas } from './stage.js';

/** A pointer that moves further than this while it is down is looking round, not striking. */
const CLICK_PIXELS = 5;
const INKS = { hammer: [0.1, 0.9, 1.4], torch: [1.6, 1.4, 0.9], grinder: [0.5, 1.5, 0.6] };

const caster = new THREE.Raycaster();
let pointer = null;
let pressed = null;

/** The point under the pointer and the tool's axes there, with x as near to the world's as the library takes it. */
function aim() {
  if (!pointer || !piece.visible) return null;
  camera.updateMatrixWorld();
  caster.setFromCamera(new THREE.Vector2(2 * pointer.x / innerWidth - 1, 1 - 2 * pointer.y / innerHeight), camera);
  const hit = caster.intersectObject(piece)
    .find(({ point }) => (piece.material.clippingPlanes ?? []).every(cut => cut.distanceToPoint(point) >= 0));
  if (!hit) return null;
  const z = followsSurface() ? hit.face.normal.clone() : new THREE.Vector3(0, 0, 1);
  if (followsSurface() && z.dot(caster.ray.direction) > 0) z.negate();
  const x = (Math.hypot(z.y, z.z) < 1e-3 ? new THREE.Vector3(0, 1, 0) : new THREE.Vector3(1, 0, 0)).projectOnPlane(z).normalize();
  return { point: hit.point, x, y: z.clone().cross(x), z };
}

function preview() {
  const at = pressed?.dragged ? null : aim();
  canvas.classList.toggle('aiming', at !== null);
  hammer.visible = at !== null && tool.kind === 'hammer';
  mark.ink.value.fromArray(at ? INKS[tool.kind] : [0, 0, 0]);
  if (!at) return;
  const [halfX, halfY, radius, degrees] = outline();
  hammer.matrix.makeBasis(at.x, at.y, at.z).setPosition(at.point);
  hammer.matrixWorldNeedsUpdate = true;
  mark.toTool.value.makeRotationZ(THREE.MathUtils.degToRad(degrees)).premultiply(hammer.matrix).invert();
  mark.outline.value.set(halfX, halfY, radius);
}

function follow(event) {
  pointer = event.type === 'pointerleave' ? null : { x: event.clientX, y: event.clientY };
  if (pressed && pointer) pressed.dragged ||= Math.hypot(pointer.x - pressed.x, pointer.y - pressed.y) > CLICK_PIXELS;
  animate(preview);
}

['pointermove', 'pointerleave', 'wheel'].forEach(type => canvas.addEventListener(type, follow, { passive: true }));
canvas.addEventListener('pointercancel', () => (pressed = null));
canvas.addEventListener('pointerdown', event => {
  pressed = { x: event.clientX, y: event.clientY, dragged: event.button !== 0 || !event.isPrimary };
  document.activeElement?.blur();
});
canvas.addEventListener('pointerup', event => {
  follow(event);
  const at = pressed?.dragged === false && aim();
  pressed = null;
  if (!at) return;
  order('step', step(at));
  swing();
});

events.addEventListener('change', () => animate(preview));
watch(['positions'], () => animate(preview));
