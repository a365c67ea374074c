// What has been typed or ticked and not yet saved. It outlasts looking elsewhere, and a reload.

/** The path tells this review from another that had the same port. */
const keyOf = (/** @type {string} */ name) => `${location.pathname}${name}`;

/** @type {(name: string) => Draft} */
export const draftOf = (name) => JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "{}");

/** @type {(name: string, change: Draft) => void} */
export function keepDraft(name, change) {
  sessionStorage.setItem(keyOf(name), JSON.stringify({ ...draftOf(name), ...change }));
}

/** @type {(name: string) => void} */
export const dropDraft = (name) => sessionStorage.removeItem(keyOf(name));
