import { TempterError } from "./error.js";
import type { Fault } from "./types.js";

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
    // A lone surrogate would not be JSON that Rust reads.
    const json = JSON.stringify(request, (_, value: unknown) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
    );
    const bytes = encoder.encode(json);
    buffer(bytes.length).set(bytes);
    const reply: { value: T; error?: Fault } = JSON.parse(decoder.decode(buffer(wasm.tempter_call())));
    if (reply.error) throw new TempterError(reply.error);
    return reply.value;
  }

  return { call, hasPath: wasm.tempter_has_path };
}
