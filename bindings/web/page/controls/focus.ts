/** For a button that is about to vanish: the keyboard goes on from the top of the part, not of the page. */
export function keepFocus(): void {
  document.querySelector("main")?.focus();
}
