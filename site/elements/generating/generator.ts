import { convert, type Design, generate, MAX, NIL, readDate } from "idloupe";
import { html, nothing } from "lit";
import { readCount } from "../core/numbers";
import { attempt } from "../core/outcome";
import type { Tool } from "../core/tool";
import { isBadLayout } from "../parts/layout-input";
import { errorNotice, noteList, warningNotice } from "../parts/notices";
import { zoneOption } from "../parts/time-zone";
import type { Fields } from "../work/field-rules";
import { Form } from "../work/form";
import { BatchView } from "./batch-view";
import { makingControls, type OwnControls, writingControls } from "./controls";
import { planFor, styleOf } from "./plan";
import { remedies } from "./remedies";
import { mayRepeat, type Risk, riskOf } from "./risk";
import {
  DEFAULTS,
  fieldsOf,
  given,
  isConstant,
  type Offer,
  tickedCase,
  type Values,
} from "./values";
import { writerFor } from "./writers";

/** What sets one page's generator apart. */
export interface GeneratorPage extends OwnControls {
  tab?: string;
  defaults: Partial<Values>;
  offer: Offer;
  /** Rules in the place of the usual ones, for values that this page's links write their own way. */
  fields?: Fields<Values>;
}

/** The form that makes IDs, and the list that it makes. */
export class Generator {
  readonly form: Form<Values>;
  readonly batch: BatchView;
  /** What is known of the IDs that were asked for. */
  made?: { design: Design; risk: Risk };

  constructor(
    private readonly tool: Tool,
    private readonly page: GeneratorPage,
  ) {
    const { tab, defaults, offer, fields, otherCase } = page;
    this.batch = new BatchView(tool);
    this.form = new Form<Values>(tool, {
      name: "generator",
      tab,
      defaults: { ...DEFAULTS, ...defaults },
      fields: { ...fieldsOf(offer), ...(otherCase && { case: tickedCase(otherCase) }), ...fields },
      compute: (values, made) => this.#generate(values, made),
      made: () => (this.#isRepeatable ? undefined : this.batch.text),
      restyle: (values) => this.batch.restyle(styleOf(values), () => this.#generate(values)),
      problem: () => this.batch.problem,
    });
  }

  /** Whether the settings alone give the same IDs again. */
  get #isRepeatable(): boolean {
    return Boolean(given(this.form.inUse.seed)) || !this.form.isShown("count");
  }

  #generate(values: Values, made?: string): void {
    const { form, batch } = this;
    const { format, version } = values;
    const style = styleOf(values);
    batch.start(format, style);
    this.made = undefined;
    // A layout's box shows its own fault and notes.
    if (form.isShown("layout") && isBadLayout(values.layout)) return;
    if (isConstant(values)) {
      batch.makeOne(() => convert(version === "nil" ? NIL : MAX, format, style));
      return;
    }
    const { value: plan, problem } = planFor(values, form.isShown("name"));
    if (!plan) {
      batch.refuse(problem);
      return;
    }
    const { options, design } = plan;
    const risk = riskOf(design, options);
    const count = readCount(values.count);
    this.made = { design, risk };
    if (!form.isShown("count")) batch.makeOne(() => generate(format, options));
    else if (count)
      batch.makeMany({ format, count, options, mayRepeat: mayRepeat(risk, count) }, made);
  }

  render() {
    const { tool, form, batch, page } = this;
    const { words } = tool;
    const design = this.made?.design;
    const values = form.inUse;
    const isCountBad = tool.ready && readCount(values.count) === undefined;
    // A form that was sent would put its input in the address.
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      form.set();
    };
    const hasIds = batch.first !== undefined;
    return html`
      <form class="stack" @submit=${submit}>${makingControls(tool, form, page, isCountBad, design)}</form>
      ${writingControls(tool, form, page, design)}
      ${form.isShown("layout") ? nothing : noteList(words, design?.notes ?? [])}
      ${isCountBad ? errorNotice(words.say("generate.badCount")) : nothing}
      ${hasIds ? this.#renderWarnings(values) : nothing}
      ${batch.render(form.blamedLabel, writerFor(values, design))} ${remedies(tool, form)}
      ${hasIds ? this.#renderLink() : nothing}`;
  }

  #renderWarnings({ seed, time, timeZone }: Values) {
    const { words } = this.tool;
    const date = attempt(() => readDate(time, { timeZone: zoneOption(timeZone) })).value;
    return html`
      ${given(seed) ? warningNotice(words.say("generate.guessable")) : nothing}
      ${noteList(words, date?.notes ?? [])}`;
  }

  /** A page of one format has too few settings to be worth a link, unless it gives the same IDs. */
  #renderLink() {
    const { words, copier, work } = this.tool;
    const isRepeatable = this.#isRepeatable;
    if (!isRepeatable && !this.page.choosesFormat) return nothing;
    const about = words.say(isRepeatable ? "generate.linkSame" : "generate.linkNew");
    return html`
      <div class="row">
        ${copier.link(this.form)} ${work.link(this.form) && html`<p class="hint">${about}</p>`}
      </div>`;
  }
}
