// The pane with a student's files, in which lines are annotated and a copy is corrected.

import { h, key } from "../dom.js";
import { maskFor } from "../names.js";
import { correct } from "./amend.js";
import { writeAnnotation } from "./annotation.js";
import { fileFor, listing, mainFile, marksIn } from "./code.js";
import { palette, showPins } from "./pins.js";
import { lineSelection } from "./selection.js";

/** Where the reviewer was reading, so that a save or the next line does not lose their place. */
let reading = { student: "", line: "", path: "", scroll: 0 };

/**
 * @param {Student} student
 * @param {FileView[]} sources
 * @param {Line} line that is being judged
 * @param {Verdict} verdict
 * @param {Annotation[]} annotations
 * @returns {Required<Page>}
 */
export function sourcePane(student, sources, line, verdict, annotations) {
  if (sources.length === 0) {
    return { node: h("p.pane.empty", {}, "No files were handed in."), shortcuts: [], shown() {} };
  }
  const { standing } = student;
  const mask = maskFor(standing);
  if (reading.student !== standing.id) {
    reading = { student: standing.id, line: "", path: "", scroll: 0 };
  }
  const staysPut = reading.line === line.id;
  reading.line = line.id;
  const open = sources.find(({ path }) => path === reading.path);
  let file = (staysPut && open) || (fileFor(sources, verdict) ?? open ?? mainFile(sources));

  const scroll = h("div.scroll", { onscroll: () => (reading.scroll = scroll.scrollTop) });
  const selection = lineSelection(scroll, () => offers.update());
  const selected = () => {
    const range = selection.range();
    return range && { file: file.path, ...range };
  };
  const write = () => {
    const passage = selected();
    if (!passage) return;
    const lines = file.lines.slice(passage.first - 1, passage.last);
    const code = lines.map((spans) => spans.map(([, text]) => mask(text)).join("")).join("\n");
    writeAnnotation(standing, passage, code, line, annotations);
  };
  const offers = palette(student, annotations, selected, write);

  const tabs = sources.map((one) => {
    const pins = student.annotations.filter(({ file }) => file === one.path).length;
    return h("button.tab", { onclick: () => show(one) }, mask(one.label), pins > 0 && ` (${pins})`);
  });
  const show = (/** @type {FileView} */ chosen) => {
    const isSame = chosen.path === reading.path;
    const place = isSame ? reading.scroll : 0;
    [file, reading.path] = [chosen, chosen.path];
    tabs.forEach((tab, index) => tab.setAttribute("aria-current", String(sources[index] === file)));
    mend.disabled = file.text === null;
    select.disabled = file.lines.length === 0;
    scroll.replaceChildren(listing(file, mask, marksIn(sources, file, verdict)));
    showPins(scroll, student, file, annotations);
    selection.clear();
    scroll.scrollTop = reading.scroll = place;
    if (!isSame || !staysPut) scroll.querySelector(".marked")?.scrollIntoView({ block: "center" });
  };
  const onclick = () => {
    const marked = scroll.querySelector(".marked")?.getAttribute("data-line");
    return correct(student, file, selection.range()?.first ?? Number(marked ?? 1));
  };
  const mend = h("button.quiet", { id: "correct", onclick }, "Correct a copy", key("e"));
  const select = h("button.quiet", { onclick: selection.toggle }, "Annotate", key("v"));
  const turn = (/** @type {string} */ key) =>
    show(
      sources[(sources.indexOf(file) + (key === "]" ? 1 : sources.length - 1)) % sources.length],
    );
  return {
    node: h(
      "section.pane.split.code",
      {},
      h("div.actions.tabs", {}, h("div.files", {}, tabs), h("div", {}, select, mend)),
      scroll,
      offers.node,
    ),
    shortcuts: [
      { keys: ["[", "]"], does: "Previous or next file", run: turn },
      { keys: ["e"], does: "Correct a copy of this file, and regrade it", run: () => mend.click() },
      ...selection.shortcuts,
      ...offers.shortcuts,
    ],
    shown: () => show(file),
  };
}
