// Submissions that are unusually alike: their groups, and one pair with what it shares.

import { get } from "../api.js";
import { badge, count, h, key } from "../dom.js";
import { save } from "../edits.js";
import { maskAll, maskFor, nameOf, namesHidden } from "../names.js";
import { dialog, field } from "../parts/dialog.js";
import { revealCurrent } from "../parts/lines.js";
import { sideBySide } from "../parts/matches.js";
import { studentLink } from "../queue.js";
import { go, link, redraw } from "../router.js";
import { busy } from "../status.js";
import { studentWith } from "../store.js";

/** A list names this many, and counts the rest. */
const MOST_NAMED = 6;

const CLUES = {
  output: "Wrong output",
  spelling: "Spelling",
  messages: "Message",
  comments: "Comment",
  names: "Names",
};

/** @type {View} */
export const similar = {
  path: "similar",
  tab: { title: "Similar", key: "i" },
  async render([handle]) {
    /** @type {Similar} */
    const all = await get("similar");
    const sections = sectionsOf(all);
    const order = sections.flatMap(({ pairs }) => pairs);
    /** @type {Pair | undefined} */
    const pair = all.pairs.find((it) => it.handle === handle) ?? all.pairs[Number(handle) - 1];
    if (pair) history.replaceState(null, "", pairLink(pair));
    const step = (/** @type {string} */ key) => {
      const other = order[(pair ? order.indexOf(pair) : -1) + (key === "n" ? 1 : -1)];
      return other && go(pairLink(other));
    };
    const pane = pair ? await pairPane(all, pair) : summary(all);
    return {
      node: h("div.panes.similar", {}, pairList(all, sections, pair), pane.node),
      shortcuts: [
        { keys: ["n", "p"], does: "Next or previous pair", run: step },
        ...(pane.shortcuts ?? []),
      ],
      shown() {
        revealCurrent();
        pane.shown?.();
      },
    };
  },
};

/** A rank in the address is replaced by this, since ranks move. @type {(pair: Pair) => string} */
const pairLink = (pair) => link("similar", pair.handle);

/** @type {(...authors: Author[]) => Record<string, string>} */
const stampsOf = (...authors) =>
  Object.fromEntries(authors.flatMap(({ id, stamp }) => (stamp === null ? [] : [[id, stamp]])));

/** Rounded down, as in the terminal. @type {(pair: Pair) => string} */
const scoreOf = (pair) => (Math.floor(pair.score * 100) / 100).toFixed(2);

/** @type {(author: Author) => string} */
function called({ id, label, outside }) {
  if (!namesHidden()) return !outside && studentWith(id) ? nameOf(id) : label;
  return outside ? "Outside work" : nameOf(id);
}

/** @type {(all: Similar) => { title: string, pairs: Pair[] }[]} */
function sectionsOf({ groups, pairs }) {
  const sections = groups.map((ids) => {
    const members = new Set(ids);
    const within = pairs.filter((pair) => pair.stands_out && members.has(pair.a));
    return { title: `A group of ${ids.length}`, pairs: within };
  });
  const rest = pairs.filter((pair) => !pair.stands_out);
  sections.push({ title: "Next closest, not unusual", pairs: rest });
  return sections.filter(({ pairs }) => pairs.length > 0);
}

/** @type {(all: Similar, sections: ReturnType<typeof sectionsOf>, current?: Pair) => HTMLElement} */
function pairList(all, sections, current) {
  const item = (/** @type {Pair} */ pair) => {
    const authors = [all.authors[pair.a], all.authors[pair.b]];
    return h(
      "a.item.pair",
      { href: pairLink(pair), "aria-current": pair === current },
      h("span.grow", {}, authors.map(called).join(" and ")),
      authors.some(({ held }) => held !== null) && badge("error", "held"),
      pair.seen && badge("neutral", "seen"),
      h("span.figure", {}, scoreOf(pair)),
    );
  };
  return h(
    "nav.pane.lines",
    { "aria-label": "Pairs" },
    h("a.item", { href: link("similar"), "aria-current": !current }, "Summary and notes"),
    sections.flatMap(({ title, pairs }) => [h("h3.section", {}, title), ...pairs.map(item)]),
  );
}

/** @type {(all: Similar) => Page} */
function summary(all) {
  const { compared, standing_out: many, pairs, notes } = all;
  const unseen = pairs.filter((pair) => pair.stands_out && !pair.seen);
  const headline =
    many === 0 ? "No pair stands out" : `${count(many, "pair")} ${many > 1 ? "stand" : "stands"} out`;
  const note = (/** @type {Similar["notes"][0]} */ { text, submissions }) => {
    const students = submissions.flatMap((id) => studentWith(id) ?? []);
    const named = submissions.slice(0, MOST_NAMED).map(nameOf).join("; ");
    const more = submissions.length > MOST_NAMED && ` and ${submissions.length - MOST_NAMED} more`;
    const masked = students.reduce((rest, student) => maskFor(student)(rest), text);
    return h("p.note", {}, masked, " ", h("span.faint", {}, named, more));
  };
  const node = h(
    "section.pane.scroll.summary",
    {},
    h("h1", {}, `${headline} among ${count(compared, "submission")}`),
    h(
      "p",
      {},
      "A pair stands out when the two share code, wording or mistakes that the rest of the class ",
      "does not. That can have many causes: a lecture's example, a tutor, teamwork that was ",
      "allowed. Read both before you conclude anything. Nothing here changes a score.",
    ),
    pairs.filter((pair) => pair.stands_out).length < many &&
      h("p", {}, "In a large group, each submission is listed with its closest matches only."),
    unseen.length > 0 &&
      h("p", {}, h("a", { href: pairLink(unseen[0]) }, `${unseen.length} not yet seen`)),
    h(
      "p.faint",
      {},
      "To leave out code that was handed out, or to add earlier work, start the review with ",
      h("code", {}, "--starter"),
      " or ",
      h("code", {}, "--against"),
      ".",
    ),
    notes.length > 0 && h("h2", {}, "What could not be told"),
    notes.map(note),
  );
  return { node };
}

