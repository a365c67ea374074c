// The keyboard: the shortcuts in force, what is typed ahead of the page, and the help.

import { h, key } from "./dom.js";
import { dialog } from "./parts/dialog.js";
import { busy, isBusy, toast, whenIdle } from "./status.js";

/** @type {Shortcut[]} */
let shortcuts = [];

/** Keys typed while the page was busy, for the view that comes next. @type {string[]} */
const ahead = [];

/** A key that is held down may move about, but must not decide a whole class. */
const MAY_REPEAT = /^[jknpJK]$|Arrow|Page/;

const FIELD = "input:not([type=checkbox]), textarea, select";

/** @type {(inForce: Shortcut[]) => void} */
export function bind(inForce) {
  shortcuts = inForce;
}

export function help() {
  const row = (/** @type {Shortcut} */ { keys, label, does }) =>
    h("p", {}, h("span", {}, (label ? [label] : keys).map(key)), does);
  const rows = shortcuts.filter(({ when }) => !when).map(row);
  const selecting = shortcuts.filter(({ when }) => when).map(row);
  const heading = selecting.length > 0 && h("h3.section", {}, "While lines are selected");
  dialog("Keys", [h("div.keys", {}, rows, heading, selecting)]);
}

/** @type {(key: string) => Shortcut | undefined} */
function shortcutFor(key) {
  const bound = shortcuts.filter(({ keys }) => keys.includes(key));
  return bound.find(({ when }) => when?.()) ?? bound.find(({ when }) => !when);
}

addEventListener(
  "keydown",
  (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
    const target = /** @type {HTMLElement} */ (event.target);
    if (isBusy()) {
      if (event.key.length > 1 && !["Enter", "Escape", "Backspace"].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) ahead.push(event.key);
    } else if (event.key === "Enter" && event.repeat) {
      event.preventDefault();
      event.stopPropagation();
    } else if (target.matches(FIELD)) {
      if (event.key === "Escape") target.blur();
    } else if (event.key === "Enter" && target.matches("input")) {
      event.preventDefault();
      target.click();
    } else if (event.key !== "Enter" || !target.matches("a, button, summary")) {
      const key = event.shiftKey && /^Arrow/.test(event.key) ? `Shift+${event.key}` : event.key;
      const shortcut = shortcutFor(key);
      if (!shortcut) return;
      event.preventDefault();
      if (!event.repeat || MAY_REPEAT.test(key)) busy(() => shortcut.run(key));
    }
  },
  { capture: true },
);

// Nobody has seen the new view yet, so a key that would decide it ends the replay.
whenIdle((failed) => {
  if (failed) ahead.length = 0;
  while (ahead.length > 0 && !isBusy()) {
    const key = ahead.shift() ?? "";
    const field = document.activeElement;
    const isField = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
    const isTyping = isField && field.matches(FIELD);
    const shortcut = shortcutFor(key);
    if (isTyping ? key === "Enter" : shortcut?.decides) {
      ahead.length = 0;
      // Or the next points that are typed would join these.
      if (isTyping) field.blur();
      toast("This is not saved yet: you typed ahead of the page. Look, and press the key again.");
    } else if (isTyping) {
      type(field, key);
    } else if (shortcut) {
      busy(() => shortcut.run(key));
    } else {
      // They were meant for another view, and a comment's letters must not become commands.
      ahead.length = 0;
    }
  }
});

/** @type {(field: HTMLInputElement | HTMLTextAreaElement, key: string) => void} */
function type(field, key) {
  if (key === "Escape") return field.blur();
  field.value = key === "Backspace" ? field.value.slice(0, -1) : field.value + key;
  field.dispatchEvent(new Event("input"));
}
