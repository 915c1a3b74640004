import type { JSX } from "preact";
import { usePage } from "../context.js";
import { useKeys } from "../state/keys.js";
import { IconButton } from "./icon.js";

interface Props {
  canUndo: boolean;
  canRedo: boolean;
  undo(): void;
  redo(): void;
}

/** Two buttons, and their usual keys. */
export function UndoRedo({ canUndo, canRedo, undo, redo }: Props): JSX.Element {
  const { words } = usePage();
  const [back, forth] = [() => canUndo && undo(), () => canRedo && redo()];
  useKeys(({ key, ctrlKey, metaKey, shiftKey }) =>
    ctrlKey || metaKey ? { z: shiftKey ? forth : back, y: forth }[key.toLowerCase()] : undefined,
  );
  return (
    <>
      <IconButton icon="undo" label={words.undo} isIdle={!canUndo} onClick={undo} />
      <IconButton icon="redo" label={words.redo} isIdle={!canRedo} onClick={redo} />
    </>
  );
}
