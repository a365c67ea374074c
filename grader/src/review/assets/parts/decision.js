// The form that decides one line, for one student or for a group.

import { count, h, key } from "../dom.js";
import { draftOf, dropDraft, keepDraft } from "../drafts.js";
import { edit } from "../edits.js";
import { maskAll } from "../names.js";
import { redraw } from "../router.js";
import { busy, isBusy, toast } from "../status.js";
import { pointsIn, pointsInput } from "./dialog.js";

const COMMENTS_OFFERED = 5;

/**
 * @typedef {object} Question
 * @property {string} name tells this question's draft from others'
 * @property {Line} line
 * @property {() => Standing[]} students
 * @property {number | null} points to start from: the standing points or the proposal
 * @property {boolean} passes to start from, on a line worth nothing
 * @property {string} comment
 * @property {string[]} earlier comments to reuse
 * @property {() => Promise<unknown>} moveOn
 */

/** @type {(question: Question) => { node: HTMLElement, shortcuts: Shortcut[], keep(change: Draft): void }} */
export function decisionForm(question) {
  const { name, line, earlier } = question;
  const draft = draftOf(name);
  const discard = h(
    "button.quiet",
    { id: "discard", type: "button", hidden: Object.keys(draft).length === 0 },
    "Discard the draft",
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
  const bands = bandTable(line, (chosen) => setPoints(String(chosen)));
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

  const comment = commentBox(draft.comment ?? question.comment, (text) => keep({ comment: text }));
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
    comment.node,
    offers.length > 0 && h("div.chips", {}, key("r"), offers),
    h(
      "div.actions",
      {},
      points,
      h("span.faint.grow", {}, `of ${line.points}`),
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
    {
      keys: ["c"],
      does: "Write a comment (Shift+Enter for a new line)",
      run: () => comment.node.focus(),
    },
    { keys: ["r"], does: "Reuse the next earlier comment", run: nextComment },
  ];
  return { node, shortcuts, keep };
}

/**
 * Hidden names show only while the comment is being written, and are never saved masked.
 * @param {string} text
 * @param {(text: string) => void} onChange
 */
function commentBox(text, onChange) {
  const show = () => {
    const shown = document.activeElement === node ? text : maskAll(text);
    if (node.value !== shown) node.value = shown;
  };
  const set = (/** @type {string} */ written) => {
    text = written;
    onChange(text);
    show();
  };
  /** @type {HTMLTextAreaElement} */
  const node = h("textarea", {
    id: "comment",
    rows: 2,
    placeholder: "Comment for the student (c)",
    "aria-label": "Comment",
    onfocus: show,
    onblur: show,
    oninput: () => set(node.value),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      node.form?.requestSubmit();
    },
  });
  show();
  return { node, set, text: () => text };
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
  const rows = line.bands.map(({ name, from, to, description }, index) => {
    const range = line.weight === 1 ? "" : ` ${from}–${to} × ${line.weight}`;
    const choices = line.choices[index];
    const buttons = choices.map(button);
    const words = [h("strong", {}, name), h("span.faint", {}, range), h("p", {}, description)];
    return {
      choices,
      buttons,
      node: h("div.band", {}, h("div", {}, words), h("div", {}, buttons)),
    };
  });
  return {
    node:
      rows.length > 0
        ? h(
            "div.bands",
            {},
            rows.map((row) => row.node),
          )
        : null,
    show(points) {
      for (const { choices, buttons, node } of rows) {
        node.classList.toggle("current", points >= choices[0] && points <= Math.max(...choices));
        buttons.forEach((one, at) => one.setAttribute("aria-pressed", `${choices[at] === points}`));
      }
    },
  };
}
