// The Workers runtime and the Edge runtime of Next.js compile only what is imported.
import { init } from "idloupe";
import wasm from "idloupe/idloupe.wasm";

await init({ wasm });

export * from "idloupe";
