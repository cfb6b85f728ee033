// Node's own modules, reached with no `require`, which a bundle in ES module format cannot keep.

interface Builtins {
  fs: { readFileSync(path: string): Uint8Array<ArrayBuffer> };
  zlib: { inflateRawSync(bytes: Uint8Array, options: object): Uint8Array<ArrayBuffer> };
  buffer: { Buffer: { from(text: string, encoding: "base64"): Uint8Array } };
  util: { TextEncoder: unknown; TextDecoder: unknown };
}

declare const process: {
  getBuiltinModule<Name extends keyof Builtins>(name: Name): Builtins[Name];
};

// A bundler that does not know the condition "module" takes this build for a browser too.
if (typeof process === "undefined" || !process.getBuiltinModule) {
  throw new Error("idloupe can be required only in Node 20.16 or later. Elsewhere, import it");
}

export const builtin: typeof process.getBuiltinModule = (name) => process.getBuiltinModule(name);

// The build puts these in place of the globals, which Jest's jsdom lacks.
export const { TextEncoder, TextDecoder } = builtin("util");
