// Builds elements. Strings become text nodes, so nothing a student wrote is ever read as markup.

/**
 * `h("a.button", { href }, "Open")`. Properties named `aria-*`, `data-*` or `role` are attributes.
 * Children that are booleans or null are left out.
 * @template {string} Name
 * @param {Name} name a tag and its classes, joined by dots
 * @param {Record<string, unknown>} [properties]
 * @param {(Child | Child[])[]} children
 * @returns {ElementOf<Name>}
 */
export function h(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined) continue;
    if (/^(aria-|data-|role$)/.test(key)) element.setAttribute(key, String(value));
    else Object.assign(element, { [key]: value });
  }
  for (const child of children.flat()) {
    if (child === null || child === undefined || typeof child === "boolean") continue;
    element.append(child instanceof Node ? child : String(child));
  }
  return /** @type {ElementOf<Name>} */ (element);
}

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(tone: string, text: string, title?: string) => HTMLElement} */
export const badge = (tone, text, title) => h(`span.badge.${tone}`, { title }, text);

/** @type {(name: string) => HTMLElement} */
export const key = (name) => h("kbd.key", {}, name);

/** @type {(number: number, noun: string) => string} */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * The items by key, the largest group first.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} keyOf
 * @returns {T[][]}
 */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const name = keyOf(item);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(item);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}
