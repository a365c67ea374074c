// What students are called on the page. Hiding names guards against bias; it is no secrecy.

import { grouped } from "./dom.js";
import { folded, masker, veil } from "./masker.js";
import { course, positionOf, studentWith } from "./store.js";

const SETTING = "hide-names";

/** Every tab of the review shares the setting. */
export const namesHidden = () => localStorage.getItem(SETTING) === "yes";

export const toggleNames = () => localStorage.setItem(SETTING, namesHidden() ? "no" : "yes");

/** @type {WeakMap<Class, Set<string>>} */
const namesakes = new WeakMap();

/** @type {(student: Standing) => boolean} */
function hasNamesake({ id }) {
  if (!namesakes.has(course)) {
    const alike = grouped(course.students, ({ label }) => folded(label));
    const students = alike.filter((group) => group.length > 1).flat();
    namesakes.set(course, new Set(students.map(({ id }) => id)));
  }
  return namesakes.get(course)?.has(id) ?? false;
}

/** @type {(id: string) => string} */
export function nameOf(id) {
  const student = studentWith(id);
  if (namesHidden()) return student ? `Student ${positionOf(id) + 1}` : "Another student";
  if (!student) return id;
  return hasNamesake(student) ? `${student.label} (${id})` : student.label;
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Hidden names go by their numbers. @type {(a: Standing, b: Standing) => number} */
export const byName = (a, b) =>
  namesHidden() ? positionOf(a.id) - positionOf(b.id) : collator.compare(a.label, b.label);

/** Stands for a student in an address, where an id might give the name away. */
export const handleOf = (/** @type {Standing} */ { id, handle }) => (namesHidden() ? handle : id);

/** @type {(handle: string) => Standing | undefined} */
export const studentAt = (handle) =>
  studentWith(handle) ?? course.students.find((student) => student.handle === handle);

/** For one student's own text. @type {(student: { id: string, label: string }) => Mask} */
export const maskFor = ({ id, label }) => (namesHidden() ? masker([id, label]) : (text) => text);

/** @type {WeakMap<Class, Mask>} */
const classMasks = new WeakMap();

/** For what reviewers wrote, which may name anyone. @type {Mask} */
export function maskAll(text) {
  if (!namesHidden()) return text;
  const mask = classMasks.get(course) ?? masker(namesOf(course.students));
  classMasks.set(course, mask);
  return mask(text);
}

/** @type {(students: Standing[]) => string[]} */
const namesOf = (students) => students.flatMap(({ id, label }) => [id, label]);

/** @type {(students: Standing[]) => (text: string) => Veiled} */
export const veilFor = (students) => (text) =>
  namesHidden() ? veil(namesOf(students), text) : { shown: text, restore: (edited) => edited };

/** @type {(text: string) => Veiled} */
export const veilAll = (text) => veilFor(course.students)(text);
