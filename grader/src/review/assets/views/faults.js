// Students grouped by the same fault, so that one decision serves the group.

import { badge, count, grouped, h, key } from "../dom.js";
import { draftOf } from "../drafts.js";
import { byName, maskFor, nameOf } from "../names.js";
import { decisionForm } from "../parts/decision.js";
import { exhibits } from "../parts/exhibit.js";
import { lineKeys, lineList, revealCurrent } from "../parts/lines.js";
import { studentLink } from "../queue.js";
import { go, link } from "../router.js";
import { busy } from "../status.js";
import { cellOf, comments, course, details, isOpen, myLines } from "../store.js";

/** How many pieces of evidence are fetched at a time. */
const BATCH = 8;

/** Stands for the reason, for those who are listed only for a doubt on their decision. */
const PASSED = "The grader passes this line.";

/** @type {View} */
export const faults = {
  path: "faults",
  tab: { title: "Faults", key: "g" },
  async render([id, fault]) {
    const line =
      myLines().find((line) => line.id === id) ??
      myLines().find((line) => faulty(line).length > 0) ??
      myLines()[0];
    const groups = grouped(faulty(line), (student) => cellOf(student, line).fault);
    const faultOf = (/** @type {Standing[]} */ group) => cellOf(group[0], line).fault ?? "passed";
    const at = Math.max(
      groups.findIndex((group) => faultOf(group) === fault),
      0,
    );
    const addresses = groups.map((group) => link("faults", line.id, faultOf(group)));
    const step = (/** @type {number} */ by) => go(addresses[at + by] ?? addresses[at]);

    const lines = lineList(line, (other) => {
      const students = faulty(other);
      const open = students.some((student) => isOpen(cellOf(student, other)));
      const tone = open ? "pending" : students.length > 0 ? "fail" : "pass";
      return { href: link("faults", other.id), tone, figure: String(students.length || "") };
    });
    const moves = [lineKeys(line, (other) => go(link("faults", other.id)))];
    if (groups.length === 0) {
      const none = h("p.pane.empty", {}, "The grader found no fault on this line.");
      return { node: h("div.panes", {}, lines, none), shortcuts: moves, shown: revealCurrent };
    }

    moves.push({
      keys: ["n", "p"],
      does: "Next or previous group",
      run: (key) => step(key === "n" ? 1 : -1),
    });
    const items = groups.map((group, index) =>
      groupItem(group, line, addresses[index], index === at),
    );
    const list = h("nav.pane.groups", {}, h("h2", {}, line.title), items);
    const { node, shortcuts } = await groupPane(groups[at].sort(byName), line, () => step(1));
    return {
      node: h("div.panes.faults", {}, lines, list, node),
      shortcuts: [...shortcuts, ...moves],
      shown: revealCurrent,
    };
  },
};

/** @type {(line: Line) => Standing[]} */
const faulty = (line) =>
  course.students.filter((student) => {
    const cell = cellOf(student, line);
    return (cell.fault !== undefined && !cell.unattempted) || cell.stale || cell.disputed;
  });

/** @type {(group: Standing[], line: Line, href: string, current: boolean) => HTMLElement} */
function groupItem(group, line, href, current) {
  const cells = group.map((student) => cellOf(student, line));
  const decided = cells.filter((cell) => cell.by).length;
  const stale = cells.filter((cell) => cell.stale).length;
  const disputed = cells.filter((cell) => cell.disputed).length;
  const tone = cells.find((cell) => !cell.by)?.status ?? "neutral";
  return h(
    "a.group",
    { href, "aria-current": current },
    h(
      "p",
      {},
      badge(tone, count(group.length, "student")),
      decided > 0 && h("span.faint", {}, ` ${decided} decided `),
      stale > 0 && badge("pending", `${stale} stale`),
      disputed > 0 && badge("pending", `${disputed} in conflict`),
    ),
    h("p.prose", {}, maskFor(group[0])(cells[0].reason ?? PASSED)),
  );
}

