// Every student in a table, to search, filter and sort.

import { count, h } from "../dom.js";
import { folded } from "../masker.js";
import { byName, nameOf, namesHidden } from "../names.js";
import { markers } from "../parts/amend.js";
import { studentLink } from "../queue.js";
import { keepRoll } from "../roll.js";
import { go, link } from "../router.js";
import { busy } from "../status.js";
import { cellOf, course, myLines, needsPerson, openLines, toneOf } from "../store.js";

/** More rows than this are drawn on request, which keeps typing in the search box quick. */
const FIRST_ROWS = 100;

/** @type {Record<string, [title: string, keeps: (student: Standing) => boolean]>} */
const FILTERS = {
  all: ["All", () => true],
  open: ["Need a person", needsPerson],
  late: ["Late", (student) => student.late],
  held: ["Held", (student) => student.held !== null],
};

/** @type {Record<string, [title: string, compare: (a: Standing, b: Standing) => number]>} */
const ORDERS = {
  name: ["Student", byName],
  score: ["Score", (a, b) => a.score - b.score],
  open: ["To decide", (a, b) => openLines(b).length - openLines(a).length],
};

/** Without punctuation either, so that "obrien" finds O'Brien. @type {(text: string) => string} */
const bare = (text) => folded(text).replace(/[^\p{L}\p{N}]/gu, "");

/** Every word must be found, in any order. @type {(search: string) => (student: Standing) => boolean} */
function matcher(search) {
  const words = search.split(/[\s,]+/).map(bare);
  return ({ id, label }) => {
    const texts = (namesHidden() ? [nameOf(id)] : [label, id]).map(bare);
    return words.every((word) => texts.some((text) => text.includes(word)));
  };
}

/**
 * The address holds the filter, the order (reversed by a `-`) and the search, so Back keeps them.
 * @type {View}
 */
export const students = {
  path: "students",
  tab: { title: "Students", key: "s" },
  render([filter = "all", order = "name", wanted = ""]) {
    const [body, head, filters] = [h("tbody"), h("tr"), h("div.grow")];
    const tally = h("span.faint", { id: "found" });
    const more = h("button", { onclick: () => fill(Infinity) });
    const matching = () => {
      const [, keeps] = FILTERS[filter] ?? FILTERS.all;
      const [, compare] = ORDERS[order.replace("-", "")] ?? ORDERS.name;
      const sign = order.startsWith("-") ? -1 : 1;
      const found = course.students.filter(keeps).filter(matcher(search.value));
      return found.sort((a, b) => sign * compare(a, b) || byName(a, b));
    };
    const address = (name = filter) => link("students", name, order, search.value);
    const tab = (/** @type {string} */ name) =>
      h("a.tab", { href: address(name), "aria-current": name === filter }, FILTERS[name][0]);
    const heading = (/** @type {string} */ name) => {
      const onclick = () => {
        const hadFocus = head.contains(document.activeElement);
        order = order === name ? `-${name}` : name;
        fill();
        if (hadFocus) head.querySelector("th[aria-sort]")?.querySelector("button")?.focus();
      };
      const sorted = { [name]: "ascending", [`-${name}`]: "descending" }[order];
      const button = h("button.quiet", { onclick, "data-repeats": "" }, ORDERS[name][0]);
      return h("th", { "aria-sort": sorted }, button);
    };
    const fill = (most = FIRST_ROWS) => {
      const found = matching();
      history.replaceState(null, "", address());
      keepRoll(found, address());
      filters.replaceChildren(...Object.keys(FILTERS).map(tab));
      head.replaceChildren(...Object.keys(ORDERS).map(heading), h("th", {}, "Lines"));
      body.replaceChildren(...found.slice(0, most).map(row));
      tally.textContent = count(found.length, "student");
      more.textContent = `Show all ${tally.textContent}`;
      more.hidden = found.length <= most;
    };
    /** @type {HTMLInputElement} */
    const search = h("input", {
      id: "search",
      type: "search",
      value: wanted,
      placeholder: "Find a student (/)",
      "aria-label": "Find a student",
      oninput: () => fill(),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const first = event.key === "Enter" && matching()[0];
        if (first) busy(() => go(studentLink(first)));
      },
    });
    fill();
    return {
      node: h(
        "div.sheet",
        {},
        h("div.actions", {}, filters, tally, search),
        h("div.card", {}, h("table.table", {}, h("thead", {}, head), body)),
        more,
      ),
      shortcuts: [{ keys: ["/"], does: "Find a student", run: () => search.focus() }],
    };
  },
};

/** @type {(student: Standing) => HTMLElement} */
function row(student) {
  const squares = myLines().map((line) => {
    const tone = toneOf(cellOf(student, line));
    const title = `${line.id}: ${tone.replace("-", " ")}`;
    const properties = { href: studentLink(student, line), title, tabIndex: -1 };
    return h(`a.square.${tone}`, properties);
  });
  return h(
    "tr",
    {},
    h(
      "td",
      {},
      h(
        "div.actions",
        {},
        h("a", { href: studentLink(student) }, nameOf(student.id)),
        markers(student),
      ),
    ),
    h("td.figure", {}, student.score),
    h("td.figure", {}, openLines(student).length || ""),
    h("td", {}, squares),
  );
}
