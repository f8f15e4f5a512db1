// With a mouse, a word can be dragged to a better place. On a map, and by touch, dragging moves the view.

import { move } from "./growing.js";

/** @import { Stage } from "../stage/stage.js" */

/**
 * @param {Stage} stage
 * @param {() => boolean} allowed
 * @param {() => void} moved
 */
export function letWordsBeDragged(stage, allowed, moved) {
  const { camera } = stage;
  camera.container.addEventListener(
    "pointerdown",
    (down) => {
      const grip = camera.pointOf(down);
      const { label } = stage.hit(grip);
      if (!label || down.pointerType !== "mouse" || stage.scene.mesh.length || !allowed()) return;
      const [dx, dy] = [label.x - grip.x, label.y - grip.y];
      const held = new AbortController();
      camera.network.setOptions({ interaction: { dragView: false } });
      addEventListener(
        "pointermove",
        (event) => {
          if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < 5) return;
          const { x, y } = camera.pointOf(event);
          move(stage.scene, label, { x: x + dx, y: y + dy });
          moved();
        },
        { signal: held.signal },
      );
      addEventListener(
        "pointerup",
        () => {
          held.abort();
          camera.network.setOptions({ interaction: { dragView: true } });
        },
        { signal: held.signal },
      );
    },
    { capture: true },
  );
}
