// What went stale or is in conflict for one student, with the ways to settle it.

import { badge, h } from "../dom.js";
import { edit, save } from "../edits.js";
import { maskAll, nameOf } from "../names.js";
import { studentLink } from "../queue.js";
import { link, redraw } from "../router.js";
import { busy } from "../status.js";
import { cellOf, course, lineOf } from "../store.js";

/** @type {(doubt: Doubt) => Line | undefined} */
const lineIn = ({ subject }) => course.lines.find((line) => line.id === lineOf(subject));

const isWording = (/** @type {Doubt} */ { subject }) =>
  typeof subject === "object" && "wording" in subject;

/** Where it is settled. @type {(student: Standing, doubt: Doubt) => string} */
export const doubtLink = (student, doubt) =>
  isWording(doubt) ? link("wordings") : studentLink(student, lineIn(doubt));

/** Those on this line, and those that are on no line of the rubric. @type {(student: Standing, line: Line) => HTMLElement[]} */
export const doubtCards = (student, line) =>
  student.doubts
    .filter((doubt) => (lineIn(doubt) ?? line) === line)
    .map((doubt) =>
      h("div.doubt", {}, doubt.sides.length > 0 ? conflict(student, doubt) : stale(student, doubt)),
    );

/** @type {(text: string, job: () => Promise<unknown>) => HTMLElement} */
const button = (text, job) => h("button", { onclick: () => busy(() => job().then(redraw)) }, text);

/** @type {(student: Standing, doubt: Doubt) => HTMLElement[]} */
function conflict(student, doubt) {
  const { subject, sides } = doubt;
  const row = (/** @type {string} */ said, /** @type {number} */ side) => {
    const keep = () => edit([student], { edit: "confirm", subject, side }, "the settlement");
    return h(
      "div.actions.side",
      {},
      h("p.grow.prose", {}, maskAll(said), side === 0 && h("span.faint", {}, " (counts for now)")),
      isWording(doubt) ? h("a", { href: link("wordings") }, "Settle") : button("Keep this", keep),
    );
  };
  return [h("p", {}, badge("pending", "conflict"), " Merged copies disagree."), ...sides.map(row)];
}

/** @type {(student: Standing, doubt: Doubt) => HTMLElement[]} */
function stale(student, doubt) {
  const { subject, what } = doubt;
  const line = lineOf(subject);
  const clear = () =>
    edit([student], line ? { edit: "clear", line } : { edit: "uncorrect" }, "the withdrawal");
  const confirm = () => edit([student], { edit: "confirm", subject, side: 0 }, "the confirmation");
  const current = lineIn(doubt);
  const proposed = current && cellOf(student, current).proposed;
  const accept = () => edit([student], { edit: "accept", line }, "the proposal");
  const body = { student: student.id, shown: { [student.id]: student.stamp } };
  const again = () => save("correct", body, `and regraded a copy for ${nameOf(student.id)}`);
  return [
    h("p.prose", {}, badge("pending", "stale"), " ", maskAll(what)),
    h(
      "div.actions.facts",
      {},
      current && button("Keep the decision", confirm),
      proposed !== undefined && button(`Accept the proposal of ${proposed}`, accept),
      !line && button("Apply it to the new files", again),
      button("Clear it", clear),
    ),
  ];
}
