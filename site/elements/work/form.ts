import type { Problem } from "idloupe";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import type { MessageKey } from "../core/messages";
import { westernDigits } from "../core/numbers";
import type { Pairs } from "../fragment";
import { blamedOption } from "./blame";
import { type FieldRules, type Fields, readPair, replaces, writePair } from "./field-rules";

/** One value of a form, as a control sees it. */
export interface Binding<Value> {
  /** Unique within a tool. */
  id: string;
  value: Value;
  /** Whether the error on show is about this value. */
  invalid?: boolean;
  set(value: Value): void;
}

/** Any `Form` that has these values among its own. */
export interface FormPart<Values> {
  readonly values: Values;
  readonly blamedLabel?: MessageKey;
  set(change: Partial<Values>): void;
  bind<Name extends keyof Values & string>(name: Name): Binding<Values[Name]>;
  isShown(name: keyof Values & string): boolean;
  isChosen(name: keyof Values & string): boolean;
}

export interface FormPlan<Values> {
  /** Unique within a tool. The tab's history keeps the values under it. */
  name: string;
  /** The tab that shows the form. It is computed and linked only while that tab is open. */
  tab?: string;
  defaults: Values;
  fields?: Fields<Values>;
  /** Runs before the next drawing after a change, but never before the module is ready. */
  compute?(values: Values, made?: string): void;
  /** The new IDs on show, as text. After a change of language, `compute` gets them back as `made`. */
  made?(): string | undefined;
  /** Runs in its place when only `cosmetic` values have changed. */
  restyle?(values: Values): void;
  /** The error on show, so that the control that it is about can be marked. */
  problem?(): Problem | undefined;
  /** The text that the input encodes, or `null` until that is known. If it is a secret, so is the input. */
  decoded?(): string | null | undefined;
}

/** Why the tab's history could not keep some of a form's work. Each has a `lost.` message. */
export type Loss = "secret" | "unchecked" | "long" | "private" | "file" | "longList" | "secretList";

/** A form's new IDs, or why they had to be left behind. */
export interface Made {
  ids?: string;
  lost?: Loss;
}

/** A form, whatever its values are. */
export type AnyForm = Pick<
  Form<object>,
  | "takesInput"
  | "blamedLabel"
  | "pairs"
  | "open"
  | "changes"
  | "restore"
  | "made"
  | "lost"
  | "decoded"
> & {
  plan: Pick<FormPlan<object>, "name" | "tab">;
};

/** What a form needs of the element that shows it. */
export interface FormHost extends ReactiveControllerHost {
  /** Whether the module may be called. */
  readonly ready: boolean;
  readonly work: {
    add(form: AnyForm): void;
    shows(form: AnyForm): boolean;
    noteEdit(): void;
  };
}

/** What the user has chosen for one result. */
export class Form<Values extends object> implements ReactiveController {
  /** What the controls hold, hidden ones included. A result is made from `inUse`. */
  values: Values;
  /** What did not survive a reload, until the user's next change. */
  lost?: Loss;
  #due?: "compute" | "restyle" = "compute";
  /** IDs from before a change of language, until `compute` takes them. */
  #made?: string;

  constructor(
    private readonly host: FormHost,
    readonly plan: FormPlan<Values>,
  ) {
    this.values = plan.defaults;
    host.addController(this);
    host.work.add(this);
  }

