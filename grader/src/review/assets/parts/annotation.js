// One annotation: how it is shown, written and changed.

import { badge, count, h } from "../dom.js";
import { draftOf, dropDraft, keepDraft } from "../drafts.js";
import { save } from "../edits.js";
import { nameOf, veilAll } from "../names.js";
import { course, myLines } from "../store.js";
import { dialog, field, pointsIn, pointsInput } from "./dialog.js";
import { submitOnEnter, veiled } from "./fields.js";

export const DIGITS = [..."123456789"];

/**
 * One step of undo, with the stamps of what was on screen.
 * @param {Edit} edit
 * @param {{ student?: Standing, annotation?: Annotation }} about
 * @param {string} what completes "Saved ..."
 */
export function annotate(edit, { student, annotation }, what) {
  const body = {
    ...edit,
    ...(student && { student: student.id, student_shown: student.stamp }),
    ...(annotation && { id: annotation.id, annotation_shown: annotation.stamp }),
  };
  const whom = student ? nameOf(student.id) : count(annotation?.students.length ?? 0, "student");
  return save("annotate", body, `${what} for ${whom}`);
}

/** @type {(annotation: AnnotationTerms) => HTMLElement | null} */
export const cost = ({ deduction, line }) =>
  deduction > 0 ? badge("fail", `−${deduction} ${line ?? "total"}`) : null;

/** @type {(passage: FilePassage) => string} */
export const linesOf = ({ first, last }) =>
  first === last ? `line ${first}` : `lines ${first} to ${last}`;

/**
 * @param {Standing} student
 * @param {FilePassage} passage
 * @param {string} code of the passage, as it may be shown
 * @param {Line} line that is being judged
 * @param {Annotation[]} all
 */
export function writeAnnotation(student, passage, code, line, all) {
  const key = DIGITS.map(Number).find((digit) => all.every(({ key }) => key !== digit)) ?? null;
  const start = { text: "", deduction: 0, line: line.points > 0 ? line.id : null, key };
  const run = (/** @type {AnnotationTerms} */ annotation) =>
    annotate({ edit: "write", passage, annotation }, { student }, "the annotation");
  form(`Annotate ${linesOf(passage)}`, h("pre.quote.passage", {}, code), start, all, run);
}

/** @type {(annotation: Annotation, all: Annotation[]) => void} */
export function changeAnnotation(annotation, all) {
  const reach = count(annotation.students.length, "student");
  const warning = h("p.faint", {}, `This changes it for everyone who has it: ${reach}.`);
  const run = (/** @type {AnnotationTerms} */ changed) =>
    annotate({ edit: "change", annotation: changed }, { annotation }, "the change");
  form("Change the annotation", warning, annotation, all, run);
}

/**
 * @param {string} title
 * @param {HTMLElement} lead
 * @param {AnnotationTerms & { stamp?: string }} start
 * @param {Annotation[]} all
 * @param {(annotation: AnnotationTerms) => Promise<void>} send
 */
function form(title, lead, start, all, send) {
  const name = `annotation/${start.stamp ?? "new"}`;
  const words = h("textarea", { id: "words", rows: 3, required: true });
  const text = veiled(words, draftOf(name).comment ?? start.text, veilAll, (comment) =>
    keepDraft(name, { comment }),
  );
  submitOnEnter(words);
  const deduction = pointsInput("deduction", String(start.deduction || ""));
  Object.assign(deduction, { required: false, placeholder: "0" });

  /** @type {(id: string, options: [value: string, text: string][], chosen: unknown) => HTMLSelectElement} */
  const choice = (id, options, chosen) =>
    h(
      "select",
      { id },
      options.map(([value, text]) => h("option", { value, selected: value === `${chosen}` }, text)),
    );
  const lines = course.lines.filter(
    (line) => line.id === start.line || (line.points > 0 && myLines().includes(line)),
  );
  const line = choice(
    "purpose",
    [["", "The work as a whole"], ...lines.map(({ id, title }) => pair(id, title))],
    start.line,
  );
  const isFree = (/** @type {string} */ digit) =>
    Number(digit) === start.key || all.every(({ key }) => key !== Number(digit));
  const keys = DIGITS.filter(isFree).map((digit) => pair(digit, digit));
  const key = choice("key", [["", "None"], ...keys], start.key);

  const run = async () => {
    // "-1" under "Points off" can only mean the same as "1".
    const terms = { deduction: Math.abs(pointsIn(deduction)), line: line.value || null };
    await send({ text: text.text(), ...terms, key: Number(key.value) || null });
    dropDraft(name);
  };
  const contents = [
    lead,
    field("Comment, which the student sees", words),
    h("div.fields.terms", {}, field("Points off", deduction), field("For", line), field("Key", key)),
  ];
  dialog(title, contents, { label: "Save", run });
  words.select();
  words.focus();
}

/** @type {(value: string, text: string) => [string, string]} */
const pair = (value, text) => [value, text];
