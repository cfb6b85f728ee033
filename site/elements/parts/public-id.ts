import { encode, generate, type PublicIdOptions, type RadixEncoding } from "idloupe";
import { html, nothing } from "lit";
import { alphabetOf } from "../core/catalog";
import { readCount } from "../core/numbers";
import { attempt } from "../core/outcome";
import type { Tool } from "../core/tool";
import type { Words } from "../core/words";
import type { Binding, FormPart } from "../work/form";
import { exactInput, select, textInput } from "./controls";

const CHECKS = ["crc32", "mod37"] as const;
/** A wider ID holds a number too long to tell anyone anything. */
const WIDEST_EXPLAINED = 30;

export const PLAIN_NUMBER = {
  secret: "",
  /** Outlives `secret` in a link and through a reload, so that the page can ask for it again. */
  keyed: false,
  prefix: "",
  check: "" as (typeof CHECKS)[number] | "",
};
export type PublicIdValues = typeof PLAIN_NUMBER;

/** How the digits are written. */
export interface Digits {
  encoding: RadixEncoding;
  alphabet?: string;
}

export function publicIdFields<Values>(shown: (values: Values) => boolean) {
  return {
    secret: { shown, reach: "page", label: "option.secret" },
    keyed: { shown },
    prefix: { shown, label: "format.prefix" },
    check: { shown, among: CHECKS, label: "option.check" },
  } as const;
}

export function publicIdOptions({ secret, prefix, check }: PublicIdValues): PublicIdOptions {
  return {
    // The module refuses `secret: undefined`, taking it for a secret that went missing.
    ...(secret && { secret }),
    prefix: prefix.trim() || undefined,
    check: check || undefined,
  };
}

/** Going on without the secret would give other IDs and numbers, which look just as right. */
export function lacksSecret({ keyed, secret }: PublicIdValues): boolean {
  return keyed && secret === "";
}

export function secretBinding(form: FormPart<PublicIdValues>): Binding<string> {
  return { ...form.bind("secret"), set: (secret) => form.set({ secret, keyed: secret !== "" }) };
}

/** A secret, a width, a prefix and a check, with what follows from them. */
export function publicIdControls(
  tool: Tool,
  form: FormPart<PublicIdValues>,
  width: Binding<string>,
  digits: Digits,
) {
  const { words } = tool;
  const { secret, check } = form.values;
  const checks = [
    ["", words.say("publicId.noCheck")],
    ["crc32", "CRC-32"],
    ["mod37", words.say("publicId.mod37")],
  ] as const;
  const offered = checks.filter(
    ([name]) => name !== "mod37" || name === check || digits.encoding === "crockford32",
  );
  const usualWidth = tool.ready && secret ? widthWithSecret(digits) : undefined;
  const widthInput = textInput(width, {
    label: words.say("base62.width"),
    placeholder: usualWidth?.toString(),
    hint: tool.ready ? capacity(words, digits, readCount(width.value) ?? usualWidth) : undefined,
    inputMode: "numeric",
  });
  const prefixInput = textInput(form.bind("prefix"), {
    label: words.say("format.prefix"),
    hint: words.say("publicId.prefixHint"),
  });
  return html`
    <div class="stack">
      ${secretControls(tool, form)}
      <div class="row fields">
        ${widthInput} ${prefixInput} ${select(form.bind("check"), words.say("option.check"), offered)}
      </div>
      ${secret && !check ? html`<p class="notice">${words.say("publicId.unchecked")}</p>` : nothing}
      <p class="hint">${words.say("publicId.protects")}</p>
    </div>`;
}

function secretControls({ words, ready, copier }: Tool, form: FormPart<PublicIdValues>) {
  const binding = secretBinding(form);
  const { value: secret, set } = binding;
  const input = exactInput(words, binding, {
    label: words.say("option.secret"),
    hint: words.say("publicId.secretHint"),
  });
  // A secret in the box may be the only copy, so no button replaces it.
  const action = secret
    ? copier.button(words.say("publicId.copySecret"), () => secret)
    : html`<button ?disabled=${!ready} @click=${() => set(generate("nanoid", { size: 32 }))}
        >${words.say("publicId.makeSecret")}</button>`;
  const without = html`<button @click=${() => set("")}>${words.say("publicId.without")}</button>`;
  return html`
    ${input}
    <div class="row">${action} ${lacksSecret(form.values) ? without : nothing}
      ${secret ? nothing : html`<p class="hint">${words.say("publicId.open")}</p>`}</div>`;
}

/** The module's own width for an ID with a secret. */
function widthWithSecret({ encoding, alphabet }: Digits): number | undefined {
  return attempt(() => encode(encoding, 0n, { alphabet, secret: "any secret will do" }).length)
    .value;
}

function capacity(words: Words, { encoding, alphabet }: Digits, width?: number) {
  const radix = (alphabet ?? alphabetOf(encoding))?.length;
  if (!radix || !width || width > WIDEST_EXPLAINED) return words.say("publicId.widthHint");
  const largest = BigInt(radix) ** BigInt(width) - 1n;
  return words.say("publicId.holds", { largest: largest.toLocaleString(words.language) });
}