/** @type {(group: Standing[], line: Line, moveOn: () => Promise<unknown>) => Promise<{ node: HTMLElement, shortcuts: Shortcut[] }>} */
async function groupPane(group, line, moveOn) {
  const name = `group/${line.id}/${cellOf(group[0], line).fault}`;
  const { ticks = {} } = draftOf(name);
  // Nobody's own decision is replaced unless the reviewer ticks them.
  const ticked = new Set(group.filter((one) => ticks[one.handle] ?? !cellOf(one, line).by));
  const setTicks = (/** @type {Standing[]} */ some, /** @type {boolean} */ on) => {
    for (const student of some) {
      ticks[student.handle] = on;
      if (on) ticked.add(student);
      else ticked.delete(student);
    }
    form.keep({ ticks });
    recount();
  };
  const cell = cellOf([...ticked][0] ?? group[0], line);
  const tally = h("span.faint.grow", { id: "ticked" });
  const tickAll = () => {
    setTicks(group, ticked.size === 0);
    /** @type {NodeListOf<HTMLInputElement>} */
    const boxes = evidence.querySelectorAll(".names input");
    for (const box of boxes) box.checked = ticked.size > 0;
  };
  const all = h("button.quiet", { id: "all", type: "button", onclick: tickAll });
  const recount = () => {
    tally.textContent = `For ${ticked.size} of ${count(group.length, "student")}`;
    all.replaceChildren(ticked.size > 0 ? "Tick none" : "Tick all", key("t"));
  };
  recount();

  const tick = (/** @type {Standing} */ student) => {
    const { by, points, stale, disputed } = cellOf(student, line);
    const onchange = () => setTicks([student], !ticked.has(student));
    const name = nameOf(student.id);
    return h(
      "span.actions",
      {},
      h("input", { type: "checkbox", checked: ticked.has(student), onchange, "aria-label": name }),
      h("a", { href: studentLink(student, line) }, name),
      by && h("span.faint.figure", {}, `${points} by ${by}`),
      stale && badge("pending", "stale"),
      disputed && badge("pending", "conflict"),
    );
  };
  const variant = async (/** @type {Standing[]} */ alike) => {
    const verdict = (await details(alike[0].id)).verdicts[course.lines.indexOf(line)];
    return h(
      "section.variant",
      {},
      h("h3.section", {}, count(alike.length, "student")),
      exhibits(verdict, maskFor(alike[0])),
      h("div.names", {}, alike.map(tick)),
    );
  };

  const unseen = grouped(group, (student) => cellOf(student, line).evidence);
  const showMore = async () => {
    rest.before(...(await Promise.all(unseen.splice(0, BATCH).map(variant))));
    more.textContent = `Show the evidence of ${count(unseen.flat().length, "more student")}`;
    // Everyone whom the decision would reach is named, even before their evidence is fetched.
    rest.replaceChildren(more, h("div.names", {}, unseen.flat().sort(byName).map(tick)));
    rest.hidden = unseen.length === 0;
  };
  const more = h("button", { onclick: () => busy(showMore) });
  const rest = h("section.rest");
  const heading = h("h2.prose", {}, maskFor(group[0])(cell.reason ?? PASSED));
  const evidence = h("div.scroll", {}, heading, rest);
  const [earlier] = await Promise.all([comments(line), showMore()]);
  const form = decisionForm({
    name,
    line,
    students: () => [...ticked],
    points: cell.points ?? cell.proposed ?? (line.points === 0 ? 0 : null),
    passes: cell.status !== "fail",
    comment: "",
    earlier,
    moveOn,
  });
  form.node.prepend(h("div.actions", {}, tally, all));
  const shortcuts = [...form.shortcuts, { keys: ["t"], does: "Tick none, or all", run: tickAll }];
  return { node: h("section.pane.split", {}, evidence, form.node), shortcuts };
}
