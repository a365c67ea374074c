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

/** Those on this line, and those that are on no line of the rubric. @type {(student: Student, line: Line) => HTMLElement[]} */
export function doubtCards(student, line) {
  const { standing } = student;
  const contents = (/** @type {Doubt} */ doubt) => {
    if (doubt.sides.length > 0) return conflict(standing, doubt);
    const pin = typeof doubt.subject === "object" ? doubt.subject.pin : undefined;
    return pin ? stalePin(student, doubt, pin) : stale(standing, doubt);
  };
  const here = standing.doubts.filter((doubt) => (lineIn(doubt) ?? line) === line);
  return here.map((doubt) => h("div.doubt", {}, contents(doubt)));
}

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

/** @type {(student: Student, doubt: Doubt, pin: { annotation: string }) => HTMLElement[]} */
function stalePin({ standing, annotations }, { subject, what }, pin) {
  const keep = () => edit([standing], { edit: "confirm", subject, side: 0 }, "the confirmation");
  const clear = () => edit([standing], { edit: "unpin", pin }, "the removal");
  const placed = annotations.find(({ id, stale }) => stale && id === pin.annotation);
  const lacksLine = Boolean(placed?.line) && course.lines.every(({ id }) => id !== placed?.line);
  return [
    h("p.prose", {}, badge("pending", "stale"), " ", maskAll(what)),
    h(
      "div.actions.facts",
      {},
      placed && !lacksLine && button("Keep the annotation", keep),
      lacksLine && h("a.button", { href: link("annotations") }, "Choose another line"),
      button("Clear it", clear),
    ),
  ];
}
