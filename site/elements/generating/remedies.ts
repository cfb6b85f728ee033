import { readDate, writeDate } from "idloupe";
import { html, nothing } from "lit";
import { DATE_ORDERS } from "../bulk/parts/questions";
import { attempt } from "../core/outcome";
import type { Tool } from "../core/tool";
import { zoneOption } from "../parts/time-zone";
import type { Form } from "../work/form";
import type { Values } from "./values";

/** Buttons that correct the value which the generator has refused, where there is a plain way to. */
export function remedies(tool: Tool, form: Form<Values>) {
  const buttons = correctionsOf(tool, form).map(({ name, value, label }) => {
    const correct = () => {
      form.set({ [name]: value });
      tool.renderRoot.querySelector<HTMLElement>(`#${form.bind(name).id}`)?.focus();
    };
    return html`<button type="button" @click=${correct}>${label}</button>`;
  });
  return buttons.length > 0 ? html`<div class="row">${buttons}</div>` : nothing;
}

interface Correction {
  name: "count" | "time" | "epoch";
  value: string;
  label: string;
}

function correctionsOf({ words }: Tool, form: Form<Values>): Correction[] {
  const problem = form.plan.problem?.();
  // Typing the count would make IDs at each digit, and leave less room than was named.
  if (problem?.reason === "too_many_at_one_time") {
    const count = Number(problem.details.limit);
    const label = words.say("generate.makeFitting", { count });
    return [{ name: "count", value: String(count), label }];
  }
  if (problem?.reason !== "day_or_month" && problem?.reason !== "short_year") return [];
  const name = form.bind("epoch").invalid ? "epoch" : "time";
  const timeZone = name === "time" ? zoneOption(form.inUse.timeZone) : undefined;
  return DATE_ORDERS.flatMap((dateOrder) => {
    const { value } = attempt(() =>
      writeDate(readDate(form.inUse[name], { dateOrder, timeZone }).unixMs, { timeZone }),
    );
    return value ? [{ name, value, label: words.say(`dates.${dateOrder}`) }] : [];
  });
}
