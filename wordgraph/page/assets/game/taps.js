// Double taps. When a tap puts another button under the finger, a second tap must not press it.

const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 30;

/** @type {MouseEvent | undefined} */
let lastTap;
let guarded = false;

/** @param {MouseEvent} tap */
function repeatsTheLast(tap) {
  if (!lastTap) return false;
  const distance = Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY);
  return tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MILLISECONDS && distance < DOUBLE_TAP_PIXELS;
}

/** Ignore a quick repeat of the tap that is being handled. */
export function ignoreDoubleTap() {
  guarded = true;
}

/** @param {MouseEvent} tap */
function screenTap(tap) {
  const isByKeyboard = tap.detail === 0;
  if (isByKeyboard) return;
  if (guarded && repeatsTheLast(tap)) {
    tap.stopPropagation();
    tap.preventDefault();
  } else {
    lastTap = tap;
    guarded = false;
  }
}

addEventListener("click", screenTap, { capture: true });
