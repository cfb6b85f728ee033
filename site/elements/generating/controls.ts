import type { Design, IdFormat } from "idloupe";
import { html, nothing } from "lit";
import { formatNamed, formName, listed } from "../core/catalog";
import type { Tool } from "../core/tool";
import type { Words } from "../core/words";
import { type Choice, checkbox, exactInput, segments, select, textInput } from "../parts/controls";
import { layoutInput } from "../parts/layout-input";
import { optionsFold } from "../parts/options-fold";
import { timeZoneInput } from "../parts/time-zone";
import type { Binding, Form } from "../work/form";
import { type Values, VERSIONS } from "./values";
import { isInteger, OUTPUTS, SQL_DATABASES } from "./writers";

/** The controls that differ between pages. */
export interface OwnControls {
  choosesFormat?: boolean;
  /** For a page of one format: the case that it does not usually have, offered as a box to tick. */
  otherCase?: "upper" | "lower";
  /** Heads the form, in the place of the menu of versions. */
  versionControl?(words: Words, version: Binding<string>): unknown;
}

type Controls = { [Name in keyof Values]?: () => unknown };

/** The options that say which IDs are made. Generate submits the form, as Enter in a field does. */
export function makingControls(
  tool: Tool,
  form: Form<Values>,
  { choosesFormat, otherCase, versionControl }: OwnControls,
  isCountBad: boolean,
  design?: Design,
) {
  const { words } = tool;
  const { format } = form.values;
  const count = textInput(form.bind("count"), {
    label: words.say("generate.count"),
    size: "short",
    inputMode: "numeric",
    invalid: isCountBad,
  });
  const inOrder = words.say(format === "uuid" ? "uuid.inOrder" : "generate.monotonic");
  const checks = rowOf(form, "checks", {
    monotonic: () => checkbox(form.bind("monotonic"), inOrder),
    ...(otherCase && { case: () => caseBox(words, form.bind("case"), otherCase) }),
  });
  return html`
    ${versionControl?.(words, form.bind("version"))}
    <div class="row ends what">
      ${choosesFormat ? formatSelect(tool, form) : nothing} ${form.isShown("count") ? count : nothing}
      <div class="row">
        <button class="primary">${words.say("generate.go")}</button>
        <button type="button" @click=${() => form.reset({ format })}>${words.say("generate.reset")}</button>
      </div>
      ${checks}
    </div>
    ${choosesFormat ? formatControls(tool, form, design) : nothing}
    ${nameControls(words, form)} ${timeAndSeed(tool, form)}`;
}

function formatSelect(tool: Tool, form: Form<Values>) {
  const { words } = tool;
  const canMake = listed(tool, "formats").filter(({ canMake }) => canMake);
  // The chosen one is listed before the module is ready, and when a link names one that cannot be made.
  const names = new Set<IdFormat>([...canMake.map(({ name }) => name), form.values.format]);
  const choices = [...names.add("custom")].map((name): Choice<IdFormat> => {
    if (name === "custom") return [name, words.say("generate.custom")];
    return [name, tool.ready ? formName(words, name) : words.name("form", name)];
  });
  return select(form.bind("format"), words.say("format.format"), choices);
}

/** The options that only some formats have. */
function formatControls(tool: Tool, form: Form<Values>, design?: Design) {
  const { words } = tool;
  const versions = VERSIONS.map((version): Choice<string> => {
    return [version, `v${version}: ${words.name("version", version)}`];
  });
  return rowOf(form, "fields", {
    version: () => select(form.bind("version"), words.say("format.version"), versions),
    dialect: () => dialectSelect(tool, form),
    layout: () => html`<div class="layout">${layoutInput(tool, form.bind("layout"))}</div>`,
    machine: () =>
      textInput(form.bind("machine"), {
        label: words.say("option.machine"),
        hint: words.say("generate.machineHint"),
        inputMode: "numeric",
      }),
    epoch: () =>
      textInput(form.bind("epoch"), {
        label: words.say("format.epoch"),
        hint: words.say("inspect.epochHint"),
      }),
    prefix: () =>
      textInput(form.bind("prefix"), {
        label: words.say("format.prefix"),
        hint: words.say(
          form.values.format === "token" ? "generate.tokenPrefixHint" : "generate.prefixHint",
        ),
      }),
    size: () =>
      textInput(form.bind("size"), {
        label: words.say("inspect.size"),
        placeholder: design && String(design.longest),
        size: "short",
        inputMode: "numeric",
      }),
    alphabet: () =>
      textInput(form.bind("alphabet"), {
        label: words.say("inspect.alphabet"),
        hint: words.say("generate.alphabetHint"),
      }),
  });
}

