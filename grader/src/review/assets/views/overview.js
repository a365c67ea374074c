// The class at a glance: what still needs a person, the scores, and how each line went.

import { count, h, key } from "../dom.js";
import { edit } from "../edits.js";
import { maskAll, nameOf } from "../names.js";
import { doubtLink } from "../parts/doubts.js";
import { bySection } from "../parts/lines.js";
import { nextOpen, order, studentLink } from "../queue.js";
import { go, link, redraw } from "../router.js";
import { busy, toast } from "../status.js";
import { cellOf, course, isOpen, myLines, needsPerson, toneOf } from "../store.js";

const MOST_BARS = 15;

/** @type {View} */
export const overview = {
  path: "class",
  tab: { title: "Class", key: "o" },
  render() {
    if (course.students.length === 0) throw new Error("There are no students in your share.");
    const left = h("div.stack", {}, toDecide(), doubts(), histogram());
    return {
      node: h("div.sheet", {}, figures(), h("div.columns", {}, left, lineByLine())),
      shortcuts: [{ keys: ["Enter"], does: "Start on what needs a person", run: begin }],
    };
  },
};

function begin() {
  order.byLine = false;
  const doubted = course.students.find(({ doubts }) => doubts.length > 0);
  const first = nextOpen() ?? (doubted && doubtLink(doubted, doubted.doubts[0]));
  return first ? go(first) : toast("Nothing needs a person.");
}

/** @type {(title: string, ...contents: (Child | Child[])[]) => HTMLElement} */
const card = (title, ...contents) => h("section.card.panel", {}, h("h2", {}, title), ...contents);

/** With open proposals counted, or a class graded by bands would show as all zeros. */
const likelyScores = () => course.students.map(({ likely }) => likely);

const hasProposals = () => course.students.some(({ score, likely }) => likely !== score);

