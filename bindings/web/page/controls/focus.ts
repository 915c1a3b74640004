/** For a button that is about to vanish: the keyboard goes on from the top of the part, not of the page. */
export function keepFocus(): void {
  document.querySelector("main")?.focus({ preventScroll: true });
}

function show(selector: string): void {
  requestAnimationFrame(() => {
    // In some layouts the stage has no box of its own, and its board is always in view.
    document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  });
}

/** For a control that may be far from the board that it has just changed. */
export const showStage = (): void => show(".stage");

/** For a control whose fault may come below the screen. */
export const showNotice = (): void => show("main .notice");

/** For the arrows, which then move the focus from cell to cell. */
export const focusBoard = (): void => document.querySelector<HTMLElement>(".board [tabindex='0']")?.focus();
