// Evidence: a dialogue as a terminal would show it, an excerpt of source, a diff.

import { badge, h } from "../dom.js";
import { pictures } from "./pictures.js";

/** @type {(verdict: Verdict, mask: Mask) => HTMLElement[]} */
export const exhibits = (verdict, mask) => [
  ...verdict.exhibits.map((one) =>
    h("div.exhibit", {}, one.kind === "run" ? run(one, mask) : source(one, mask)),
  ),
  ...verdict.notes.map((note) => h("p.prose.faint", {}, mask(note))),
];

/** @type {(text: string) => HTMLElement} */
export function diff(text) {
  const line = (/** @type {string} */ one) =>
    /^[+-]/.test(one) ? h(one[0] === "+" ? "ins" : "del", {}, one) : `${one}\n`;
  return h("pre.quote", {}, text.trimEnd().split("\n").map(line));
}

/** @type {(run: Run, mask: Mask) => Child[]} */
function run(
  { command, setting, turns, expected, ending, frames, details, hidden, ...more },
  mask,
) {
  const dialogue = turns.flatMap(({ shown, typed }) =>
    typed === null ? [mask(shown)] : [mask(shown), h("kbd", {}, typed), "\n"],
  );
  const call = more.statements.map((line) => `>>> ${line}\n`).join("");
  const wanted = more.diff ? diff(mask(more.diff)) : expected && h("pre.quote", {}, expected);
  return [
    hidden && h("p", {}, badge("neutral", "hidden from students")),
    more.pictures && pictures(more.pictures),
    setting && h("p.faint.prose", {}, `With: ${setting}`),
    h("pre.screen", {}, h("span.aside", {}, `$ ${mask(command)}\n${call}`), dialogue),
    ending && h("p", {}, mask(ending)),
    details && h("pre.quote", {}, mask(details)),
    ...frames.flatMap((frame) => source(frame, mask)),
    wanted && h("p.faint", {}, "Expected"),
    wanted,
  ];
}

/** @type {(source: Source, mask: Mask) => Child[]} */
const source = ({ file, line, code, remark }, mask) => [
  h("p", {}, h("span.faint", {}, `${mask(file)}, line ${line}`), remark && `: ${mask(remark)}`),
  code && h("pre.quote", {}, mask(code)),
];
