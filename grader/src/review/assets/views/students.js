// Every student in a table, to search, filter and sort.

import { count, h } from "../dom.js";
import { folded } from "../masker.js";
import { nameOf, namesHidden } from "../names.js";
import { markers } from "../parts/amend.js";
import { studentLink } from "../queue.js";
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

/** @type {Record<string, (a: Standing, b: Standing) => number>} */
const ORDERS = {
  Student: (a, b) =>
    namesHidden() ? 0 : a.label.localeCompare(b.label, undefined, { numeric: true }),
  Score: (a, b) => a.score - b.score,
  "To decide": (a, b) => openLines(b).length - openLines(a).length,
};

let sorting = { column: "Student", sign: 1 };

/** @type {View} */
export const students = {
  path: "students",
  tab: { title: "Students", key: "s" },
  render([filter = "all"]) {
    const [, keeps] = FILTERS[filter] ?? FILTERS.all;
    const [body, more] = [h("tbody"), h("button", { onclick: () => fill(Infinity) })];
    const matching = () => {
      const wanted = folded(search.value.trim());
      const text = (/** @type {Standing} */ { id }) =>
        namesHidden() ? nameOf(id) : `${nameOf(id)} ${id}`;
      const found = course.students.filter(
        (one) => keeps(one) && folded(text(one)).includes(wanted),
      );
      return found.sort((a, b) => sorting.sign * ORDERS[sorting.column](a, b));
    };
    const fill = (most = FIRST_ROWS) => {
      const found = matching();
      body.replaceChildren(...found.slice(0, most).map(row));
      more.textContent = `Show all ${count(found.length, "student")}`;
      more.hidden = found.length <= most;
    };
    /** @type {HTMLInputElement} */
    const search = h("input", {
      id: "search",
      type: "search",
      placeholder: "Find a student (/)",
      "aria-label": "Find a student",
      oninput: () => fill(),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        const first = event.key === "Enter" && matching()[0];
        if (first) busy(() => go(studentLink(first)));
      },
    });
    const heading = (/** @type {string} */ column) => {
      const onclick = () => {
        sorting = { column, sign: sorting.column === column ? -sorting.sign : 1 };
        fill();
      };
      return h("th", {}, h("button.quiet", { onclick, title: "Sort" }, column));
    };
    const filters = Object.entries(FILTERS).map(([name, [title]]) =>
      h("a.tab", { href: link("students", name), "aria-current": name === filter }, title),
    );
    const head = h(
      "thead",
      {},
      h("tr", {}, Object.keys(ORDERS).map(heading), h("th", {}, "Lines")),
    );
    fill();
    return {
      node: h(
        "div.sheet",
        {},
        h("div.actions", {}, h("div.grow", {}, filters), search),
        h("div.card", {}, h("table.table", {}, head, body)),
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
