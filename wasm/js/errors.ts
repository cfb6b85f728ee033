import type { Details, ErrorCode, Problem } from "idloupe";

export class IdError extends Error implements Problem {
  override name = "IdError";
  declare readonly code: ErrorCode;
  declare readonly reason: string;
  declare readonly offset?: number;
  declare readonly details: Details;
  declare readonly nearest?: Problem;

  constructor({ message, ...rest }: Problem, options?: { cause?: unknown }) {
    super(message, options);
    Object.assign(this, rest);
  }

  toJSON(): Problem {
    const { name: _, ...problem } = this;
    return { ...problem, message: this.message };
  }
}

/** The failures that happen where Go cannot see them. All others are in pkg/iderr. */
const failures = {
  not_initialized: [
    "not_initialized",
    'Call `await init()` before any other function, or import "idloupe/auto". Outside Node, `require` cannot wait for the module',
  ],
  load_failed: ["load_failed", "The WebAssembly module could not be loaded"],
  wasm_blocked: ["load_failed", "WebAssembly is turned off here, or blocked by a security policy"],
  wasm_mismatch: ["load_failed", "The .wasm is not from the same build as this script"],
  bad_init: ["invalid_option", "init takes one option, wasm: a URL, a Response, bytes or a Module"],
  unreadable_argument: ["invalid_option", "An argument threw an error when it was read"],
  not_a_function: ["invalid_option", "takeRows must be a function"],
  reentered: ["invalid_option", "The module was called from within crypto.getRandomValues"],
  too_many_values: ["too_large", "An argument holds too many values"],
  too_many_rows: [
    "too_large",
    "One result holds at most 5,000,000 rows and 1,000,000 different problems; pass takeRows, or stream the table",
  ],
  crashed: ["too_large", "The module ran out of memory or stack, and was started afresh"],
} satisfies Record<string, [ErrorCode, string]>;

export function extraArgument(name: string, advice = ""): IdError {
  const message = `${name} was given an argument that it does not take${advice}`;
  const details = { name };
  return new IdError({ code: "invalid_option", reason: "extra_argument", message, details });
}

export function failure(reason: keyof typeof failures, cause?: unknown): IdError {
  const [code, text] = failures[reason];
  const message =
    code === "load_failed" && cause instanceof Error ? `${text}: ${cause.message}` : text;
  return new IdError({ code, reason, message, details: {} }, cause === undefined ? {} : { cause });
}
