import type { Cell, Fault } from "./types.js";

/** An argument is faulty. */
export class TempterError extends Error {
  override readonly name = "TempterError";
  readonly fault: Fault;

  constructor(given: Fault | string) {
    const fault = typeof given === "string" ? { message: given, cure: null, line: null, column: null } : given;
    super(fault.line === null ? fault.message : `${fault.line}:${fault.column}: ${fault.message}`);
    this.fault = fault;
  }
}

/** The work limit or the memory limit was reached, so the answer is unknown. */
export class GaveUpError extends Error {
  override readonly name = "GaveUpError";
  /** From `solvePuzzle`, any solution that had been found by then. */
  readonly path: Cell[] | null;

  constructor(message?: string, path: Cell[] | null = null) {
    super(message);
    this.path = path;
  }
}
