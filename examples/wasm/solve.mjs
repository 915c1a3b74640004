// Answers judge input with the WebAssembly module.
// usage: node solve.mjs PATH/TO/tempter_wasm.wasm < cases.in

import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));

/**
 * One bit for each cell that is one of `symbols`.
 * @param {string[]} rows
 * @param {string} symbols
 * @returns {bigint}
 */
function mask(rows, symbols) {
  let bits = 0n;
  rows.forEach((text, row) => {
    [...text].forEach((symbol, column) => {
      if (symbols.includes(symbol)) bits |= 1n << BigInt(row * 8 + column);
    });
  });
  return bits;
}

const words = readFileSync(0, "utf8").trim().split(/\s+/);
for (let at = 0, height; (height = Number(words[at])) > 0; at += 3 + height) {
  const rows = words.slice(at + 3, at + 3 + height);
  const steps = Math.min(Number(words[at + 2]), 64);
  const fits = height <= 8 && rows.every((row) => /^[.XSD]{1,8}$/.test(row));
  const answer = fits ? instance.exports.has_path(mask(rows, ".SD"), mask(rows, "S"), mask(rows, "D"), steps) : -1;
  if (answer < 0) throw new Error(`not a maze of up to 8x8: ${rows.join("/")}`);
  console.log(answer ? "YES" : "NO");
}
