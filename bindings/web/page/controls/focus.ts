/** For a button that is about to vanish: the keyboard goes on from the top of the part, not of the page. */
export function keepFocus(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

/** For a control that may be far from the board that it has just changed. */
export function showStage(): void {
  requestAnimationFrame(() => document.querySelector(".stage")?.scrollIntoView({ block: "nearest" }));
}
