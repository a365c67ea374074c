// Two files side by side, with a ribbon from each passage to its match.

import { count, h } from "../dom.js";
import { listing } from "./code.js";

const SVG = "http://www.w3.org/2000/svg";
const SIDES = /** @type {const} */ (["a", "b"]);

/** Neighbouring passages get different hues, of which the style sheet has this many. */
const HUES = 4;

/** How far below the top of its pane a passage is brought, in pixels. */
const MARGIN = 60;

/**
 * @param {Record<Side, { files: FileView[], heading: HTMLElement[] }>} sides
 * @param {FilePair[]} matched the most alike first
 * @param {Mask} mask
 * @returns {Required<Page> & { point(a: Place, b: Place): void }}
 */
export function sideBySide(sides, matched, mask) {
  /** @type {Passage[]} */
  let passages = [];
  let current = -1;
  const ribbons = document.createElementNS(SVG, "svg");
  const tally = h("p.faint.tally", { id: "passages" });
  const panes = { a: pane("a"), b: pane("b") };

  function pane(/** @type {Side} */ side) {
    const { files, heading } = sides[side];
    const options = files.map(({ path, label }) => h("option", { value: path }, mask(label)));
    const onchange = () => {
      const files = matched.find((files) => files[side] === choice.value);
      open(files ?? { a: panes.a.choice.value, b: panes.b.choice.value });
    };
    /** @type {HTMLSelectElement} */
    const choice = h("select", { onchange, "aria-label": "File" }, options);
    /** @type {HTMLElement} */
    const scroll = h("div.scroll", { onscroll: drawRibbons, tabIndex: 0 });
    const node = h(`div.split.code.side-${side}`, {}, h("div.actions.tabs", {}, heading, choice), scroll);
    return { node, choice, scroll };
  }

  /** @type {(side: Side, line: number) => HTMLElement | undefined} */
  const row = (side, line) =>
    /** @type {HTMLElement} */ (panes[side].scroll.querySelector(".listing")?.children[line - 1]);

  /** @type {(side: Side, line: number) => number} */
  const depthOf = (side, line) =>
    (row(side, line)?.getBoundingClientRect().top ?? 0) -
    panes[side].scroll.getBoundingClientRect().top;

  /** @type {(side: Side, line: number, depth: number) => void} */
  const bring = (side, line, depth) => panes[side].scroll.scrollBy(0, depthOf(side, line) - depth);

  function open(/** @type {Record<Side, string>} */ paths) {
    passages = matched.find(({ a, b }) => a === paths.a && b === paths.b)?.passages ?? [];
    for (const side of SIDES) {
      const file = sides[side].files.find(({ path }) => path === paths[side]);
      panes[side].choice.value = paths[side];
      panes[side].scroll.replaceChildren(file ? listing(file, mask, () => false) : "");
      panes[side].scroll.scrollTop = 0;
      passages.forEach((passage, index) => colour(side, passage[side], index));
    }
    choose(-1);
  }

  /** @type {(side: Side, lines: number[], index: number) => void} */
  function colour(side, [first, last], index) {
    for (let line = first; line <= last; line += 1) {
      const element = row(side, line);
      if (!element) continue;
      element.className = `match hue-${index % HUES}`;
      element.dataset.passage = String(index);
      // The clicked side stays still, so that its text can be selected.
      element.onclick = () => {
        const other = side === "a" ? "b" : "a";
        bring(other, passages[index][other][0], Math.max(depthOf(side, first), 0));
        choose(index);
      };
    }
  }

  function choose(/** @type {number} */ index) {
    current = index;
    /** @type {NodeListOf<HTMLElement>} */
    const rows = node.querySelectorAll(".listing > div");
    for (const element of rows) {
      element.classList.toggle("chosen", element.dataset.passage === String(index));
    }
    const all = count(passages.length, "matching passage");
    tally.textContent =
      passages.length === 0
        ? "No unusual code is in both of these files."
        : `${index < 0 ? "" : `${index + 1} of `}${all}. Click one to line it up with its match.`;
    drawRibbons();
  }

  function visit(/** @type {number} */ index) {
    if (!passages[index]) return;
    for (const side of SIDES) bring(side, passages[index][side][0], MARGIN);
    choose(index);
  }

  function drawRibbons() {
    const { top, width } = ribbons.getBoundingClientRect();
    /** @type {(side: Side, lines: number[]) => number[]} */
    const edges = (side, [first, last]) => {
      const pane = panes[side].scroll.getBoundingClientRect();
      const ys = [
        row(side, first)?.getBoundingClientRect().top ?? pane.bottom,
        row(side, last)?.getBoundingClientRect().bottom ?? pane.bottom,
      ];
      return ys.map((y) => Math.min(Math.max(y, pane.top), pane.bottom) - top);
    };
    const paths = passages.map(({ a, b }, index) => {
      const [[a1, a2], [b1, b2], half] = [edges("a", a), edges("b", b), width / 2];
      const path = document.createElementNS(SVG, "path");
      const upper = `M0 ${a1}C${half} ${a1} ${half} ${b1} ${width} ${b1}`;
      path.setAttribute("d", `${upper}V${b2}C${half} ${b2} ${half} ${a2} 0 ${a2}Z`);
      path.setAttribute("class", `hue-${index % HUES}${index === current ? " chosen" : ""}`);
      path.onclick = () => visit(index);
      return path;
    });
    ribbons.replaceChildren(...paths);
  }

  /** Shows a line of each side. @type {(a: Place, b: Place) => void} */
  function point(a, b) {
    open({ a: a.file, b: b.file });
    for (const side of SIDES) {
      const { line } = { a, b }[side];
      row(side, line)?.classList.add("pointed");
      bring(side, line, MARGIN);
    }
  }

  function turn(/** @type {string} */ key) {
    const at = matched.findIndex((files) => files.passages === passages);
    const next = matched.at((at + (key === "]" ? 1 : -1)) % matched.length);
    if (next) open(next);
  }

  const gutter = h("div.ribbons", { "aria-hidden": true }, ribbons);
  const node = h("div.matches", {}, panes.a.node, gutter, panes.b.node, tally);
  return {
    node,
    point,
    shortcuts: [
      {
        keys: ["j", "k"],
        does: "Next or previous passage",
        run: (key) => visit(current + (key === "j" ? 1 : -1)),
      },
      { keys: ["[", "]"], does: "Previous or next pair of files", run: turn },
    ],
    shown() {
      open(matched[0] ?? { a: panes.a.choice.value, b: panes.b.choice.value });
      new ResizeObserver(drawRibbons).observe(gutter);
    },
  };
}
