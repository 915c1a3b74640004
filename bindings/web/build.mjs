// Bundles the npm package into dist/ and the page into OUT/tempter.html, each with the module inside.
// usage: WASM=FILE OUT=FOLDER node build.mjs

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import zopfli from "@gfx/zopfli";
import { buildSync } from "esbuild";

const MOST_BYTES = 900_000;
/** Windows 7 has none later than the first two. `page/index.html` and `docs/web.md` name the same. */
const BROWSERS = ["chrome109", "firefox115", "safari16.4"];
const { WASM = "", OUT = "" } = process.env;

// Zopfli writes the same format as zlib, 5% smaller.
const gzipped = Buffer.from(await zopfli.gzipAsync(readFileSync(WASM), { numiterations: 1 }));
const define = { GZIPPED_MODULE: JSON.stringify(gzipped.toString("base64")) };
const options = { bundle: true, charset: "utf8", target: BROWSERS, define };
buildSync({ ...options, entryPoints: ["src/index.ts"], format: "esm", outfile: "dist/index.js" });

// These types follow from the crate's tables, so the type checker asks for the words of a new rule or cause.
const { rules, causes } = await (await import("./dist/index.js")).load();
const type = (name, values) => `export type ${name} = ${values.map((it) => JSON.stringify(it)).join(" | ")};\n`;
writeFileSync(
  "src/names.ts",
  ["// Written by build.mjs.\n", type("Rule", rules), type("CauseName", causes)].join("\n"),
);

for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) copyFileSync(`../../${name}`, `dist/${name}`);

const [script, style] = ["page/main.tsx", "page/styles/all.css"].map(
  (entry) => buildSync({ ...options, entryPoints: [entry], minify: true, write: false }).outputFiles[0].text,
);
const licence = readFileSync("node_modules/preact/LICENSE", "utf8");
const parts = { script, style, licence, hash: createHash("sha256").update(script).digest("base64") };
const page = readFileSync("page/index.html", "utf8").replace(/\/\* ?(\w+) ?\*\//g, (_, name) => parts[name]);

const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MOST_BYTES}`);
mkdirSync(OUT, { recursive: true });
writeFileSync(`${OUT}/tempter.html`, page);
console.log(`${OUT}/tempter.html has ${bytes} bytes`);
