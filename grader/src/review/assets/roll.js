// Whom the reviewer is going through: the table of students as they left it, or else everyone.

import { course, studentWith } from "./store.js";

const KEY = `${location.pathname}roll`;

/**
 * It is kept as it was listed, so that a student who no longer needs a person keeps their place.
 * @type {(students: Standing[], address: string) => void}
 */
export function keepRoll(students, address) {
  sessionStorage.setItem(KEY, JSON.stringify({ ids: students.map(({ id }) => id), address }));
}

export const dropRoll = () => sessionStorage.removeItem(KEY);

/**
 * `address` is that of the table, if it leaves anyone out.
 * @type {(student?: Standing) => { students: Standing[], address?: string }}
 */
export function rollWith(student) {
  /** @type {{ ids: string[], address: string } | null} */
  const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  if (!kept || !student || !kept.ids.includes(student.id)) return { students: course.students };
  const students = kept.ids.flatMap((id) => studentWith(id) ?? []);
  return { students, address: students.length < course.students.length ? kept.address : undefined };
}
