// Who changed what, newest first.

import { get } from "../api.js";
import { h } from "../dom.js";
import { maskAll, nameOf } from "../names.js";
import { studentLink } from "../queue.js";
import { course, lineOf, studentWith } from "../store.js";

const MOST_ROWS = 500;

/** @type {View} */
export const history = {
  path: "history",
  tab: { title: "History", key: "y" },
  async render() {
    /** @type {Change[]} */
    const changes = await get("history");
    if (changes.length === 0) return { node: h("p.empty", {}, "Nobody has changed anything yet.") };
    const head = h(
      "tr",
      {},
      ["When", "Who", "Student", "Change"].map((title) => h("th", {}, title)),
    );
    const table = h(
      "table.table.history",
      {},
      h("thead", {}, head),
      h("tbody", {}, changes.slice(0, MOST_ROWS).map(row)),
    );
    const rest =
      changes.length > MOST_ROWS &&
      h("p.faint", {}, `The latest ${MOST_ROWS} of ${changes.length}.`);
    return { node: h("div.sheet", {}, h("div.card", {}, table), rest) };
  },
};

/** @type {(change: Change) => HTMLElement} */
function row({ at, by, student: id, subject, what }) {
  const student = studentWith(id);
  const when = new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const line = course.lines.find((line) => line.id === lineOf(subject));
  const text = id === "" ? "Everyone" : nameOf(id);
  const name = student ? h("a", { href: studentLink(student, line) }, text) : text;
  // The other of a pair may be outside the share, whose names the page does not know.
  const other = typeof subject === "object" ? subject.pair : undefined;
  const said = other === undefined ? what : what.replace(`with ${other}`, `with ${nameOf(other)}`);
  return h(
    "tr",
    {},
    h("td.figure", {}, when),
    h("td", {}, by),
    h("td", {}, name),
    h("td.prose", {}, maskAll(said)),
  );
}