function figures() {
  const { students, max } = course;
  const scores = likelyScores().sort((a, b) => a - b);
  const median = (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2;
  const waiting = students.filter(needsPerson).length;
  const caveat = hasProposals() ? ", with proposals" : waiting > 0 ? " so far" : "";
  /** @type {(figure: string | number, label: string, filter: string) => HTMLElement} */
  const tile = (figure, label, filter) =>
    h("a.card.tile", { href: link("students", filter) }, h("strong", {}, figure), label);
  return h(
    "div.tiles",
    {},
    tile(students.length, "students", "all"),
    tile(waiting, "need a person", "open"),
    tile(`${Number(median.toFixed(2))} / ${max}`, `median${caveat}`, "all"),
    tile(students.filter((student) => student.late).length, "late", "late"),
  );
}

function toDecide() {
  const rows = myLines().flatMap((line) => {
    const open = course.students.filter((student) => isOpen(cellOf(student, line)));
    return open.length > 0 ? [waitingRow(line, open)] : [];
  });
  if (!course.students.some(needsPerson)) {
    if (course.doubts.length > 0) return null;
    return card(
      "Needs a person",
      h("p", {}, "Nothing. Next comes ", h("code", {}, "grader export"), "."),
    );
  }
  const start = h(
    "button.primary",
    { onclick: () => busy(begin) },
    "Start reviewing",
    key("Enter"),
  );
  const unread = course.students.flatMap(({ cells }) =>
    cells.filter((cell, index) => cell.unread && course.lines[index].mine),
  );
  const shortcut =
    unread.length > 0 &&
    h("p", {}, h("a", { href: link("wordings") }, "Read the wordings first"), `: they settle ${count(unread.length, "line")}.`);
  return card("Needs a person", shortcut, h("div", {}, rows), h("div.actions", {}, start));
}

/** @type {(line: Line, open: Standing[]) => HTMLElement} */
function waitingRow(line, open) {
  const proposed = open.filter((student) => {
    const cell = cellOf(student, line);
    return cell.proposed !== undefined && !cell.by;
  });
  const errors = open.filter((student) => cellOf(student, line).status === "error").length;
  const accept = async () => {
    await edit(proposed, { edit: "accept", line: line.id }, `the proposals on ${line.id}`);
    await redraw();
  };
  const onclick = () => void (order.byLine = true);
  return h(
    "div.actions.waiting",
    { "data-line": line.id },
    h("a.grow", { href: studentLink(open[0], line), onclick }, line.title),
    errors > 0 && h("span.badge.error", {}, count(errors, "error")),
    h("span.badge.pending", {}, open.length),
    proposed.length > 0 &&
      h("button", { onclick: () => busy(accept) }, `Accept ${count(proposed.length, "proposal")}`),
  );
}

function doubts() {
  const rows = course.students.flatMap((student) =>
    student.doubts.map((doubt) => {
      const name = h("a", { href: doubtLink(student, doubt) }, nameOf(student.id));
      return h("p.prose.doubted", {}, name, `: ${maskAll(doubt.what)}`);
    }),
  );
  const shared = course.doubts.map(({ subject, what }) => {
    const where =
      typeof subject === "object"
        ? h("a", { href: link("annotations") }, "Everyone")
        : h("code", {}, subject === "partners" ? "grader partners" : "grader late");
    return h("p.prose.doubted", {}, where, `: ${maskAll(what)}`);
  });
  return rows.length + shared.length > 0 ? card("Look again", shared, rows) : null;
}

function histogram() {
  const scores = likelyScores().map((score) => Math.max(score, 0));
  const top = Math.max(course.max, ...scores);
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(top / MOST_BARS, 1)));
  const width = magnitude * ([1, 2, 5].find((step) => top / (step * magnitude) < MOST_BARS) ?? 10);
  const counts = Array.from({ length: Math.floor(top / width) + 1 }, () => 0);
  for (const score of scores) counts[Math.floor(score / width)] += 1;
  const bars = counts.map((students, index) => {
    const from = index * width;
    const title = `${count(students, "student")} from ${from} to under ${from + width}`;
    const bar = h("i", { style: `height: ${(110 * students) / Math.max(...counts)}px` });
    return h("div", { title }, h("b", {}, students || ""), bar, h("span", {}, from));
  });
  return card(hasProposals() ? "Scores, with proposals" : "Scores", h("div.histogram", {}, bars));
}

/** Few get all of a judgement's points, so its mean says more than its pass rate. @type {(line: Line) => string} */
function summaryOf(line) {
  const cells = course.students.map((student) => cellOf(student, line));
  const decided = cells.filter(({ points, unattempted }) => points !== null && !unattempted);
  // Either means little while most of the line is pending.
  if (decided.length <= cells.filter(({ status }) => status === "pending").length) return "–";
  if (line.kind === "judgement" && line.points > 0) {
    const mean = decided.reduce((sum, { points }) => sum + (points ?? 0), 0) / decided.length;
    return `mean ${Number(mean.toFixed(1))}/${line.points}`;
  }
  const passed = decided.filter(({ status }) => status === "pass");
  return `${Math.floor((100 * passed.length) / decided.length)}% pass`;
}

function lineByLine() {
  const tones = ["pass", "partial", "fail", "pending", "error", "not-attempted"];
  const row = (/** @type {Line} */ line) => {
    const marks = course.students.map((student) => toneOf(cellOf(student, line)));
    const counts = tones.map((tone) => marks.filter((mark) => mark === tone).length);
    const parts = tones.map((tone, index) =>
      h(`i.${tone}`, { style: `flex: ${counts[index]}`, title: `${counts[index]} ${tone}` }),
    );
    return h(
      "a.item.rate",
      { href: link("faults", line.id), title: `${line.id}: ${line.title}` },
      h("span.clipped", {}, line.title),
      h("span.meter", {}, parts),
      h("span.figure", {}, summaryOf(line)),
    );
  };
  const legend = tones.map((tone) => h(`span.${tone}`, {}, h("i.dot"), tone.replace("-", " ")));
  return card("Line by line", h("div", {}, bySection(row)), h("p.legend.faint", {}, legend));
}
