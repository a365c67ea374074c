// What the routes in ../api send, and what a view is. For editors and `tsc`; browsers never load it.

type Status = "pass" | "fail" | "pending" | "error";

interface Class {
  title: string;
  max: number;
  person: string;
  part: string | null;
  lines: Line[];
  students: Standing[];
  doubts: { student: string; what: string }[];
}

interface Line {
  id: string;
  title: string;
  section: string | null;
  points: number;
  extra_credit: boolean;
  weight: number;
  bands: { name: string; from: number; to: number; description: string }[];
  choices: number[][];
  mine: boolean;
}

interface Standing {
  id: string;
  label: string;
  late: boolean;
  held: string | null;
  corrected: boolean;
  score: number;
  cells: Cell[];
}

interface Cell {
  status: Status;
  points: number | null;
  proposed?: number;
  by?: string;
  stale?: boolean;
  unattempted?: boolean;
  reason?: string;
  fault?: string;
  evidence?: string;
}

interface Student {
  standing: Standing;
  notes: string[];
  adjustments: { points: number; reason: string; by: string }[];
  correction: string | null;
  verdicts: Verdict[];
}

interface Verdict {
  line: string;
  reason: string | null;
  comment: string | null;
  notes: string[];
  exhibits: (({ kind: "run" } & Run) | ({ kind: "source" } & Source))[];
}

interface Run {
  command: string;
  statements: string[];
  setting: string | null;
  turns: { shown: string; typed: string | null }[];
  expected: string | null;
  diff: string | null;
  ending: string | null;
  frames: Source[];
  details: string | null;
  hidden: boolean;
}

interface Source {
  file: string;
  line: number;
  code: string;
  remark: string;
}

interface FileView {
  path: string;
  label: string;
  text: string | null;
  lines: [kind: string, text: string][][];
}

interface Change {
  at: string;
  by: string;
  student: string;
  what: string;
}

/** Hides a student's name in their text, when names are hidden. */
type Mask = (text: string) => string;

/** `keys` lists the values of `KeyboardEvent.key` that run it; `label` is how help shows them. */
interface Shortcut {
  keys: string[];
  label?: string;
  does: string;
  run(key: string): unknown;
}

interface Page {
  node: HTMLElement;
  shortcuts?: Shortcut[];
  /** Called once the node is in the document. */
  shown?(): void;
}

/** Answers `#/path/param/param`. With a `tab`, it is in the bar, and `key` goes to it. */
interface View {
  path: string;
  tab?: { title: string; key: string };
  render(params: string[]): Page | Promise<Page>;
}

interface Similar {
  compared: number;
  standing_out: number;
  pairs: Pair[];
  groups: string[][];
  notes: { submissions: string[]; text: string }[];
  authors: Record<string, Author>;
}

interface Author {
  id: string;
  label: string;
  held: string | null;
  outside: boolean;
}

type Side = "a" | "b";

interface Pair extends Record<Side, string> {
  score: number;
  stands_out: boolean;
  too_short: boolean;
  seen: boolean;
}

interface OpenedPair extends Record<Side, FileView[]> {
  pair: { evidence: { files: FilePair[]; findings: Finding[] } };
}

interface FilePair extends Record<Side, string> {
  passages: Passage[];
}

type Passage = Record<Side, [first: number, last: number]>;

interface Finding extends Record<Side, Place | null> {
  clue: string;
  text: string;
  usual?: string;
  others: number;
}

interface Place {
  file: string;
  line: number;
}

/** What `h` puts inside an element. */
type Child = Node | string | number | boolean | null | undefined;

/** The kind of element that `h` builds from a tag and its classes, such as "a.button". */
type ElementOf<Name extends string> = Name extends `${infer Tag}.${string}`
  ? ElementOf<Tag>
  : Name extends keyof HTMLElementTagNameMap
    ? HTMLElementTagNameMap[Name]
    : HTMLElement;
