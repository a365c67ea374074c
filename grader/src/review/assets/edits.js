// Saves changes at once, and takes them back. Each goes with the stamps of what was on screen.

import { get, post } from "./api.js";
import { count } from "./dom.js";
import { nameOf } from "./names.js";
import { studentLink } from "./queue.js";
import { go, link, redraw } from "./router.js";
import { toast } from "./status.js";
import { cellOf, course, forget, lineOf, reload, studentWith, update } from "./store.js";

/**
 * One step of undo. A refusal is thrown, once the page shows what the gradebook now holds.
 * @param {string} route
 * @param {object} body
 * @param {string} what completes "Saved ..."
 */
export async function save(route, body, what) {
  /** @type {Saved} */
  const saved = await post(route, body).catch(async (refusal) => {
    await reload();
    await redraw();
    throw refusal;
  });
  await take(saved);
  toast(saved.changed > 0 ? `Saved ${what}.` : "It was so already: nothing changed.");
}

/**
 * @param {Standing[]} students as they were when the view was drawn
 * @param {Edit} edit
 * @param {string} what
 */
export function edit(students, edit, what) {
  const id = edit.line ?? lineOf(edit.subject);
  const line = course.lines.find((line) => line.id === id);
  // A line that the rubric has lost has no cell, and nothing to show.
  const stamps = students.flatMap((student) =>
    id === undefined || line ? [[student.id, (line ? cellOf(student, line) : student).stamp]] : [],
  );
  const ids = students.map((student) => student.id);
  const body = { students: ids, edit, shown: Object.fromEntries(stamps) };
  return save("edit", body, `${what} for ${whom(ids)}`);
}

/** @type {(direction: "undo" | "redo") => Promise<void>} */
export async function reverse(direction) {
  /** @type {Saved} */
  const saved = await post(direction);
  const { undone = [] } = saved;
  if (undone.length === 0) {
    return toast(`You have nothing to ${direction} here, or someone has changed it since.`);
  }
  await take(saved);
  await go(await placeOf(undone));
  const ids = studentsIn(undone);
  const line = lineOf(undone[0].subject);
  const isOneLine = line && undone.every(({ subject }) => lineOf(subject) === line);
  const what = `${isOneLine ? `on ${line} ` : ""}for ${ids.length === 0 ? "everyone" : whom(ids)}`;
  toast(direction === "undo" ? `Undone ${what}. Shift+U redoes it.` : `Redone ${what}.`);
}

/** What is said of the whole class names no students. @type {(saved: Saved) => Promise<void>} */
async function take({ students = [] }) {
  forget();
  if (students.length > 0) update(students);
  else await reload();
}

/** The address that shows these changes. @type {(changes: Change[]) => Promise<string>} */
async function placeOf(changes) {
  const [{ student: id, subject }] = changes;
  const { wording, pair: other, annotation, pin } = typeof subject === "string" ? {} : subject;
  if (annotation || pin) {
    const [only, ...more] = studentsIn(changes).map(studentWith);
    if (!only || more.length > 0) return link("annotations");
    return location.hash.startsWith(`${studentLink(only)}/`) ? location.hash : studentLink(only);
  }
  if (wording) {
    /** @type {Wording[]} */
    const all = await get("wordings");
    const found = all.find((it) => it.program === wording.program && it.text === wording.text);
    return link("wordings", found?.handle ?? "");
  }
  const student = studentWith(id);
  if (other !== undefined || !student) {
    /** @type {Similar} */
    const { pairs } = await get("similar");
    const sides = other === undefined ? [id] : [id, other];
    const found = pairs.find(({ a, b }) => sides.every((side) => side === a || side === b));
    return link("similar", found?.handle ?? "");
  }
  const line = course.lines.find((line) => line.id === lineOf(subject));
  if (changes.length === 1) return studentLink(student, line);
  const faults = changes.map((change) => {
    const one = studentWith(change.student);
    return one && line && lineOf(change.subject) === line.id && cellOf(one, line).fault;
  });
  const [fault, ...others] = new Set(faults);
  return line && fault && others.length === 0 ? link("faults", line.id, fault) : link("history");
}

/** @type {(changes: Change[]) => string[]} */
const studentsIn = (changes) => [...new Set(changes.map(({ student }) => student))].filter(Boolean);

/** @type {(ids: string[]) => string} */
const whom = (ids) => (ids.length === 1 ? nameOf(ids[0]) : count(ids.length, "student"));
