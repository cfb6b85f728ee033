// The entry for a development server. That of Vite 7 moves a package's scripts into a cache, away from
// the .wasm that lies beside them, but finds it by the package's name.
import { init as initBeside } from "idloupe";

export * from "idloupe";

export const init: typeof initBeside = (options) =>
  initBeside(options).catch((error: unknown) => {
    if (options?.wasm !== undefined) throw error;
    return initBeside({ ...options, wasm: new URL("idloupe/idloupe.wasm", import.meta.url) });
  });
