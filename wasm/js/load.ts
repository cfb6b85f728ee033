import type { InitOptions, WasmSource } from "idloupe";
import { Boundary } from "./boundary";
import { failure, IdError } from "./errors";
import { isBytes, typeOf } from "./values";

let loading: Promise<void> | undefined;
let compiled: WebAssembly.Module | undefined;
let running: Boundary | undefined;
/** Set where the module can be compiled without waiting, so that no call needs `init`. */
let compileNow: (() => WebAssembly.Module) | undefined;

export function startOnFirstCall(compile: () => WebAssembly.Module): void {
  compileNow = compile;
}

const loadFailure = (error: unknown): IdError =>
  error instanceof IdError ? error : failure(isBlocked() ? "wasm_blocked" : "load_failed", error);

export function init(options?: InitOptions): Promise<void> {
  loading ??= load(options).catch((error: unknown) => {
    loading = undefined;
    throw loadFailure(error);
  });
  return loading;
}

export function wasmModule(): WebAssembly.Module {
  if (compiled) return compiled;
  if (!compileNow) throw failure("not_initialized");
  try {
    compiled = compileNow();
    return compiled;
  } catch (error) {
    throw loadFailure(error);
  }
}

export function isOwnBuild(module: WebAssembly.Module): boolean {
  const [buildId] = WebAssembly.Module.customSections(module, "idloupe");
  return buildId !== undefined && new TextDecoder().decode(buildId) === BUILD_ID;
}

/** The running instance. After a crash it is a new one, so that the next call works. */
export function boundary(): Boundary {
  return running === undefined || running.crashed ? start() : running;
}

/** The old instance stays until the new one has taken over its orders, which can itself fail. */
function start(): Boundary {
  const fresh = new Boundary(wasmModule());
  if (running) fresh.call("takeOver", running.saved());
  running = fresh;
  return fresh;
}

async function load(options: InitOptions = {}): Promise<void> {
  if (typeOf(options) !== "Object" || Object.keys(options).some((key) => key !== "wasm")) {
    throw failure("bad_init");
  }
  const source =
    options.wasm ?? (compileNow ? wasmModule() : new URL("./idloupe.wasm", import.meta.url));
  const module = await compile(await source);
  if (!isOwnBuild(module)) throw failure("wasm_mismatch");
  // A call may have started an instance already, whose orders must go on.
  running ??= new Boundary(module);
  compiled ??= module;
}

// The Edge runtime of Next.js rewrites `WebAssembly.compile(…)`, and breaks an `await` inside the brackets.
async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  const type = typeOf(source);
  if (type === "WebAssembly.Module") return source;
  if (isBytes(source) || type === "ArrayBuffer") return WebAssembly.compile(source as ArrayBuffer);
  if (type === "Response") return compileResponse(source as Response);
  if (type !== "String" && type !== "URL") throw failure("bad_init");
  const address = String(source);
  const files = nodeFiles();
  if (files && !/^(https?|data|blob):/.test(address)) {
    const path = address.startsWith("file:") ? new URL(address) : address;
    return compile(await files.readFile(path));
  }
  return compileResponse(await fetch(address));
}

async function compileResponse(response: Response): Promise<WebAssembly.Module> {
  if (!response.ok) throw new Error(`status ${response.status}`);
  // Streaming compiles during the download, but insists on this type, which not every host sends.
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : compile(await response.arrayBuffer());
}

interface NodeFiles {
  readFile(path: string | URL): Promise<Uint8Array<ArrayBuffer>>;
}

/** Node's fetch reads no files. This reaches its file system with no import for a bundler to trip on. */
function nodeFiles(): NodeFiles | undefined {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): NodeFiles } };
  return process?.getBuiltinModule?.("node:fs/promises");
}

/** Whether even the empty module is refused. */
function isBlocked(): boolean {
  try {
    new WebAssembly.Module(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0));
    return false;
  } catch {
    return true;
  }
}
