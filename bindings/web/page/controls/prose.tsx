import type { JSX } from "preact";

/** Text in which what stands between backticks is code. It has no other markup. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split(/`(.+?)`(?![\w`])/).map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}</>
  );
}
