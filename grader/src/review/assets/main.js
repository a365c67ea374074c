// Starts the page, and draws the bar that every view stands under.

import "./clicks.js";
import { byId, count, h, key } from "./dom.js";
import { reverse } from "./edits.js";
import { bind, help } from "./keys.js";
import { namesHidden, toggleNames } from "./names.js";
import { dropRoll } from "./roll.js";
import { go, link, redraw, start } from "./router.js";
import { busy, isBusy } from "./status.js";
import { course, looseDoubts, openLines, reload } from "./store.js";
import { views } from "./views/index.js";

const tabs = views.flatMap(({ path, tab }) => (tab ? [{ path, ...tab }] : []));

const undo = () => reverse("undo");
const redo = () => reverse("redo");

function switchNames() {
  toggleNames();
  return redraw();
}

/** A tab starts afresh, so that a colleague's decisions and a regrade are seen. */
async function openTab(/** @type {string} */ path) {
  await reload();
  await go(link(path));
}

/** @type {Shortcut[]} */
const everywhere = [
  { keys: ["u"], does: "Undo your last change", run: undo },
  { keys: ["U"], does: "Redo what you last undid", run: redo },
  { keys: ["h"], does: "Hide or show names", run: switchNames },
  ...tabs.map(({ path, title, key }) => ({ keys: [key], does: title, run: () => openTab(path) })),
  { keys: ["?"], does: "This help", run: help },
];

function whatIsLeft() {
  const lines = course.students.flatMap(openLines).length;
  const doubts = course.students.flatMap(looseDoubts).length + course.doubts.length;
  const left = [
    ...(lines > 0 ? [`${count(lines, "line")} to decide`] : []),
    ...(doubts > 0 ? [`${doubts} to look at again`] : []),
  ];
  const text = left.join(", ") || `All decided${course.is_share ? " in your share" : ""}`;
  return h(`span.badge.${left.length > 0 ? "pending" : "pass"}`, { id: "left" }, text);
}

/** @type {(current: View) => void} */
function drawBar(current) {
  /** @type {(text: string, shortcut: string, job: () => unknown) => HTMLElement} */
  const button = (text, shortcut, job) =>
    h(
      "button.quiet",
      { onclick: () => isBusy() || busy(job), title: `Press ${shortcut}` },
      text,
      key(shortcut),
    );
  const links = tabs.map(({ path, title }) => {
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      busy(() => openTab(path));
    };
    return h("a", { href: link(path), onclick, "aria-current": path === current.path }, title);
  });
  document.title = `${course.title}: review`;
  byId("bar").replaceChildren(
    h("strong.title", {}, course.title),
    h("nav", {}, links),
    whatIsLeft(),
    button("Undo", "u", undo),
    button("Redo", "U", redo),
    button(namesHidden() ? "Show names" : "Hide names", "h", switchNames),
    button("Keys", "?", help),
    h("span.faint.clipped", {}, course.person, course.part && `, part ${course.part}`),
  );
}

// Another tab has hidden or shown the names.
addEventListener("storage", () => busy(redraw));

busy(async () => {
  await reload();
  await start(views, (page, view) => {
    if (!["students", "student"].includes(view.path)) dropRoll();
    bind([...(page.shortcuts ?? []), ...everywhere]);
    drawBar(view);
  });
});