/** What a name-based ID is the hash of. */
function nameControls(words: Words, form: Form<Values>) {
  const namespaces: Choice<string>[] = [
    ["dns", "DNS"],
    ["url", "URL"],
    ["oid", "OID"],
    ["x500", "X.500"],
    ["own", words.say("uuid.ownNamespace")],
    ["none", words.say("uuid.noNamespace")],
  ];
  const hinted = (name: "name" | "bytes") => ({
    label: words.say(`uuid.${name}`),
    hint: words.say(`uuid.${name}Hint`),
  });
  return rowOf(form, "fields", {
    namespace: () => select(form.bind("namespace"), words.say("uuid.namespace"), namespaces),
    ownNamespace: () =>
      textInput(form.bind("ownNamespace"), { label: words.say("uuid.namespaceUuid") }),
    name: () => exactInput(words, form.bind("name"), hinted("name")),
    bytes: () => textInput(form.bind("bytes"), hinted("bytes")),
  });
}

/** A chosen time and a seed, folded away until one is in use. */
function timeAndSeed(tool: Tool, form: Form<Values>) {
  const { words } = tool;
  const fields = rowOf(form, "fields", {
    time: () =>
      textInput(form.bind("time"), {
        label: words.say("generate.time"),
        hint: words.say("generate.timeHint"),
      }),
    timeZone: () => timeZoneInput(tool, form.bind("timeZone")),
    seed: () =>
      textInput(form.bind("seed"), {
        label: words.say("generate.seed"),
        hint: words.say("generate.seedHint"),
        inputMode: "numeric",
      }),
  });
  if (fields === nothing) return nothing;
  const title = words.say(form.isShown("seed") ? "generate.timeAndSeed" : "generate.chosenTime");
  return optionsFold(words, title, form.isChosen("time") || form.isChosen("seed"), fields);
}

function caseBox(
  words: Words,
  { id, value, set }: Binding<Values["case"]>,
  other: "upper" | "lower",
) {
  const ticked = { id, value: value === other, set: (is: boolean) => set(is ? other : "") };
  return checkbox(ticked, words.say(other === "upper" ? "uuid.upperCase" : "ulid.lowerCase"));
}

/** The options that say how the same IDs are written. */
export function writingControls(tool: Tool, form: Form<Values>, own: OwnControls, design?: Design) {
  const { words } = tool;
  const outputs = OUTPUTS.map(
    (name) => [name, name === "lines" ? words.say("generate.lines") : name.toUpperCase()] as const,
  );
  const databases = SQL_DATABASES.map((name) => [name, words.name("term", name)] as const);
  const cases = (["", "upper", "lower"] as const).map(
    (name) => [name, words.say(`generate.case.${name || "usual"}`)] as const,
  );
  const wraps = [
    ["", words.say("uuid.plain")],
    ["braces", words.say("uuid.braces")],
    ["urn", "URN"],
  ] as const;
  const controls = rowOf(form, "ends writing", {
    output: () => segments(form.bind("output"), words.say("generate.output"), outputs),
    database: () => select(form.bind("database"), words.say("range.database"), databases),
    exact: () => checkbox(form.bind("exact"), words.say("generate.exact")),
    ...(!own.otherCase && {
      case: () => segments(form.bind("case"), words.say("generate.case"), cases),
    }),
    wrap: () => segments(form.bind("wrap"), words.say("uuid.wrap"), wraps),
    noHyphens: () => checkbox(form.bind("noHyphens"), words.say("uuid.noHyphens")),
  });
  const hints = outputHints(form.inUse, design).map((key) => words.say(key));
  return html`${controls} ${hints.length > 0 ? html`<p class="hint">${hints.join(" ")}</p>` : nothing}`;
}

function outputHints({ output, exact }: Values, design?: Design) {
  if (output === "json" && isInteger(design)) return ["generate.jsonHint"] as const;
  if (output === "sql" && isInteger(design)) return ["generate.sqlHint"] as const;
  if (output !== "csv") return [];
  const guard = exact ? "generate.exactHint" : "generate.guardHint";
  const looksNumeric = /^\d+$/.test(design?.example.canonical ?? "");
  return looksNumeric ? ([guard, "generate.digitsHint"] as const) : ([guard] as const);
}

function dialectSelect({ words }: Tool, form: Form<Values>) {
  const dialects = formatNamed(form.values.format)?.dialects ?? [];
  const binding = form.bind("dialect");
  // With none chosen, the module takes the first.
  const value = binding.value || (dialects[0]?.name ?? "");
  const names = new Set([...dialects.map(({ name }) => name), value]);
  const choices = [...names].map((name) => [name, words.name("dialect", name)] as const);
  return select({ ...binding, value }, words.say("format.dialect"), choices);
}

/** Those of the controls that the form shows, side by side. Each keeps its place, and so its focus. */
function rowOf(form: Form<Values>, style: string, controls: Controls) {
  const names = Object.keys(controls) as (keyof Values)[];
  if (!names.some((name) => form.isShown(name))) return nothing;
  const drawn = names.map((name) => (form.isShown(name) ? controls[name]?.() : nothing));
  return html`<div class="row ${style}">${drawn}</div>`;
}
