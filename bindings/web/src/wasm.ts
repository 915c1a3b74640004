import { GaveUpError, TempterError } from "./error.js";
import type { Cell, Count, Fault, Usage } from "./types.js";

/** The build puts it here, as base64, so that no bundler needs a setting and nothing is fetched. */
declare const GZIPPED_MODULE: string;

interface Exports {
  memory: WebAssembly.Memory;
  tempter_buffer(length: number): number;
  tempter_call(): number;
  tempter_has_path(open: bigint, start: bigint, door: bigint, steps: number): number;
}

export interface Module {
  /** Sends a `Request` of `rust/request.rs`. */
  call<T>(request: unknown): T;
  hasPath: Exports["tempter_has_path"];
}

/** The options that hold shares, and may be left out. */
const SHARES = ["walls", "yes"];

/** JSON would drop or round some values without a word, and Rust reads no lone surrogate. */
function checked(key: string, value: unknown): unknown {
  const name = /^\d+$/.test(key) ? "an argument" : key;
  if (value === undefined) throw new TempterError(`${name} lacks a value`);
  if (typeof value === "function" || typeof value === "symbol") throw new TempterError(`${name} is a ${typeof value}`);
  if (value instanceof Map) throw new TempterError(`${name} is a Map, not a plain object`);
  if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\uFFFD");
  if (typeof value !== "number" && typeof value !== "bigint") return value;
  if (Number.isSafeInteger(Number(value)) && value >= 0) return Number(value);
  throw new TempterError(`${name} is ${value}, not a whole number from 0 to 2⁵³ − 1`);
}

/** `request` as JSON. Each of its numbers is a count or a seed, unless it is a share. */
function written(request: unknown): string {
  const shares = new Set<unknown>();
  return JSON.stringify(request, function (this: unknown, key: string, value: unknown): unknown {
    if (!SHARES.includes(key) && !shares.has(this)) return checked(key, value);
    if (Array.isArray(value)) shares.add(value);
    else if (value !== undefined && !Number.isFinite(value)) throw new TempterError("a share is a number from 0 to 1");
    return value ?? null;
  });
}

/** A count that JSON would round comes as its digits. */
export function exact(count: Count | string): Count {
  return typeof count === "string" ? BigInt(count) : count;
}

export function exactUsage({ paths, cells }: Usage): Usage {
  return {
    paths: exact(paths),
    cells: cells.map(({ cell, visits, right, down }) => ({
      cell,
      visits: exact(visits),
      right: exact(right),
      down: exact(down),
    })),
  };
}

export async function instantiate(): Promise<Module> {
  const gzipped = new Blob([Uint8Array.from(atob(GZIPPED_MODULE), (letter) => letter.charCodeAt(0))]);
  const code = await new Response(gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const wasm = (await WebAssembly.instantiate(code)).instance.exports as unknown as Exports;
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

  function buffer(length: number): Uint8Array {
    // This may grow the memory, so it comes first.
    const address = wasm.tempter_buffer(length) >>> 0;
    return new Uint8Array(wasm.memory.buffer, address, length);
  }

  function call<T>(request: unknown): T {
    const bytes = encoder.encode(written(request));
    buffer(bytes.length).set(bytes);
    const reply: { Ok: T; Err?: Fault & { gaveUp?: true; path?: Cell[] } } = JSON.parse(
      decoder.decode(buffer(wasm.tempter_call())),
    );
    if (reply.Err)
      throw reply.Err.gaveUp ? new GaveUpError(reply.Err.message, reply.Err.path) : new TempterError(reply.Err);
    return reply.Ok;
  }

  return { call, hasPath: wasm.tempter_has_path };
}
