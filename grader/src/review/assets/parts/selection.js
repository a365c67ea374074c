// Selects lines of a listing, with the mouse or the keyboard.

const STEPS = { ArrowDown: 1, ArrowUp: -1, j: 1, k: -1, PageDown: 10, PageUp: -10 };

/**
 * @param {HTMLElement} box scrolls, and holds the listing
 * @param {() => void} onChange
 */
export function lineSelection(box, onChange) {
  /** Where it began, and the end that moves. @type {{ anchor: number, head: number } | undefined} */
  let ends;
  /** @type {() => HTMLElement[]} */
  const rows = () => Array.from(box.querySelectorAll("[data-line]"));
  const range = () =>
    ends && { first: Math.min(ends.anchor, ends.head), last: Math.max(ends.anchor, ends.head) };

  const paint = () => {
    const { first = 0, last = 0 } = range() ?? {};
    rows().forEach((row, at) => row.classList.toggle("selected", first <= at + 1 && at < last));
  };
  const select = (/** @type {typeof ends} */ chosen) => {
    ends = chosen;
    paint();
    onChange();
    if (ends) rows()[ends.head - 1].scrollIntoView({ block: "nearest" });
  };
  const clear = () => select(undefined);

  /** @type {(event: Event) => number} */
  const lineAt = ({ target }) =>
    Number(/** @type {Element} */ (target).closest("[data-line]")?.getAttribute("data-line"));
  box.addEventListener("mousedown", (event) => {
    const line = lineAt(event);
    if (!line || event.button !== 0) return;
    const wasAlone = ends?.anchor === line && ends.head === line;
    const chosen = { anchor: event.shiftKey && ends ? ends.anchor : line, head: line };
    const drag = (/** @type {Event} */ over) => {
      chosen.head = lineAt(over) || chosen.head;
      paint();
    };
    // What the selection brings up would move the lines under a drag, so it waits for the end.
    const finish = () => {
      box.removeEventListener("mouseover", drag);
      select(wasAlone && chosen.head === line ? undefined : chosen);
    };
    ends = chosen;
    paint();
    box.addEventListener("mouseover", drag);
    addEventListener("mouseup", finish, { once: true });
  });

  /** On the evidence's line if that is in sight, and otherwise in the middle. */
  const begin = () => {
    const { top, bottom } = box.getBoundingClientRect();
    const inSight = rows().filter((row) => {
      const edges = row.getBoundingClientRect();
      return edges.bottom > top && edges.top < bottom;
    });
    const row =
      inSight.find((row) => row.matches(".marked")) ??
      inSight[box.scrollTop === 0 ? 0 : inSight.length >> 1];
    if (row) select({ anchor: Number(row.dataset.line), head: Number(row.dataset.line) });
  };
  /** @type {(key: string, widens: boolean) => void} */
  const move = (key, widens) => {
    if (!ends) return;
    const step = STEPS[/** @type {keyof typeof STEPS} */ (key)];
    const head = Math.min(Math.max(ends.head + step, 1), rows().length);
    select({ anchor: widens ? ends.anchor : head, head });
  };

  const toggle = () => (ends ? clear() : begin());
  const when = () => ends !== undefined;
  /** @type {Shortcut[]} */
  const shortcuts = [
    { keys: ["v"], does: "Select lines of the code, to annotate them", run: toggle },
    {
      keys: Object.keys(STEPS),
      label: "↑ ↓",
      does: "Move the selection",
      run: (key) => move(key, false),
      when,
    },
    {
      keys: ["Shift+ArrowDown", "Shift+ArrowUp", "J", "K"],
      label: "Shift+↑ ↓",
      does: "Widen the selection",
      run: (key) => move(key.length > 1 ? key.replace("Shift+", "") : key.toLowerCase(), true),
      when,
    },
    { keys: ["Escape"], does: "Select nothing", run: clear, when },
  ];
  return { range, toggle, clear, shortcuts };
}
