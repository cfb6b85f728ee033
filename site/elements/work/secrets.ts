import { type IdFormat, inspect, scan } from "idloupe";
import { attempt } from "../core/outcome";
import { secretAmong } from "../reading/secret";
import type { AnyForm } from "./form";

/** The formats to look for inside a longer text. The module says which of their IDs are secrets. */
const MAY_BE_SECRET: IdFormat[] = ["stripe", "token"];

/** Every such secret has a long word after an underscore. So has a TypeID, unless its prefix is a key's. */
const LIKE_A_SECRET = /_(?![0-9a-z]{26}\b)[0-9A-Za-z]{12}|(_test|_live|whsec)_/;

/** A rough stand-in for `holdsSecret` until the module is ready. It errs towards yes. */
export function mayHoldSecret(text: string): boolean {
  return LIKE_A_SECRET.test(text);
}

/** Whether the text is a secret, or has one in it as a log may. The module must be ready. */
export function holdsSecret(text: string): boolean {
  const inside = new Set(
    scan(text, { formats: MAY_BE_SECRET, reveal: true }).map((match) => match.text),
  );
  return [text, ...inside].some(isSecret);
}

export function encodesSecret({ decoded }: AnyForm): boolean {
  return typeof decoded === "string" && holdsSecret(decoded);
}

function isSecret(text: string): boolean {
  // A text too long to inspect is no ID.
  return secretAmong(attempt(() => inspect(text)).value ?? []) !== undefined;
}
