import type { Form, ReadOptions } from "idloupe";
import { html } from "lit";
import { formName, listed, optionsOf } from "../core/catalog";
import type { Tool } from "../core/tool";
import { type Choice, exactInput, select, textInput } from "../parts/controls";
import type { FormPart } from "../work/form";

/** The form that the user says a text is in, and what that form needs to be read. */
export interface ReadAsValues {
  from: Form | "";
  alphabet: string;
  salt: string;
  size: string;
}

export const DETECT: ReadAsValues = { from: "", alphabet: "", salt: "", size: "" };

const SETTINGS = ["alphabet", "salt", "size"] as const;

/** The settings that a form takes. The others keep their text, but are hidden and ignored. */
export function settingsOf(from: ReadAsValues["from"]) {
  const taken = optionsOf(from, "read");
  return SETTINGS.filter((name) => taken.includes(name));
}

/** The rules that keep a hidden setting out of links, and name it in errors. */
export function readAsFields(tool: Tool) {
  const whileTaken = (name: (typeof SETTINGS)[number]) => ({
    label: `inspect.${name}` as const,
    shown: ({ from }: ReadAsValues) => tool.ready && settingsOf(from).includes(name),
  });
  return {
    alphabet: whileTaken("alphabet"),
    salt: whileTaken("salt"),
    size: { ...whileTaken("size"), numeric: true },
  };
}

export function readAsControls(tool: Tool, form: FormPart<ReadAsValues>) {
  const { words, ready } = tool;
  const choices: Choice<ReadAsValues["from"]>[] = [
    ["", words.say("inspect.detect")],
    ...listed(tool, "forms").map((name) => [name, formName(words, name)] as const),
  ];
  const inputs = (ready ? settingsOf(form.values.from) : []).map((name) => {
    const label = words.say(`inspect.${name}`);
    const box = form.bind(name);
    if (name === "size") return textInput(box, { label, size: "short", inputMode: "numeric" });
    const hint = name === "salt" ? words.say("input.saltInLinks") : undefined;
    return exactInput(words, box, { label, hint });
  });
  return html`${select(form.bind("from"), words.say("inspect.from"), choices)} ${inputs}`;
}

export function readAsOptions(values: ReadAsValues): ReadOptions {
  const options: ReadOptions = { from: values.from || undefined };
  for (const name of settingsOf(values.from)) {
    if (name === "size") options.size = values.size.trim() ? Number(values.size) : undefined;
    // Not trimmed, since a space can be part of a salt or an alphabet.
    else options[name] = values[name] || undefined;
  }
  return options;
}