  /** The values, with the default in place of each whose control is hidden. */
  get inUse(): Values {
    const numbers = this.#names
      .filter((name) => this.#rules(name).numeric)
      .map((name) => [name, westernDigits(String(this.values[name]))]);
    const hidden = this.#defaultsOf(({ shown }) => shown?.(this.values) === false);
    return { ...this.values, ...Object.fromEntries(numbers), ...hidden };
  }

  /** The label of the control that the error on show is about. */
  get blamedLabel(): MessageKey | undefined {
    const name = this.#names.find((name) => this.#isBlamed(name));
    return name && this.#rules(name).label;
  }

  get takesInput(): boolean {
    return this.#names.some((name) => this.#rules(name).input);
  }

  get made(): string | undefined {
    return this.#due === "compute" ? this.#made : this.plan.made?.();
  }

  get decoded(): string | null | undefined {
    const text = this.plan.decoded?.();
    return text !== undefined && this.#due === "compute" ? null : text;
  }

  /** The values that differ from their defaults. */
  get changes() {
    return this.#differing(this.plan.defaults).map((name) => {
      const { reach, input, isSource } = this.#rules(name);
      const isInput = Boolean(input || isSource) && this.isShown(name);
      return { name: String(name), value: this.values[name] as unknown, reach, isInput };
    });
  }

  isShown(name: keyof Values & string): boolean {
    return this.#rules(name).shown?.(this.values) ?? true;
  }

  /** Whether a value is in use and differs from its default. */
  isChosen(name: keyof Values & string): boolean {
    return this.inUse[name] !== this.plan.defaults[name];
  }

  /** Takes the user's change. With none, it only computes again. */
  set(change: Partial<Values> = {}): void {
    const isNewInput = this.#differing(change).some((name) => {
      const { input, isSource } = this.#rules(name);
      return isSource || (input && replaces(this.values[name], change[name]));
    });
    const cleared = isNewInput ? this.#defaultsOf(({ aboutInput }) => aboutInput) : {};
    this.lost = undefined;
    this.#made = undefined;
    if (this.#take({ ...cleared, ...change })) this.host.work.noteEdit();
    if (Object.keys(change).length === 0) this.#due = "compute";
  }

  reset(change: Partial<Values> = {}): void {
    this.set({ ...this.plan.defaults, ...change });
    this.set();
  }

  bind<Name extends keyof Values & string>(name: Name): Binding<Values[Name]> {
    return {
      id: `${this.plan.name}-${name}`,
      value: this.values[name],
      invalid: this.#isBlamed(name),
      set: (value) => this.set({ [name]: value } as unknown as Partial<Values>),
    };
  }

  /** The pairs that give this form's result again. */
  pairs(): Pairs {
    const values = this.inUse;
    const linked = this.#names.filter((name) => {
      const { input, alwaysLinked } = this.#rules(name);
      return this.isChosen(name) || alwaysLinked || (input && values[name]);
    });
    return Object.assign(
      {},
      ...linked.map((name) => writePair(name, values[name], this.#rules(name))),
    );
  }

  /** Starts clean from a link. */
  open(pairs: Pairs, made?: Made): void {
    const { defaults } = this.plan;
    const given = this.#names.map((name) =>
      readPair(name, defaults[name], this.#rules(name), pairs),
    );
    this.restore(Object.assign({}, ...given), undefined, made);
  }

  restore(saved: Partial<Values> = {}, lost?: Loss, made?: Made): void {
    this.lost = made?.lost ?? lost;
    this.#made = made?.ids;
    this.#take({ ...this.plan.defaults, ...saved });
  }

  hostUpdate(): void {
    const due = this.#due;
    if (!due || !this.host.ready || !this.host.work.shows(this)) return;
    this.#due = undefined;
    if (due === "compute") this.plan.compute?.(this.inUse, this.#made);
    else this.plan.restyle?.(this.inUse);
    this.#made = undefined;
  }

  /** Gives whether anything changed. */
  #take(change: Partial<Values>): boolean {
    const differing = this.#differing(change);
    this.values = { ...this.values, ...change };
    if (differing.some((name) => !this.#rules(name).cosmetic)) this.#due = "compute";
    else if (differing.length > 0) this.#due ??= "restyle";
    this.host.requestUpdate();
    return differing.length > 0;
  }

  #isBlamed(name: keyof Values & string): boolean {
    const problem = this.plan.problem?.();
    const { input, answersFor = [input ? "input" : name] } = this.#rules(name);
    if (!problem || !this.isShown(name)) return false;
    return answersFor.includes(blamedOption(problem));
  }

  #differing(change: Partial<Values>) {
    return this.#names.filter((name) => name in change && change[name] !== this.values[name]);
  }

  #defaultsOf(picks: (rules: FieldRules<Values, unknown>) => unknown): Partial<Values> {
    const names = this.#names.filter((name) => picks(this.#rules(name)));
    const { defaults } = this.plan;
    return Object.fromEntries(names.map((name) => [name, defaults[name]])) as Partial<Values>;
  }

  #rules(name: keyof Values): FieldRules<Values, unknown> {
    return this.plan.fields?.[name] ?? {};
  }

  get #names() {
    return Object.keys(this.plan.defaults) as (keyof Values & string)[];
  }
}
