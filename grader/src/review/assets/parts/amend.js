// Changes to a student's whole result: a corrected copy, adjustments, a hold.

import { badge, h } from "../dom.js";
import { edit, save } from "../edits.js";
import { maskAll, maskFor, nameOf, namesHidden, veilAll, veilFor } from "../names.js";
import { redraw } from "../router.js";
import { busy } from "../status.js";
import { dialog, field, pointsIn, pointsInput } from "./dialog.js";
import { diff } from "./exhibit.js";
import { indentOnTab, veiled } from "./fields.js";

/** @type {(student: Standing) => HTMLElement[]} */
export const markers = ({ late, held, corrected }) => [
  ...(late ? [badge("pending", "late", "It costs points only by `grader late`, or an adjustment")] : []),
  ...(corrected ? [badge("neutral", "corrected")] : []),
  ...(held === null ? [] : [badge("error", "held", maskAll(held))]),
];

/** @type {(student: Student, file: FileView, line: number) => void} */
export function correct(student, file, line) {
  const { id, stamp } = student.standing;
  const before = student.adjustments.find(({ cause }) => cause === "correction");
  const text = h("textarea.editor", { id: "source", spellcheck: false, wrap: "off" });
  const source = veiled(text, file.text ?? "", veilFor([student.standing]));
  const deduction = pointsInput("deduction", before ? String(Math.abs(before.points)) : "");
  const reason = h("input", { id: "reason", required: true });
  const why = veiled(reason, before?.reason ?? "", veilAll);
  indentOnTab(text, deduction);
  const asUtf8 = h("input", { id: "utf8", type: "checkbox" });
  const run = () => {
    const terms = { deduction: pointsIn(deduction), reason: why.text() };
    const correction = { file: file.path, text: source.text(), as_utf8: asUtf8.checked, ...terms };
    const body = { student: id, correction, shown: { [id]: stamp } };
    return save("correct", body, `and regraded a copy for ${nameOf(id)}`);
  };
  const contents = [
    h(
      "p.faint",
      {},
      "The original is kept. The feedback shows what you changed, and why. ",
      "Tab indents, and Escape goes on to the deduction.",
      namesHidden() && " A mark such as ‹1› stands for a name, and is saved as that name.",
    ),
    text,
    ...(file.is_utf8 ? [] : [h("label.actions", {}, asUtf8, "Save as UTF-8, which it is not now")]),
    h("div.fields", {}, field("Deduction, in all", deduction), field("Reason", reason)),
  ];
  const title = `Correct a copy of ${maskFor(student.standing)(file.label)}`;
  dialog(title, contents, { label: "Regrade", run });
  const end = text.value.split("\n").slice(0, line).join("\n").length;
  text.setSelectionRange(end, end);
  text.scrollTop =
    (text.scrollHeight * line) / Math.max(file.lines.length, 1) - text.clientHeight / 2;
  // Escape would throw the reviewer's typing away.
  text.closest("dialog")?.addEventListener("cancel", (event) => {
    if (source.text() !== file.text) event.preventDefault();
  });
}

/** @type {(student: Standing) => void} */
export function adjust(student) {
  const points = pointsInput("adjustment");
  const reason = h("input", { id: "reason", required: true, value: student.late ? "Late" : "" });
  const run = () => {
    const adjustment = { edit: "adjust", points: pointsIn(points), reason: reason.value };
    return edit([student], adjustment, `an adjustment of ${adjustment.points}`);
  };
  const contents = [
    h("p.faint", {}, "A minus sign takes points off. Your LMS may deduct for lateness again."),
    h("div.fields", {}, field("Points", points), field("Reason, which the student sees", reason)),
  ];
  dialog("Adjust the total", contents, { label: "Save", run });
}

/** What has been done to the whole result, each with a way back. @type {(student: Student, mask: Mask) => HTMLElement[]} */
export function amendments(student, mask) {
  const { standing, adjustments, correction, notes } = student;
  /** @type {(text: string, undoing: Edit, ...more: HTMLElement[]) => HTMLElement} */
  const item = (text, undoing, ...more) => {
    const onclick = () => busy(() => edit([standing], undoing, "the removal").then(redraw));
    const remove = h("button.quiet", { onclick }, "Remove");
    const words = h("p.grow.brief", { title: maskAll(text) }, maskAll(text));
    return h("div.amendment", {}, h("div.actions", {}, words, remove), more);
  };
  const others = adjustments.filter(({ cause }) => cause !== "annotation");
  const adjusted = others.map(({ points, reason, by, cause }) => {
    const text = `${points > 0 ? "+" : ""}${points} by ${by}: ${reason}`;
    if (cause === "lateness") return h("p.amendment", {}, `${text}, set with \`grader late\``);
    if (cause === "person") return item(text, { edit: "unadjust", reason });
    const changes = h("details", {}, h("summary", {}, "Changes"), diff(mask(correction ?? "")));
    return item(`Corrected copy, ${text}`, { edit: "uncorrect" }, changes);
  });
  return [
    ...notes.map((note) => h("p.amendment.prose", {}, mask(note))),
    ...(standing.held === null
      ? []
      : [item(`Held from export: ${standing.held}`, { edit: "release" })]),
    ...adjusted,
  ];
}
