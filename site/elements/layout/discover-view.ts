import type { DiscoverOptions, Problem } from "idloupe";
import { html, nothing } from "lit";
import {
  DATE_ORDERS,
  type DateOrder,
  dateOrderSelect,
  isQuestion,
  question,
} from "../bulk/parts/questions";
import { inOrder } from "../core/direction";
import { attempt, type Outcome } from "../core/outcome";
import type { Tool } from "../core/tool";
import { select, textInput } from "../parts/controls";
import { linesBox } from "../parts/lines-box";
import { errorNotice, loadingNotice, problemNotice } from "../parts/notices";
import { timeZoneInput, ZONE_FIELD, zoneOption } from "../parts/time-zone";
import { Form } from "../work/form";
import { textChoices } from "./choices";
import { findingsTitle, findingsView } from "./findings-view";
import { type Findings, findLayouts } from "./pairs";

const EXAMPLE = `42510110029882035   2022-04-15 05:20
107884292500098113  2024-04-05 19:34
157853470715805442  2025-10-09 08:53`;

interface Values {
  pairs: string;
  from: string;
  alphabet: string;
  timeZone: string;
  dateOrder: DateOrder | "";
}

/** Works a layout out from IDs whose dates are known. */
export class DiscoverView {
  readonly #form: Form<Values>;
  #outcome?: Outcome<Findings>;

  /** `use` takes a layout that was found, and an ID that it reads. */
  constructor(
    private readonly tool: Tool,
    private readonly use: (layout: string, id: string) => void,
  ) {
    this.#form = new Form<Values>(tool, {
      name: "discover",
      tab: "discover",
      defaults: { pairs: "", from: "", alphabet: "", timeZone: "", dateOrder: "" },
      fields: {
        pairs: { numeric: true, answersFor: ["input"] },
        alphabet: { label: "layout.alphabet", shown: ({ from }) => from === "radix" },
        timeZone: ZONE_FIELD,
        dateOrder: { among: DATE_ORDERS },
      },
      compute: (values) => this.#compute(values),
      problem: () => this.#outcome?.problem,
    });
  }

  #compute({ pairs, from, alphabet, timeZone, dateOrder }: Values): void {
    const { tool } = this;
    const options: DiscoverOptions = {
      // The module refuses a form that it does not know, so a link's needs no check here.
      from: (from || undefined) as DiscoverOptions["from"],
      alphabet: alphabet || undefined,
      timeZone: zoneOption(timeZone),
      dateOrder: dateOrder || undefined,
    };
    this.#outcome = pairs.trim() ? attempt(() => findLayouts(pairs, options)) : undefined;
    const findings = this.#outcome?.value;
    if (!findings) return;
    tool.announce(findingsTitle(tool.words, findings));
    if (findings.fits.value) tool.report({ task: "discover", layouts: findings.fits.value });
  }

  render() {
    const { tool } = this;
    const { words, ready } = tool;
    const form = this.#form;
    const { value: findings, problem } = this.#outcome ?? {};
    const box = linesBox(form.bind("pairs"), {
      label: words.say("discover.pairs"),
      hint: words.say("discover.pairsHint"),
      placeholder: EXAMPLE,
      size: "main",
      rows: 7,
    });
    const example = html`
      <div class="row">
        <button class="pill" @click=${() => this.#tryExample()}>${words.say("discover.example")}</button>
      </div>`;
    const results = () =>
      findings &&
      findingsView(tool, findings, {
        timeZone: zoneOption(form.values.timeZone),
        copyLink: tool.copier.link(form),
        use: this.use,
      });
    return html`
      <section class="panel stack">
        ${box}
        ${form.values.pairs ? nothing : example}
        ${ready ? this.#renderOptions() : loadingNotice(words)} ${problem && this.#renderProblem(problem)}
      </section>
      ${results()}`;
  }

  /** The button goes away, so focus moves to what it filled in. */
  #tryExample(): void {
    this.#form.reset({ pairs: EXAMPLE });
    this.tool.renderRoot.querySelector<HTMLElement>(`#${this.#form.bind("pairs").id}`)?.focus();
  }

  #renderOptions() {
    const { tool } = this;
    const { words } = tool;
    const form = this.#form;
    const alphabet = textInput(form.bind("alphabet"), { label: words.say("layout.alphabet") });
    return html`
      <div class="row fields">
        ${select(form.bind("from"), words.say("inspect.from"), textChoices(words, ["base64url"]))}
        ${form.isShown("alphabet") ? alphabet : nothing}
        ${timeZoneInput(tool, form.bind("timeZone"), words.say("discover.zoneHint"))}
        ${form.values.dateOrder ? dateOrderSelect(words, form.bind("dateOrder")) : nothing}
      </div>`;
  }

  #renderProblem(problem: Problem) {
    const { tool } = this;
    const { words } = tool;
    const form = this.#form;
    const { nearest: cause, details } = problem;
    if (!cause) return problemNotice(words, problem, undefined, form.blamedLabel);
    // Of a date that is missing there is no more to say.
    const why = cause.details.value === "" ? nothing : html`<p>${words.problem(cause)}</p>`;
    const hasOtherDigits = cause.code === "invalid_character";
    if (isQuestion(cause)) {
      return question(tool, cause, (answer) => "dateOrder" in answer && form.set(answer));
    }
    const line = form.values.pairs.split("\n")[Number(details.line) - 1];
    return errorNotice(html`
      <p><strong>${words.problem(problem)}</strong></p>
      ${why}
      ${line ? html`<code class="pointer">${inOrder(line)}</code>` : nothing}
      ${hasOtherDigits ? html`<p>${words.say("discover.otherDigits")}</p>` : nothing}`);
  }
}
