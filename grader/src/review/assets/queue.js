// The order in which the lines that need a person come up.

import { handleOf } from "./names.js";
import { rollWith } from "./roll.js";
import { link } from "./router.js";
import { course, isOpen } from "./store.js";

/** Judging one line for everyone keeps a standard steady; reading one student saves rereading. */
export const order = { byLine: false };

/** @type {(student: Standing, line?: Line) => string} */
export const studentLink = (student, line) =>
  link("student", handleOf(student), ...(line ? [line.id] : []));

/**
 * The address of the next open line in the roll after this one, going round to the start.
 * @param {Standing} [student]
 * @param {Line} [line]
 * @returns {string | undefined}
 */
export function nextOpen(student, line) {
  const [{ students }, { lines }] = [rollWith(student), course];
  const size = students.length * lines.length;
  let here = -1;
  if (student && line) {
    const [s, l] = [students.findIndex(({ id }) => id === student.id), lines.indexOf(line)];
    here = order.byLine ? l * students.length + s : s * lines.length + l;
  }
  for (let step = 1; step <= size; step += 1) {
    const at = (here + step) % size;
    const [s, l] = order.byLine
      ? [at % students.length, Math.floor(at / students.length)]
      : [Math.floor(at / lines.length), at % lines.length];
    if (lines[l].mine && isOpen(students[s].cells[l])) return studentLink(students[s], lines[l]);
  }
}
