import { html, nothing } from "lit";
import type { Tool } from "../../core/tool";
import type { Words } from "../../core/words";
import { checkbox, exactInput } from "../../parts/controls";
import { filesPicker } from "../../parts/file-picker";
import { secretBinding } from "../../parts/public-id";
import type { FormPart } from "../../work/form";
import { onFilesDropped } from "../parts/file-drop";
import { encodingSelect } from "../parts/source";
import { Workbooks } from "../workbook/workbooks";
import type { Layout, ParentLayout } from "./layout";
import { columnSelect } from "./layout-controls";
import { NO_PARENT, type Settings } from "./settings";

/** The first step in changing a table's keys: new ones that are the same on every run. */
export function repeatControls(
  words: Words,
  form: FormPart<Settings>,
  { preview, key }: Partial<Layout>,
) {
  const controls = html`
    <div class="row fields layout">
      ${preview && columnSelect(words, form.bind("key"), "option.key", preview, key)}
      ${exactInput(words, secretBinding(form), { label: words.say("option.secret"), hint: words.say("repeat.secretHint") })}
    </div>
    ${checkbox(form.bind("allowRepeats"), words.say("repeat.allow"))}
    <p class="hint">${words.say("repeat.protects")}</p>`;
  return html`
    ${checkbox(form.bind("repeatable"), words.say("repeat.label"))}
    ${form.values.repeatable ? controls : nothing}`;
}

const parentPickers = new WeakMap<object, Workbooks>();

function parentPicker(tool: Tool, form: FormPart<Settings>): Workbooks {
  const take = ([file]: File[], name: string) => {
    const { parent, parentName } = form.values;
    // Choices made while no file was here, as by a link, were made for this one.
    const isAwaited = !parent && (!parentName || parentName === name);
    form.set({ ...(!isAwaited && NO_PARENT), parent: file, parentName: name });
    if (picker.areAll) form.set({ parentEncoding: "UTF-8" });
  };
  const names = () => form.values.parentName;
  const picker = parentPickers.get(form) ?? new Workbooks(tool, { id: "parent", names, take });
  parentPickers.set(form, picker);
  return picker;
}

/** The second step: the table whose new keys go beside this one's foreign keys. */
export function parentControls(tool: Tool, form: FormPart<Settings>, layout?: ParentLayout) {
  const { words } = tool;
  const { parent, parentName } = form.values;
  const workbooks = parentPicker(tool, form);
  const take = (files: File[]) => void workbooks.take(files.slice(0, 1));
  const lost = parentName ? words.show("source.lost", { name: parentName }) : undefined;
  const file = workbooks.chosen?.[0] ?? parent;
  const hint = file ? words.show("file.chosen", { name: file.name, count: file.size }) : lost;
  const columns = layout && [
    columnSelect(words, form.bind("parentKey"), "parent.key", layout.preview, layout.key),
    columnSelect(words, form.bind("parentValue"), "parent.value", layout.preview, layout.value),
  ];
  return html`
    <p class="hint">${words.say("parent.about")}</p>
    <div class="row fields layout parent" @drop=${onFilesDropped(take)}>
      ${filesPicker(words, take, { label: words.say("parent.pick"), hint })}
      ${workbooks.render()} ${columns}
      ${workbooks.areAll ? nothing : encodingSelect(form.bind("parentEncoding"), words.say("parent.encoding"))}
    </div>`;
}
