// The class as last heard from the server, and the details fetched since.

import { get } from "./api.js";

/** @type {Class} */
export let course;

/** @type {Map<string, number>} */
let positions = new Map();

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

export async function reload() {
  course = await get("class");
  positions = new Map(course.students.map((student, index) => [student.id, index]));
  forget();
}

/** @type {(id: string) => number} */
export const positionOf = (id) => positions.get(id) ?? -1;

/** @type {(id: string) => Standing | undefined} */
export const studentWith = (id) => course.students[positionOf(id)];

/** @type {(rows: Standing[]) => void} */
export function update(rows) {
  for (const row of rows) {
    const position = positions.get(row.id);
    if (position !== undefined) course.students[position] = row;
  }
}

/** Makes the next look at any detail ask the server again. */
export const forget = () => fetched.clear();

/** @type {(route: string, id: string) => Promise<any>} */
function remembered(route, id) {
  const name = `${route}/${id}`;
  const answer = fetched.get(name) ?? get(route, { id });
  fetched.set(name, answer);
  answer.catch(() => fetched.delete(name));
  return answer;
}

/** @type {(id: string) => Promise<Student>} */
export async function details(id) {
  /** @type {Student} */
  const student = await remembered("student", id);
  if (student.outline !== course.outline) {
    await reload();
    throw new Error("The class was graded again with other lines. Choose a tab to go on.");
  }
  update([student.standing]);
  return student;
}

/** @type {(id: string) => Promise<FileView[]>} */
export const files = (id) => remembered("files", id);

/** @type {(line: Line) => Promise<string[]>} */
export const comments = (line) => remembered("comments", line.id);

/** @type {() => Promise<Annotation[]>} */
export const annotations = () => remembered("annotations", "");

/** @type {(student: Standing, line: Line) => Cell} */
export const cellOf = (student, line) => student.cells[course.lines.indexOf(line)];

export const myLines = () => course.lines.filter((line) => line.mine);

/** Whether a person has yet to decide it, or should look again. @type {(cell: Cell) => boolean} */
export const isOpen = (cell) => cell.points === null || Boolean(cell.stale || cell.disputed);

/** How a cell is coloured and named. 24 of 30 is a `fail` to scripts, and no failure to a reader. */
export function toneOf(/** @type {Cell} */ { status, points, unattempted }) {
  if (unattempted) return "not-attempted";
  return status === "fail" && (points ?? 0) > 0 ? "partial" : status;
}

/** @type {(subject?: Subject) => string | undefined} */
export const lineOf = (subject) => (typeof subject === "object" ? subject.line : undefined);

/** The doubts that no open line stands for. @type {(student: Standing) => Doubt[]} */
export const looseDoubts = ({ doubts }) =>
  doubts.filter(({ subject }) => !course.lines.some((line) => line.id === lineOf(subject)));

/** @type {(student: Standing) => boolean} */
export const needsPerson = (student) => openLines(student).length + student.doubts.length > 0;

/** @type {(student: Standing) => Line[]} */
export const openLines = (student) =>
  course.lines.filter((line, index) => line.mine && isOpen(student.cells[index]));
