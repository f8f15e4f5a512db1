// Double taps. The second tap must not spend a hint, confirm a question, or press a button that the
// first has put under the finger.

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
