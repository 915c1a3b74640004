import type { JSX } from "preact";

const SHAPES = {
  first: "M3 3v10M13 3 6 8l7 5z",
  last: "M13 3v10M3 3l7 5-7 5z",
  play: "M4.5 2.5 13 8l-8.5 5.5z",
  pause: "M4 3h2v10H4zM10 3h2v10h-2z",
  undo: "M6 2.5 2.5 6 6 9.5M3 6h6.5a3.75 3.75 0 0 1 0 7.5H7",
  redo: "M10 2.5 13.5 6 10 9.5M13 6H6.5a3.75 3.75 0 0 0 0 7.5H9",
  U: "M3 10.5 8 5.5l5 5",
  D: "M3 5.5l5 5 5-5",
  L: "M10.5 3 5.5 8l5 5",
  R: "M5.5 3l5 5-5 5",
};

interface Props {
  icon: keyof typeof SHAPES;
  label: string;
  /** Unlike a disabled button, it then keeps the focus. */
  isIdle?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, isIdle, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`icon ${icon}`}
      aria-label={label}
      title={label}
      aria-disabled={isIdle ?? false}
      onClick={() => isIdle || onClick()}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={SHAPES[icon]} fill={SHAPES[icon].endsWith("z") ? "currentColor" : "none"} />
      </svg>
    </button>
  );
}
