// Keeps the second half of a double click off whichever button has taken the first one's place,
// and leaves Enter to the view after a click.

import { isBusy } from "./status.js";

/** Longer than any system's usual double click. */
const PAUSE_MS = 700;
const NEAR_PX = 12;

/** @type {{ event: MouseEvent, target: Element } | undefined} */
let last;

addEventListener(
  "click",
  (event) => {
    // Enter in a form makes a click too, with no count.
    if (event.detail === 0) return;
    const target = /** @type {Element} */ (event.target);
    const isSecond =
      last !== undefined &&
      !last.target.isConnected &&
      event.timeStamp - last.event.timeStamp < PAUSE_MS &&
      Math.hypot(event.x - last.event.x, event.y - last.event.y) < NEAR_PX;
    if ((isSecond || isBusy()) && target.closest("button:not([data-repeats]), input")) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { event, target };
      // With the focus left on it, Enter would click it again where it should save.
      target.closest("button")?.blur();
    }
  },
  { capture: true },
);
