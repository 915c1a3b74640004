import type { JSX } from "preact";
import type { Fault } from "../../src/index.js";
import { usePage } from "../context.js";
import { Prose } from "./prose.js";

/** So many characters are quoted on each side of a fault. */
const CONTEXT = 24;

interface Props {
  place: string;
  fault: Fault;
  /** The text that the fault's line and column are in. */
  text: string;
  isNote?: boolean;
}

/** A fault with its place, its cause and its cure. */
export function Notice({ place, fault, text, isNote }: Props): JSX.Element {
  const { words } = usePage();
  const line = text.split(/\r\n|[\n\r\x85\u2028\u2029]/)[(fault.line ?? 0) - 1] ?? "";
  const symbols = Array.from(line, (symbol) => symbol.replace(/\t/, " ").replace(/\p{C}/u, "\uFFFD"));
  const at = (fault.column ?? 1) - 1;
  const quote = (from: number, to: number): string => symbols.slice(Math.max(from, 0), to).join("");
  return (
    <div class={isNote ? "notice note" : "notice"} role={isNote ? "note" : "alert"}>
      <p>
        <strong>{place}</strong>
        <Prose text={words.fault(fault)} />
      </p>
      {!isNote && line && (
        <pre>
          {quote(at - CONTEXT, at)}
          {fault.column === null ? quote(at, at + 1) : <mark>{quote(at, at + 1) || " "}</mark>}
          {quote(at + 1, at + CONTEXT)}
        </pre>
      )}
    </div>
  );
}
