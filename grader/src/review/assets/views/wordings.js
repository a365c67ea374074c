// Words that the grader cannot read. One answer says what they mean, for everyone who uses them.

import { get } from "../api.js";
import { badge, count, grouped, h, key } from "../dom.js";
import { save } from "../edits.js";
import { byName, maskAll, maskFor, nameOf } from "../names.js";
import { exhibits } from "../parts/exhibit.js";
import { revealCurrent } from "../parts/lines.js";
import { studentLink } from "../queue.js";
import { go, link, redraw } from "../router.js";
import { busy } from "../status.js";
import { course, details, studentWith } from "../store.js";

const MOST_EXAMPLES = 2;

/** @type {View} */
export const wordings = {
  path: "wordings",
  tab: { title: "Wordings", key: "w" },
  async render([handle]) {
    /** @type {Wording[]} */
    const all = await get("wordings");
    if (all.length === 0) throw new Error("No line is waiting for its words to be read.");
    const current = all.find((it) => it.handle === handle) ?? all.find(isOpen) ?? all[0];
    history.replaceState(null, "", address(current));
    const at = all.indexOf(current);
    const step = (/** @type {string} */ key) =>
      go(address(all[at + (key === "n" ? 1 : -1)] ?? current));
    const next = [...all.slice(at + 1), ...all.slice(0, at)].find(isOpen);
    const form = answers(current, () => go(address(next ?? current)));
    const list = h(
      "nav.pane.groups",
      { "aria-label": "Wordings" },
      h("h2", {}, `${all.filter(isOpen).length} of ${count(all.length, "wording")} to read`),
      all.map((wording) => item(wording, wording === current)),
    );
    const pane = h("section.pane.split", {}, await evidence(current), form.node);
    return {
      node: h("div.panes.wordings", {}, list, pane),
      shortcuts: [
        ...form.shortcuts,
        { keys: ["n", "p"], does: "Next or previous wording", run: step },
      ],
      shown: revealCurrent,
    };
  },
};

/** @type {(wording: Wording) => boolean} */
const isOpen = ({ by, sides }) => by === null || sides.length > 0;

/** @type {(wording: Wording) => string} */
const address = ({ handle }) => link("wordings", handle);

/** @type {(wording: Wording) => string} */
function meaningOf({ situations, means }) {
  const label = situations.find(({ situation }) => situation === means)?.label;
  return label === undefined ? "none of the situations" : `“${label}”`;
}

/** @type {(wording: Wording, current: boolean) => HTMLElement} */
function item(wording, current) {
  const { label, students, by, sides } = wording;
  const state = sides.length > 0 ? " in conflict" : by !== null && ` means ${meaningOf(wording)}`;
  return h(
    "a.group",
    { href: address(wording), "aria-current": current },
    h("p.prose", {}, maskAll(label)),
    h(
      "p",
      {},
      badge(isOpen(wording) ? "pending" : "neutral", count(students, "student")),
      h("span.faint", {}, state),
    ),
  );
}

/** @type {(wording: Wording) => Promise<HTMLElement>} */
async function evidence({ label, program, uses, students, lines, sides }) {
  const firstOfEach = grouped(uses, (use) => use.student).map(([first]) => first);
  firstOfEach.sort((a, b) => uses.indexOf(a) - uses.indexOf(b));
  const users = firstOfEach.flatMap(({ student: id, line: lineId }) => {
    const [student, line] = [studentWith(id), course.lines.find((it) => it.id === lineId)];
    return student && line ? [{ student, line }] : [];
  });
  const name = (/** @type {typeof users[0]} */ { student, line }) =>
    h("a", { href: studentLink(student, line) }, nameOf(student.id));
  const example = async (/** @type {typeof users[0]} */ { student, line }) => {
    const verdict = (await details(student.id)).verdicts[course.lines.indexOf(line)];
    const title = h("p.faint", {}, `${nameOf(student.id)}: ${line.title}`);
    return h("section.variant", {}, title, exhibits(verdict, maskFor(student)));
  };
  const disagreement = sides.map((side) => h("p.prose", {}, maskAll(side)));
  return h(
    "div.scroll",
    {},
    h("h2.prose", { id: "wording" }, `“${maskAll(label)}”`),
    h("p.faint", {}, `In ${program}, on ${count(lines, "line")} of ${count(students, "student")}.`),
    sides.length > 0 && h("div.doubt", {}, h("p", {}, badge("pending", "conflict")), disagreement),
    await Promise.all(users.slice(0, MOST_EXAMPLES).map(example)),
    h("div.names", {}, users.sort((a, b) => byName(a.student, b.student)).map(name)),
  );
}

/** @type {(wording: Wording, moveOn: () => Promise<unknown>) => { node: HTMLElement, shortcuts: Shortcut[] }} */
function answers(wording, moveOn) {
  const { program, text, stamp: shown, situations, by, means, students } = wording;
  /** @type {(answer: unknown, what: string) => Promise<void>} */
  const send = (answer, what) =>
    save("meaning", { program, text, answer, shown }, `${what} for ${count(students, "student")}`);
  /** 0 is none of them. @type {(number: number) => Promise<unknown> | undefined} */
  const choose = (number) => {
    if (number > situations.length) return undefined;
    const answer = number === 0 ? "other" : { situation: situations[number - 1].situation };
    return send(answer, "the meaning").then(moveOn);
  };
  const withdraw = () => by !== null && send("withdraw", "the withdrawal").then(redraw);
  /** @type {(number: number, label: string, chosen: boolean, remark?: string) => HTMLElement} */
  const button = (number, label, chosen, remark) =>
    h(
      "button.meaning",
      { onclick: () => busy(() => choose(number)), "aria-pressed": by !== null && chosen },
      number < 10 && key(String(number)),
      h("span.grow.clipped", { title: label }, label),
      h("span.faint", {}, remark),
    );
  const buttons = situations.map(({ situation, label, expected }, index) => {
    const remark = expected > 0 ? `expected on ${count(expected, "line")}` : "";
    return button(index + 1, label, situation === means, remark);
  });
  const node = h(
    "div.decision",
    {},
    h(
      "div.actions",
      {},
      h("strong.grow", {}, "What do these words mean?"),
      by !== null && h("span.faint", {}, `read by ${by}`),
      by !== null && h("button.quiet", { onclick: () => busy(withdraw) }, "Withdraw", key("x")),
    ),
    h("div.meanings", {}, buttons, button(0, "None of these", means === null)),
  );
  const run = (/** @type {string} */ digit) => choose(Number(digit));
  const shortcuts = [
    { keys: [..."123456789"], label: "1–9", does: "They mean that situation", run, decides: true },
    { keys: ["0"], does: "They mean none of them", run, decides: true },
    { keys: ["x"], does: "Withdraw the meaning", run: withdraw, decides: true },
  ];
  return { node, shortcuts };
}
