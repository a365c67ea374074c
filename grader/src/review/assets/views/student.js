// One student: the rubric's lines, their code, and the evidence with the decision under it.

import { address } from "../api.js";
import { badge, count, grouped, h, key } from "../dom.js";
import { edit } from "../edits.js";
import { maskFor, nameOf, namesHidden, studentAt } from "../names.js";
import { adjust, amendments, markers } from "../parts/amend.js";
import { decisionForm } from "../parts/decision.js";
import { doubtCards } from "../parts/doubts.js";
import { exhibits } from "../parts/exhibit.js";
import { lineKeys, lineList, revealCurrent } from "../parts/lines.js";
import { sourcePane } from "../parts/source.js";
import { nextOpen, order, studentLink } from "../queue.js";
import { rollWith } from "../roll.js";
import { go, link, redraw } from "../router.js";
import { busy } from "../status.js";
import {
  annotations,
  cellOf,
  comments,
  course,
  details,
  files,
  forget,
  myLines,
  openLines,
  reload,
  toneOf,
} from "../store.js";

/** Another student is fetched anew, so that a colleague's work is seen. */
let lastShown = "";

/** @type {View} */
export const student = {
  path: "student",
  async render([handle = "", lineId]) {
    const id = studentAt(handle)?.id;
    if (id === undefined) throw new Error("There is no such student in your share.");
    if (id !== lastShown) forget();
    lastShown = id;
    const named = myLines().find((line) => line.id === lineId);
    const [student, sources, offered] = await Promise.all([
      details(id),
      files(id),
      annotations(),
      named && comments(named),
    ]);
    const { standing } = student;
    const line = named ?? firstOfInterest(standing);
    history.replaceState(null, "", studentLink(standing, line));

    const verdict = student.verdicts[course.lines.indexOf(line)];
    const code = sourcePane(student, sources, line, verdict, offered);
    const judging = judgingPane(student, line, verdict, await comments(line));
    const lines = lineList(line, (other) => lineItem(standing, other));
    const { node: bar, shortcuts: moves } = studentBar(student, line);
    const toLine = lineKeys(line, (other) => go(studentLink(standing, other)));
    return {
      node: h("div.student", {}, bar, h("div.panes", {}, lines, code.node, judging.node)),
      shortcuts: [...judging.shortcuts, toLine, ...moves, ...code.shortcuts],
      shown() {
        revealCurrent();
        code.shown();
      },
    };
  },
};

/** The class is fetched anew before it is called finished. @type {(student: Standing, line: Line) => Promise<void>} */
async function moveOn(student, line) {
  const next = nextOpen(student, line);
  if (!next) await reload();
  await go(next ?? rollWith(student).address ?? link("class"));
}

/** @type {(student: Standing) => Line} */
const firstOfInterest = (student) =>
  openLines(student)[0] ??
  myLines().find((line) => cellOf(student, line).status === "fail") ??
  myLines()[0];

/** @type {(student: Standing, line: Line) => { href: string, tone: string, figure: string }} */
function lineItem(student, line) {
  const cell = cellOf(student, line);
  const { status, points, stale, disputed } = cell;
  return {
    href: studentLink(student, line),
    tone: stale || disputed ? "pending" : toneOf(cell),
    figure: line.points === 0 ? status : `${points ?? "?"}/${line.points}`,
  };
}

/** @type {(points: number[]) => number} */
const sumOf = (points) => Number(points.reduce((sum, some) => sum + some, 0).toFixed(2));

/** Each annotation counts once. @type {(student: Student, line: Line) => number} */
function deductionsFor({ annotations }, line) {
  const here = annotations.filter((pinned) => pinned.line === line.id);
  return sumOf(grouped(here, ({ id }) => id).map(([{ deduction }]) => deduction));
}

