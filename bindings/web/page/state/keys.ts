// One rule says who has a key. A field has those that write in it, and the page has all others. When the page acts on
// one, the field or button loses the focus, and so the next keys are the page's too.

import { useLayoutEffect } from "preact/hooks";
import { keepFocus } from "../controls/focus.js";

function writes({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (target instanceof HTMLTextAreaElement) return true;
  if (ctrlKey || metaKey) return false;
  if (target instanceof HTMLSelectElement) return key !== "Backspace";
  return target instanceof HTMLInputElement && target.type === "number" && /^(\d|Backspace|Delete)$/.test(key);
}

/** Gives the page's keys to `actionOf`. */
export function useKeys(actionOf: (event: KeyboardEvent) => (() => void) | undefined): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = !writes(event) && actionOf(event);
      if (!action) return;
      event.preventDefault();
      if (!document.activeElement?.closest(".board")) keepFocus();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
