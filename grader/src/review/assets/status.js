// Tells the reviewer that the page is working, and how the work went.

import { byId } from "./dom.js";

const TOAST_MS = 4000;

let jobs = 0;
let fading = 0;
let failed = false;

/** @type {(failed: boolean) => void} */
let onIdle = () => {};

/** Hears when the last job has ended, and whether any failed. @type {(listener: typeof onIdle) => void} */
export function whenIdle(listener) {
  onIdle = listener;
}

/** While it is, keys wait and buttons do nothing, so that nobody decides what they have not yet seen. */
export const isBusy = () => jobs > 0;

/**
 * Runs a job, and shows its failure until the next message.
 * @param {() => unknown} job
 */
export async function busy(job) {
  if (!isBusy()) failed = false;
  jobs += 1;
  document.body.setAttribute("aria-busy", "true");
  try {
    await job();
  } catch (error) {
    failed = true;
    toast(messageOf(error), true);
  } finally {
    jobs -= 1;
    document.body.setAttribute("aria-busy", String(isBusy()));
    if (!isBusy()) onIdle(failed);
  }
}

/** @type {(message: string, isFailure?: boolean) => void} */
export function toast(message, isFailure = false) {
  const element = byId("toast");
  element.textContent = message;
  element.className = isFailure ? "shown failed" : "shown";
  element.onclick = () => (element.className = "");
  clearTimeout(fading);
  if (!isFailure) fading = setTimeout(() => (element.className = ""), TOAST_MS);
}

/** @type {(error: unknown) => string} */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
