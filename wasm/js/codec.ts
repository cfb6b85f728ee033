import type { DecodeOptions, EncodeOptions, Format, ValidOptions } from "idloupe";
import { refuseExtra } from "./arity";
import type { Boundary } from "./boundary";
import { boundary } from "./load";
import { quickDecode, quickEncode, quickHasVersion, quickIsUuid } from "./quick";
import { snapshot, withUnsetSecretEmpty } from "./values";

function request(format: unknown, value: unknown, options: unknown): Boundary {
  const name = snapshot(format);
  const content = snapshot(value);
  const given = snapshot(withUnsetSecretEmpty(options));
  const go = boundary();
  go.begin().put(name).put(content).put(given);
  return go;
}

export function encode(
  format: Format,
  value: Uint8Array | bigint | string,
  options?: EncodeOptions,
  ...extra: never[]
): string {
  if (extra.length > 0) refuseExtra("encode", 3, extra);
  const quick = options === undefined ? quickEncode(format, value) : undefined;
  if (quick !== undefined) return quick;
  const go = request(format, value, options);
  return go.text(go.run(go.exports.encode, 0));
}

export function decode(
  format: Format,
  text: string,
  options?: DecodeOptions,
  ...extra: never[]
): Uint8Array<ArrayBuffer> {
  if (extra.length > 0) refuseExtra("decode", 3, extra);
  const length = options === undefined ? quickDecode(format, text) : undefined;
  if (length !== undefined) return boundary().quickBytes(length);
  const go = request(format, text, options);
  return go.bytes(go.run(go.exports.decode, 0));
}

export function decodeInteger(format: Format, text: string, options?: DecodeOptions): bigint {
  const go = request(format, text, options);
  return BigInt(`0x0${go.text(go.run(go.exports.decodeInteger, 0))}`);
}

function quickIsValid(format: Format, text: string, options?: ValidOptions): boolean | undefined {
  if (options !== undefined) return format === "uuid" ? quickHasVersion(text, options) : undefined;
  if (format === "uuid") return quickIsUuid(text);
  return quickDecode(format, text) === undefined ? undefined : true;
}

export function isValid(
  format: Format,
  text: string,
  options?: ValidOptions,
  ...extra: never[]
): boolean {
  if (extra.length > 0) refuseExtra("isValid", 3, extra);
  const quick = quickIsValid(format, text, options);
  if (quick !== undefined) return quick;
  const go = request(format, text, options);
  return go.run(go.exports.isValid, 0) > 0;
}
