// A student's pictures beside the reference's. They are only ever images, in which nothing runs.

import { h } from "../dom.js";

/** @type {(both: { own: Picture[], reference: Picture[] }) => HTMLElement} */
export const pictures = ({ own, reference }) =>
  h("div.pictures", {}, side("The student's", own), side("The reference's", reference));

/** @type {(title: string, all: Picture[]) => HTMLElement} */
const side = (title, all) =>
  h(
    "figure",
    {},
    h("figcaption.faint", {}, title),
    all.length === 0 && h("p.quote", {}, "No picture"),
    all.flatMap(({ description, source, gap }) => [
      source && h("img", { src: source, alt: description }),
      gap && h("p.faint", {}, gap),
    ]),
  );