/** @type {(student: Student, line: Line) => Page & { shortcuts: Shortcut[] }} */
function studentBar({ standing: student, annotations }, line) {
  const roll = rollWith(student);
  const at = roll.students.findIndex(({ id }) => id === student.id);
  const place = `${at + 1} of ${roll.students.length}`;
  const [name, taken] = [nameOf(student.id), sumOf(annotations.map(({ taken }) => taken))];
  const step = (/** @type {string} */ key) => {
    const other = roll.students[at + (key === "n" ? 1 : -1)];
    return other && go(studentLink(other, order.byLine ? line : undefined));
  };
  const skip = () => moveOn(student, line);
  const switchOrder = () => {
    order.byLine = !order.byLine;
    return redraw();
  };
  /** @type {(text: string, shortcut: string, job: () => unknown) => HTMLElement} */
  const button = (text, shortcut, job) =>
    h("button.quiet", { onclick: () => busy(job), "data-repeats": "" }, text, key(shortcut));
  const feedback = { href: address("feedback", { id: student.id }), target: "_blank" };
  const node = h(
    "header.actions",
    {},
    h("h1.clipped", { title: name }, name),
    name === student.label && name !== student.id && h("span.faint", {}, student.id),
    markers(student),
    h("strong.score", { id: "score" }, `${student.score} / ${course.max}`),
    taken > 0 && badge("neutral", `−${taken} annotated`, "Taken off by annotations"),
    h("span.grow"),
    !namesHidden() && h("a.button.quiet", feedback, "Feedback page"),
    button("Adjust", "+", () => adjust(student)),
    button(order.byLine ? "Line by line" : "Student by student", "m", switchOrder),
    button("Previous", "p", () => step("p")),
    roll.address
      ? h("a", { id: "place", href: roll.address, title: "Back to the list" }, `${place} listed`)
      : h("span.faint", { id: "place" }, place),
    button("Next", "n", () => step("n")),
  );
  const shortcuts = [
    { keys: ["n", "p"], does: "Next or previous student", run: step },
    { keys: [">"], does: "Skip to the next line that needs a person", run: skip },
    { keys: ["m"], does: "Move on student by student, or line by line", run: switchOrder },
    { keys: ["+", "-"], does: "Adjust the total", run: () => adjust(student) },
  ];
  return { node, shortcuts };
}

/** @type {(student: Student, line: Line, verdict: Verdict, earlier: string[]) => Page & { shortcuts: Shortcut[] }} */
function judgingPane(student, line, verdict, earlier) {
  const { standing } = student;
  const [cell, mask] = [cellOf(standing, line), maskFor(standing)];
  const form = decisionForm({
    name: `student/${standing.handle}/${line.id}`,
    line,
    students: () => [standing],
    points: cell.points ?? cell.proposed ?? (line.points === 0 ? 0 : null),
    passes: cell.status !== "fail",
    comment: verdict.comment ?? "",
    earlier,
    deducted: deductionsFor(student, line),
    moveOn: () => moveOn(standing, line),
  });
  const clear = () =>
    cell.by && edit([standing], { edit: "clear", line: line.id }, "the withdrawal").then(redraw);
  const alike = course.students.filter(
    (other) => cell.fault && cellOf(other, line).fault === cell.fault,
  );
  const facts = h(
    "div.actions.facts",
    {},
    badge(toneOf(cell), toneOf(cell).replace("-", " ")),
    cell.proposed !== undefined && badge("neutral", `proposed: ${cell.proposed} of ${line.points}`),
    cell.unread && h("a", { href: link("wordings") }, "Say what the words mean"),
    cell.by && h("span.faint", {}, `decided by ${cell.by}`),
    cell.by && h("button.quiet", { onclick: () => busy(clear) }, "Withdraw", key("x")),
    alike.length > 1 &&
      !cell.unattempted &&
      h(
        "a",
        { href: link("faults", line.id, cell.fault ?? "") },
        `${count(alike.length - 1, "other")} like this`,
      ),
  );
  const evidence = h(
    "div.scroll",
    {},
    amendments(student, mask),
    h("h2", { id: "line", "data-line": line.id }, line.title),
    facts,
    doubtCards(student, line),
    verdict.reason && h("p.prose", {}, mask(verdict.reason)),
    exhibits(verdict, mask),
  );
  return {
    node: h("section.pane.split", {}, evidence, form.node),
    shortcuts: [
      ...form.shortcuts,
      { keys: ["x"], does: "Withdraw this line's decision", run: clear, decides: true },
    ],
  };
}