/** @type {(all: Similar, pair: Pair) => Promise<Page>} */
async function pairPane(all, pair) {
  /** @type {OpenedPair} */
  const opened = await get("pair", { a: pair.a, b: pair.b });
  const { files, findings } = opened.pair.evidence;
  const [a, b] = [all.authors[pair.a], all.authors[pair.b]];
  const [maskA, maskB] = [maskFor(a), maskFor(b)];
  /** Either file may hold either name. @type {Mask} */
  const mask = (text) => maskA(maskB(text));
  const sides = {
    a: { files: opened.a, heading: heading(a) },
    b: { files: opened.b, heading: heading(b) },
  };
  const code = sideBySide(sides, files, mask);

  const mark = async () => {
    const edit = { edit: pair.seen ? "unsee" : "see", other: pair.b };
    const body = { students: [pair.a], edit, shown: stampsOf(a, b) };
    await save("edit", body, `the pair as ${pair.seen ? "un" : ""}seen`);
    await redraw();
  };
  const header = h(
    "header.actions",
    {},
    h("h1", {}, `${called(a)} and ${called(b)}`),
    h("span.faint", { title: "From 0 to 1. It ranks pairs, and is no probability." }, scoreOf(pair)),
    !pair.stands_out && badge("neutral", "not unusually alike"),
    pair.too_short && badge("neutral", "the code is too short to tell"),
    h("span.grow"),
    h(
      "button",
      { id: "seen", onclick: () => busy(mark), "aria-pressed": pair.seen },
      pair.seen ? "Seen" : "Mark as seen",
      key("v"),
    ),
  );
  return {
    node: h("section.pane.split", {}, header, findingList(findings, mask, code.point), code.node),
    shortcuts: [
      { keys: ["v"], does: "Mark the pair as seen, or unseen", run: mark, decides: true },
      ...code.shortcuts,
    ],
    shown: code.shown,
  };
}

/** Whose side it is, with the way to hold it back. @type {(author: Author) => HTMLElement[]} */
function heading(author) {
  const student = author.outside ? undefined : studentWith(author.id);
  const name = student ? h("a", { href: studentLink(student) }, called(author)) : called(author);
  const title = h("strong.grow", {}, name);
  if (author.outside) return [title, badge("neutral", "from outside the class")];

  /** @type {(edit: object, what: string) => Promise<void>} */
  const change = (edit, what) =>
    save("edit", { students: [author.id], edit, shown: stampsOf(author) }, `${what} for ${called(author)}`);
  const release = () => change({ edit: "release" }, "the end of the hold").then(redraw);
  const hold = () => {
    const reason = h("input", { id: "reason", required: true, value: "A likeness to look into" });
    const contents = [
      h("p.faint", {}, "Exports leave this student out until you release them. The score stays."),
      field("Reason, which the student does not see", reason),
    ];
    const run = () => change({ edit: "hold", reason: reason.value }, "a hold");
    dialog(`Hold ${called(author)} back from export`, contents, { label: "Hold back", run });
    reason.select();
  };
  if (author.held === null) return [title, h("button.hold", { onclick: hold }, "Hold back")];
  const button = h("button.hold", { onclick: () => busy(release) }, "Release");
  return [title, badge("error", "held", maskAll(author.held)), button];
}

/** @type {(findings: Finding[], mask: Mask, point: (a: Place, b: Place) => void) => HTMLElement} */
function findingList(findings, mask, point) {
  const quote = (/** @type {Finding} */ { text, a, b }) => {
    const quoted = h("code", {}, mask(text));
    return a && b ? h("button.quiet", { onclick: () => point(a, b) }, quoted) : quoted;
  };
  const remark = (/** @type {Finding} */ { usual, others }) => {
    const who = others === 0 ? "only these two" : `also in ${count(others, "other")}`;
    return h("span.faint", {}, usual && `for “${mask(usual)}”; `, who);
  };
  const rows = Object.entries(CLUES).flatMap(([clue, title]) => {
    const some = findings.filter((finding) => finding.clue === clue);
    const each = some.map((finding) => h("span.finding", {}, quote(finding), remark(finding)));
    return some.length > 0 ? [h("dt.faint", {}, title), h("dd", {}, each)] : [];
  });
  if (rows.length > 0) return h("dl.findings", { "aria-label": "Also in both" }, rows);
  const caution =
    "They share no unusual name, wording or mistake. Short, plain programs can agree by chance.";
  return h("p.findings.faint", {}, caution);
}
