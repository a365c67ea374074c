// What students are called on the page. Hiding names guards against bias; it is no secrecy.

import { masker } from "./masker.js";
import { course, studentWith } from "./store.js";

const SETTING = "hide-names";

/** Every tab of the review shares the setting. */
export const namesHidden = () => localStorage.getItem(SETTING) === "yes";

export const toggleNames = () => localStorage.setItem(SETTING, namesHidden() ? "no" : "yes");

/** @type {(id: string) => number} */
const numberOf = (id) => course.students.findIndex((student) => student.id === id) + 1;

/** @type {(id: string) => string} */
export function nameOf(id) {
  const student = studentWith(id);
  if (!namesHidden()) return student?.label ?? id;
  return student ? `Student ${numberOf(id)}` : "Another student";
}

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
  const mask =
    classMasks.get(course) ?? masker(course.students.flatMap(({ id, label }) => [id, label]));
  classMasks.set(course, mask);
  return mask(text);
}
