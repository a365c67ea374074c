// The form that decides one line, for one student or for a group.

import { count, h, key } from "../dom.js";
import { draftOf, dropDraft, keepDraft } from "../drafts.js";
import { edit } from "../edits.js";
import { maskAll, veilAll } from "../names.js";
import { redraw } from "../router.js";
import { busy, isBusy, toast } from "../status.js";
import { pointsIn, pointsInput } from "./dialog.js";
import { submitOnEnter, veiled } from "./fields.js";

const COMMENTS_OFFERED = 4;

/**
 * @typedef {object} Question
 * @property {string} name tells this question's draft from others'
 * @property {Line} line
 * @property {() => Standing[]} students
 * @property {number | null} points to start from: the standing points or the proposal
 * @property {boolean} passes to start from, on a line worth nothing
 * @property {string} comment
 * @property {string[]} earlier comments to reuse
 * @property {number} [deducted] by annotations for this line, besides what is decided here
 * @property {() => Promise<unknown>} moveOn
 */

/** @type {(question: Question) => { node: HTMLElement, shortcuts: Shortcut[], keep(change: Draft): void }} */
export function decisionForm(question) {
  const { name, line, earlier, deducted = 0 } = question;
  const draft = draftOf(name);
  const discard = h(
    "button.quiet",
    { id: "discard", type: "button", hidden: Object.keys(draft).length === 0 },
    "Discard",
  );
  discard.onclick = () => {
    dropDraft(name);
    busy(redraw);
  };
  const keep = (/** @type {Draft} */ change) => {
    keepDraft(name, change);
    discard.hidden = false;
  };

  const points = pointsInput("points", draft.points ?? String(question.points ?? ""));
  points.setAttribute("aria-label", "Points");
  const bands = bandTable(line, (chosen) => {
    setPoints(String(chosen));
    // A band that was reached by Tab would otherwise take the next Enter too.
    if (document.activeElement?.closest(".band")) points.focus();
  });
  const checkPoints = () => {
    const fits = !(pointsIn(points) < 0 || pointsIn(points) > line.points);
    points.setCustomValidity(fits ? "" : `This line takes 0 to ${count(line.points, "point")}.`);
    bands.show(points.value === "" ? NaN : pointsIn(points));
  };
  const setPoints = (/** @type {string} */ text) => {
    if (points.value !== text) points.value = text;
    keep({ points: text });
    checkPoints();
  };
  points.oninput = () => setPoints(points.value);
  checkPoints();

  const isWorthless = line.points === 0;
  const passes = h("input", { id: "passes", type: "checkbox" });
  passes.checked = draft.passes ?? question.passes;
  passes.onchange = () => keep({ passes: passes.checked });

  const box = h("textarea", {
    id: "comment",
    rows: 1,
    placeholder: "Comment for the student (c)",
    "aria-label": "Comment",
  });
  submitOnEnter(box);
  const comment = veiled(box, draft.comment ?? question.comment, veilAll, (text) =>
    keep({ comment: text }),
  );
  const save = async () => {
    if (!node.reportValidity()) return;
    const fails = isWorthless ? !passes.checked : null;
    await decide(question, { points: pointsIn(points), comment: comment.text(), fails });
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!isBusy()) busy(save);
  };
  const offers = earlier.slice(0, COMMENTS_OFFERED).map((text) => {
    const [title, onclick] = [maskAll(text), () => comment.set(text)];
    return h("button.chip", { type: "button", title, onclick }, title);
  });
  /** @type {HTMLFormElement} */
  const node = h(
    "form.decision",
    { onsubmit },
    bands.node,
    box,
    offers.length > 0 && h("div.chips.earlier", {}, key("r"), offers),
    h(
      "div.actions",
      {},
      points,
      h("span.faint.grow", {}, `of ${line.points}`, deducted > 0 && `, then −${deducted} annotated`),
      isWorthless && h("label.actions", {}, passes, "Passed"),
      discard,
      h("button.primary", { id: "save" }, "Save and move on", key("a")),
    ),
  );

  const typePoints = (/** @type {string} */ first) => {
    setPoints(first);
    points.focus();
  };
  const fill = () => (isWorthless ? passes.click() : setPoints(String(line.points)));
  const nextComment = () => comment.set([...earlier, ""][earlier.indexOf(comment.text()) + 1]);
  const shortcuts = [
    { keys: ["a", "Enter"], does: "Accept the points shown, and move on", run: save, decides: true },
    { keys: [..."0123456789.,"], label: "0–9 .", does: "Type other points", run: typePoints },
    { keys: ["f"], does: isWorthless ? "Tick or untick Passed" : "Fill in full points", run: fill },
    { keys: ["c"], does: "Write a comment (Shift+Enter for a new line)", run: () => box.focus() },
    { keys: ["r"], does: "Reuse the next earlier comment", run: nextComment },
  ];
  return { node, shortcuts, keep };
}

/** @type {(question: Question, terms: { points: number, comment: string, fails: boolean | null }) => Promise<unknown>} */
async function decide({ name, line, students, moveOn }, terms) {
  const chosen = students();
  if (chosen.length === 0) return toast("Tick at least one student.");
  const what = `${terms.points}/${line.points} on ${line.id}`;
  await edit(chosen, { edit: "decide", line: line.id, ...terms }, what);
  dropDraft(name);
  return moveOn();
}

/** @type {(line: Line, choose: (points: number) => void) => { node: HTMLElement | null, show(points: number): void }} */
function bandTable(line, choose) {
  /** @type {(points: number) => HTMLButtonElement} */
  const button = (points) =>
    h("button", { type: "button", value: points, onclick: () => choose(points) }, points);
  const bands = line.bands.map(({ name, from, to, description }, index) => {
    const range = `${from}–${to}${line.weight === 1 ? "" : ` × ${line.weight}`}`;
    const choices = line.choices[index];
    const buttons = choices.map(button);
    return {
      choices,
      buttons,
      node: h("div.band", {}, h("strong", {}, name), h("div", {}, buttons)),
      words: h("p", {}, description, h("span.faint", {}, ` (${range})`)),
    };
  });
  // One description is shown at a time, which leaves the height to the evidence.
  const describe = (/** @type {(typeof bands)[0] | undefined} */ pointed) => {
    const band = pointed ?? bands.find(({ node }) => node.matches(".current"));
    for (const { words } of bands) words.classList.toggle("shown", words === band?.words);
  };
  for (const band of bands) {
    band.node.onmouseenter = () => describe(band);
    band.node.onmouseleave = () => describe(undefined);
  }
  const [strip, words] = [bands.map(({ node }) => node), bands.map(({ words }) => words)];
  return {
    node: bands.length > 0 ? h("div.bands", {}, strip, h("div.descriptions", {}, words)) : null,
    show(points) {
      for (const { choices, buttons, node } of bands) {
        node.classList.toggle("current", points >= choices[0] && points <= Math.max(...choices));
        buttons.forEach((one, at) => one.setAttribute("aria-pressed", `${choices[at] === points}`));
      }
      describe(undefined);
    },
  };
}
