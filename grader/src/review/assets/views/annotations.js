// Every annotation with the students who have it, to be changed or deleted for all of them.

import { badge, count, h, key } from "../dom.js";
import { byName, maskAll, nameOf } from "../names.js";
import { annotate, changeAnnotation, cost } from "../parts/annotation.js";
import { dialog } from "../parts/dialog.js";
import { studentLink } from "../queue.js";
import { redraw } from "../router.js";
import { busy } from "../status.js";
import { annotations as everyAnnotation, course, studentWith } from "../store.js";

/** @type {View} */
export const annotations = {
  path: "annotations",
  tab: { title: "Annotations", key: "b" },
  async render() {
    const all = await everyAnnotation();
    if (all.length === 0) {
      throw new Error("There are no annotations. Select lines of a student's code to write one.");
    }
    const cards = all.map((annotation) => card(annotation, all));
    return { node: h("div.sheet.annotations", {}, cards) };
  },
};

/** @type {(annotation: Annotation, all: Annotation[]) => HTMLElement} */
function card(annotation, all) {
  const line = course.lines.find(({ id, mine }) => mine && id === annotation.line);
  const mine = annotation.students.flatMap((id) => studentWith(id) ?? []).sort(byName);
  const names = mine.map((one) => h("a", { href: studentLink(one, line) }, nameOf(one.id)));
  const others = annotation.students.length - mine.length;
  const reach = count(annotation.students.length, "student");
  return h(
    "section.card.panel",
    {},
    h(
      "div.actions",
      {},
      annotation.key !== null && key(String(annotation.key)),
      h("p.prose.grow", {}, maskAll(annotation.label)),
      cost(annotation),
      h("button.change", { onclick: () => changeAnnotation(annotation, all) }, "Change"),
      h("button.delete", { onclick: () => confirmDeleting(annotation) }, "Delete"),
    ),
    annotation.sides.length > 0 && conflict(annotation),
    h(
      "details",
      {},
      h("summary.faint", {}, reach, others > 0 && `, ${others} of them outside your share`),
      h("div.names", {}, names),
    ),
  );
}

/** @type {(annotation: Annotation) => void} */
function confirmDeleting(annotation) {
  const reach = count(annotation.students.length, "student");
  const warning = h("p", {}, `This takes it from ${reach}, with its deduction. Undo brings it back.`);
  const run = () => annotate({ edit: "delete" }, { annotation }, "the deletion");
  dialog("Delete the annotation", [warning], { label: "Delete", run });
}

/** @type {(annotation: Annotation) => HTMLElement} */
function conflict(annotation) {
  const row = (/** @type {string} */ said, /** @type {number} */ side) => {
    const keep = () => annotate({ edit: "settle", side }, { annotation }, "the settlement");
    return h(
      "div.actions.side",
      {},
      h("p.grow.prose", {}, maskAll(said), side === 0 && h("span.faint", {}, " (counts for now)")),
      h("button", { onclick: () => busy(() => keep().then(redraw)) }, "Keep this"),
    );
  };
  const heading = h("p", {}, badge("pending", "conflict"), " Merged copies disagree.");
  return h("div.doubt", {}, heading, annotation.sides.map(row));
}
