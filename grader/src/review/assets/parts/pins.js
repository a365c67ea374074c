// A student's annotations between the lines of their code, and the palette that adds more.

import { badge, h, key } from "../dom.js";
import { folded } from "../masker.js";
import { maskAll } from "../names.js";
import { redraw } from "../router.js";
import { busy, toast } from "../status.js";
import { cellOf, course } from "../store.js";
import { DIGITS, annotate, changeAnnotation, cost, linesOf } from "./annotation.js";

/** @type {(student: Student, pinned: Pinned, all: Annotation[]) => Promise<void>} */
function unpin({ standing }, { id, file, first, last }, all) {
  const about = { student: standing, annotation: all.find((it) => it.id === id) };
  const edit = { edit: "unpin", passage: { file, first, last } };
  return annotate(edit, about, "the removal").then(redraw);
}

/** Why it takes less than its deduction. @type {(student: Student, pinned: Pinned) => string} */
function shortfall({ standing, annotations }, pinned) {
  if (annotations.find(({ id }) => id === pinned.id) !== pinned) return "counted once";
  const isOpen = (/** @type {Line} */ line) => cellOf(standing, line).points === null;
  const lines = course.lines.filter(({ id }) => (pinned.line ?? id) === id);
  return lines.some(isOpen) ? "waits for points" : `only ${pinned.taken} left to take`;
}

/** @type {(listing: HTMLElement, student: Student, file: FileView, all: Annotation[]) => void} */
export function showPins(listing, student, file, all) {
  const rows = Array.from(listing.querySelectorAll("[data-line]"));
  for (const pinned of student.annotations.filter((it) => it.file === file.path).reverse()) {
    const annotation = all.find(({ id }) => id === pinned.id);
    if (!annotation) continue;
    const { first, last, deduction, taken, stale } = pinned;
    const card = h(
      "aside.pin",
      {},
      h("p.prose.grow", {}, maskAll(annotation.label)),
      cost(annotation),
      taken < deduction && h("span.faint", {}, shortfall(student, pinned)),
      stale && badge("pending", "stale"),
      annotation.sides.length > 0 && badge("pending", "conflict"),
      h("button.quiet.change", { onclick: () => changeAnnotation(annotation, all) }, "Change"),
      h("button.quiet.remove", { onclick: () => busy(() => unpin(student, pinned, all)) }, "Remove"),
    );
    rows.slice(first - 1, last).forEach((row) => row.classList.add("pinned"));
    rows[last - 1]?.after(card);
  }
}

/**
 * What can be done with the selected lines.
 * @param {Student} student
 * @param {Annotation[]} all
 * @param {() => FilePassage | undefined} selected
 * @param {() => void} write a new annotation on them
 */
export function palette(student, all, selected, write) {
  const pin = (/** @type {Annotation | undefined} */ annotation) => {
    if (!annotation) return toast("There is no such annotation. Press c to write one.");
    const about = { student: student.standing, annotation };
    return annotate({ edit: "pin", passage: selected() }, about, "the annotation").then(redraw);
  };
  const offer = (/** @type {Annotation} */ annotation) =>
    h(
      "button.offer",
      { onclick: () => busy(() => pin(annotation)), title: maskAll(annotation.label) },
      annotation.key !== null && key(String(annotation.key)),
      h("span.grow.clipped", {}, maskAll(annotation.label)),
      annotation.deduction > 0 && badge("fail", `−${annotation.deduction}`, annotation.line ?? ""),
    );
  const matching = () => {
    const wanted = folded(search.value).split(/\s+/);
    return all.filter(({ label }) => wanted.every((word) => folded(label).includes(word)));
  };
  const search = h("input", {
    id: "find",
    type: "search",
    placeholder: "Find (/)",
    "aria-label": "Find an annotation",
    hidden: all.length === 0,
    oninput: () => offers.replaceChildren(...matching().map(offer)),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Enter" && !event.isComposing) busy(() => pin(matching()[0]));
    },
  });
  const offers = h("div.offers", {}, all.map(offer));
  const title = h("strong.grow");
  const fresh = h("button.primary", { id: "write", onclick: write }, "New annotation", key("c"));
  const node = h("div.palette", {}, h("div.actions", {}, title, search, fresh), offers);
  const update = () => {
    const passage = selected();
    node.hidden = !passage;
    title.textContent = passage ? `On ${linesOf(passage)}` : "";
  };

  /** Runs a job on the first annotation that the selection touches. */
  const onPinned = (/** @type {(pinned: Pinned) => unknown} */ job) => () => {
    const { file, first = 0, last = 0 } = selected() ?? {};
    const pinned = student.annotations.find(
      (it) => it.file === file && it.first <= last && first <= it.last,
    );
    return pinned ? job(pinned) : toast("These lines have no annotation.");
  };
  const change = onPinned((pinned) => {
    const annotation = all.find(({ id }) => id === pinned.id);
    if (annotation) changeAnnotation(annotation, all);
  });
  const remove = onPinned((pinned) => unpin(student, pinned, all));
  const apply = (/** @type {string} */ digit) => pin(all.find(({ key }) => key === Number(digit)));
  /** @type {Shortcut[]} */
  const shortcuts = [
    { keys: DIGITS, label: "1–9", does: "Apply that annotation", run: apply, decides: true },
    { keys: ["c", "Enter"], does: "Write a new annotation", run: write, decides: true },
    { keys: ["/"], does: "Find an annotation; Enter applies it", run: () => search.focus() },
    { keys: ["C"], does: "Change the annotation there, for everyone", run: change, decides: true },
    { keys: ["x"], does: "Remove the annotation there", run: remove, decides: true },
  ];
  const when = () => selected() !== undefined;
  return { node, update, shortcuts: shortcuts.map((shortcut) => ({ ...shortcut, when })) };
}
