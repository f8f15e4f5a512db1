// With a mouse, a word can be dragged to a better place. In a mesh, and by touch, dragging moves the view.

import { crosses, distance, overlap, padded } from "../stage/geometry.js";
import { addSign, route } from "../stage/routes.js";

/**
 * @import { Point } from "../stage/geometry.js"
 * @import { Edge, Label, Scene } from "../stage/scene.js"
 * @import { Stage } from "../stage/stage.js"
 * @import { Explorer } from "./explorer.js"
 */

const TREMBLE = 5; // pixels that the pointer may move during a mere click
const GAP = 6; // between the dragged word and others

/**
 * @param {Stage} stage
 * @param {Explorer} explorer
 */
export function letWordsBeDragged(stage, explorer) {
  const onPress = (/** @type {PointerEvent} */ press) => {
    if (press.pointerType !== "mouse" || stage.scene.mesh.length || explorer.isWatching) return;
    const { label } = stage.hit(stage.camera.pointOf(press));
    if (label) drag(stage, label, press, () => explorer.refresh());
  };
  stage.camera.container.addEventListener("pointerdown", onPress, { capture: true });
}

/**
 * Let a word follow the pointer until the button is released.
 * @param {Stage} stage
 * @param {Label} label
 * @param {PointerEvent} press
 * @param {() => void} onMove
 */
function drag(stage, label, press, onMove) {
  const { camera } = stage;
  const grip = camera.pointOf(press);
  const offset = { x: label.x - grip.x, y: label.y - grip.y };
  const follow = (/** @type {PointerEvent} */ event) => {
    if (distance(event, press) < TREMBLE) return;
    const { x, y } = camera.pointOf(event);
    move(stage.scene, label, { x: x + offset.x, y: y + offset.y });
    onMove();
  };
  const release = () => {
    removeEventListener("pointermove", follow);
    camera.allowPanning(true);
  };
  camera.allowPanning(false);
  addEventListener("pointermove", follow);
  addEventListener("pointerup", release, { once: true });
}

/**
 * Move a word, unless another is in the way, and lay again the edges that this disturbs.
 * @param {Scene} scene
 * @param {Label} label
 * @param {Point} to
 */
function move(scene, label, to) {
  const room = padded({ ...label, ...to }, GAP);
  if (scene.labels.some((other) => other !== label && overlap(other, room))) return;
  Object.assign(label, to);
  for (const edge of scene.edges.filter((each) => isDisturbed(each, label))) {
    const { source, target, kind, head, sign } = edge;
    Object.assign(edge, route(source, target, kind, scene.labels, head.length > 0));
    edge.sign = undefined;
    addSign(edge, sign?.text, [...scene.labels, ...scene.texts]);
  }
}

/**
 * Whether the edge is the word's own, or now lies under it.
 * @param {Edge} edge
 * @param {Label} label
 */
function isDisturbed({ source, target, points, sign }, label) {
  if (source === label || target === label) return true;
  return crosses(points, padded(label, 2)) || (sign !== undefined && overlap(sign, label));
}
