// Undo and redo.

export interface Versions<T> {
  past: readonly T[];
  now: T;
  future: readonly T[];
  /** What has made `now`. The edits of one gesture, such as a drag, are undone together. */
  gesture: string;
}

export const MOST_UNDONE = 500;

export const newGesture = (kind = ""): string => `${kind} ${Math.random()}`;

export function edited<T>({ past, now, gesture: last }: Versions<T>, next: T, gesture = ""): Versions<T> {
  const goesOn = gesture !== "" && gesture === last;
  return { past: goesOn ? past : [...past, now].slice(-MOST_UNDONE), now: next, future: [], gesture };
}

export function undone<T>(versions: Versions<T>): Versions<T> {
  const { past, now, future } = versions;
  const last = past.at(-1);
  return last ? { past: past.slice(0, -1), now: last, future: [now, ...future], gesture: "" } : versions;
}

export function redone<T>(versions: Versions<T>): Versions<T> {
  const [next, ...future] = versions.future;
  return next ? { past: [...versions.past, versions.now], now: next, future, gesture: "" } : versions;
}
