// Presses that were not meant: the second of a double tap, and those of a key that is held down. They
// must not spend a hint, confirm a question, or press a button that the first has put in their way.

const KEYS_THAT_ACT = ["Enter", "?", "-"];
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

/** @param {Event} event */
function ignore(event) {
  event.stopPropagation();
  event.preventDefault();
}

/** @param {KeyboardEvent} press */
function screenKey(press) {
  if (press.repeat && KEYS_THAT_ACT.includes(press.key)) ignore(press);
}

/** @param {MouseEvent} tap */
function screenTap(tap) {
  const isByKeyboard = tap.detail === 0;
  if (isByKeyboard) return;
  if (guarded && repeatsTheLast(tap)) {
    ignore(tap);
  } else {
    lastTap = tap;
    guarded = false;
  }
}

addEventListener("keydown", screenKey, { capture: true });
addEventListener("click", screenTap, { capture: true });
