// What the routes in ../api send, and what a view is. For editors and `tsc`; browsers never load it.

type Status = "pass" | "fail" | "pending" | "error";

interface Class {
  title: string;
  max: number;
  person: string;
  part: string | null;
  is_share: boolean;
  outline: string;
  lines: Line[];
  students: Standing[];
  doubts: Doubt[];
}

/** One of these keys, or a word such as "hold" or "correction". */
type Subject =
  | string
  | {
      line?: string;
      adjustment?: string;
      pair?: string;
      annotation?: string;
      pin?: { annotation: string };
      wording?: { program: string; text: string };
    };

interface Doubt {
  subject: Subject;
  what: string;
  sides: string[];
}

/** One of the gradebook's `Edit`s. */
interface Edit extends Record<string, unknown> {
  edit: string;
  line?: string;
  subject?: Subject;
}

interface Saved {
  students?: Standing[];
  changed: number;
  undone?: Change[];
}

/** `ticks` has those whom the reviewer ticked or unticked, by id. */
interface Draft {
  points?: string;
  comment?: string;
  passes?: boolean;
  ticks?: Record<string, boolean>;
}

interface Wording {
  handle: string;
  stamp: string;
  program: string;
  text: string;
  label: string;
  situations: { situation: string; label: string; expected: number }[];
  students: number;
  lines: number;
  uses: { student: string; line: string }[];
  by: string | null;
  means: string | null;
  sides: string[];
}

interface Line {
  id: string;
  title: string;
  section: string | null;
  kind: "run" | "source" | "judgement";
  points: number;
  extra_credit: boolean;
  weight: number;
  bands: { name: string; from: number; to: number; description: string }[];
  choices: number[][];
  mine: boolean;
}

interface Standing {
  id: string;
  handle: string;
  label: string;
  late: boolean;
  held: string | null;
  corrected: boolean;
  score: number;
  likely: number;
  cells: Cell[];
  doubts: Doubt[];
  stamp: string;
}

interface Cell {
  status: Status;
  points: number | null;
  proposed?: number;
  by?: string;
  stale?: boolean;
  disputed?: boolean;
  unread?: boolean;
  unattempted?: boolean;
  stamp: string;
  reason?: string;
  fault?: string;
  evidence?: string;
}

type Cause = "person" | "correction" | "lateness" | "annotation";

interface AnnotationTerms {
  text: string;
  deduction: number;
  line: string | null;
  key: number | null;
}

interface Annotation extends AnnotationTerms {
  id: string;
  label: string;
  students: string[];
  sides: string[];
  stamp: string;
}

interface FilePassage {
  file: string;
  first: number;
  last: number;
}

interface Pinned extends FilePassage {
  id: string;
  deduction: number;
  line: string | null;
  taken: number;
  stale: boolean;
}

interface Student {
  standing: Standing;
  outline: string;
  notes: string[];
  adjustments: { points: number; reason: string; by: string; cause: Cause }[];
  annotations: Pinned[];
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
  pictures: { own: Picture[]; reference: Picture[] } | null;
}

interface Picture {
  description: string;
  source: string | null;
  gap: string | null;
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
  is_utf8: boolean;
  lines: [kind: string, text: string][][];
}

interface Change {
  at: string;
  by: string;
  student: string;
  subject: Subject;
  what: string;
}

/** Hides a student's name in their text, when names are hidden. */
type Mask = (text: string) => string;

/** Text to edit, with stand-ins for hidden names, and the way back. */
interface Veiled {
  shown: string;
  restore(edited: string): string;
}

/** `keys` lists the values of `KeyboardEvent.key` that run it; `label` is how help shows them. */
interface Shortcut {
  keys: string[];
  label?: string;
  does: string;
  /** It saves something, so it is never run on a view that was not yet shown. */
  decides?: boolean;
  /** It holds only while lines of code are selected, and then outranks others on its keys. */
  when?(): boolean;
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
  stamp: string | null;
}

type Side = "a" | "b";

interface Pair extends Record<Side, string> {
  score: number;
  stands_out: boolean;
  too_short: boolean;
  seen: boolean;
  handle: string;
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
