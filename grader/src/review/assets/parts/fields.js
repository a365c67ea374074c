// Text fields that keep names hidden, save on Enter, or indent on Tab.

/**
 * Shows `text` with a stand-in for each hidden name, and gives it back with the names in place.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} text
 * @param {(text: string) => Veiled} veil
 * @param {(text: string) => void} [onChange]
 */
export function veiled(field, text, veil, onChange = () => {}) {
  let current = veil(text);
  field.value = current.shown;
  const read = () => current.restore(field.value);
  const show = (/** @type {string} */ written) => {
    current = veil(written);
    if (field.value !== current.shown) field.value = current.shown;
  };
  field.addEventListener("input", () => onChange(read()));
  field.addEventListener("blur", () => show(read()));
  return {
    text: read,
    set(/** @type {string} */ written) {
      show(written);
      onChange(written);
    },
  };
}

/** Shift+Enter still starts a new line. @type {(field: HTMLTextAreaElement) => void} */
export function submitOnEnter(field) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
}

/**
 * Tab indents as the file does, and Shift+Tab takes that back. Escape is then the way out.
 * @type {(editor: HTMLTextAreaElement, next: HTMLElement) => void}
 */
export function indentOnTab(editor, next) {
  const unit = /^(\t| {2,8})(?=\S)/m.exec(editor.value)?.[1] ?? "    ";
  editor.addEventListener("keydown", (event) => {
    if (event.isComposing || !["Tab", "Escape"].includes(event.key)) return;
    event.preventDefault();
    if (event.key === "Escape") return next.focus();
    const { value, selectionStart: from, selectionEnd: to } = editor;
    if (from === to && !event.shiftKey) return insert(editor, unit);
    const start = value.slice(0, from).lastIndexOf("\n") + 1;
    const end = `${value}\n`.indexOf("\n", Math.max(from, to - 1));
    const lines = value.slice(start, end);
    const moved = event.shiftKey
      ? lines.replace(new RegExp(`^(\t| {1,${unit.length}})`, "gm"), "")
      : lines.replace(/^(?=.)/gm, unit);
    if (moved === lines) return;
    editor.setSelectionRange(start, end);
    insert(editor, moved);
    const caret = Math.max(start, from + moved.length - lines.length);
    if (from === to) editor.setSelectionRange(caret, caret);
    else editor.setSelectionRange(start, start + moved.length);
  });
}

/** Only `execCommand` leaves the change to Ctrl+Z. @type {(field: HTMLTextAreaElement, text: string) => void} */
function insert(field, text) {
  if (document.execCommand("insertText", false, text)) return;
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input"));
}
