import type { Pairs } from "../fragment";
import type { ToolName } from "../host";
import { type AnyForm, Form, type FormHost, type Loss } from "./form";
import { encodesSecret, holdsSecret } from "./secrets";
import { type Snapshot, snapshotForHistory, snapshotOf, withMade } from "./snapshot";

/** Chat and mail programs cut longer addresses short. */
export const MOST_IN_LINK = 20_000;

interface WorkHost extends FormHost {
  readonly name: ToolName;
  linkTo(page: ToolName, pairs: Pairs): string;
}

/**
 * All that the user has chosen in one tool: its forms and its open tab. Links, the tab's history
 * and the `value` attribute go through here, so this alone decides what may leave the page.
 */
export class Work extends EventTarget {
  /** Whether the user has changed anything since a link was opened. */
  edited = false;
  readonly #forms: AnyForm[] = [];
  #tabs?: Form<{ tab: string }>;

  constructor(private readonly host: WorkHost) {
    super();
  }

  add(form: AnyForm): void {
    this.#forms.push(form);
  }

  /** Gives the tool tabs, of which the first is open. */
  addTabs<Tab extends string>(names: readonly [Tab, ...Tab[]]): Form<{ tab: Tab }> {
    const tabs = new Form<{ tab: Tab }>(this.host, {
      name: "view",
      defaults: { tab: names[0] },
      fields: { tab: { among: names } },
    });
    this.#tabs = tabs as unknown as Form<{ tab: string }>;
    return tabs;
  }

  shows({ plan }: AnyForm): boolean {
    return plan.tab === undefined || plan.tab === this.#tabs?.values.tab;
  }

  /** Fires `edit`. */
  noteEdit(): void {
    this.edited = true;
    this.dispatchEvent(new Event("edit"));
  }

  /** Opens a link: its tab starts clean, and other tabs keep their work. */
  open(pairs: Pairs, earlier?: Snapshot): void {
    this.#tabs?.open(pairs);
    for (const form of this.#shown) form.open(pairs, earlier?.made?.[form.plan.name]);
    this.edited = false;
  }

  /** Takes new input on the first tab, and leaves the forms that have no use for it alone. */
  enter(text: string): void {
    this.#tabs?.open({});
    this.#shown.find(({ takesInput }) => takesInput)?.open({ text });
    this.edited = false;
  }

  /** The pairs of a link to one form's result, if it can have one. */
  link(form: AnyForm): Pairs | undefined {
    const isChecked = this.host.ready && form.decoded !== null;
    return isChecked && !this.whyNoLink(form) ? this.#pairs(form) : undefined;
  }

  /** The module must be ready. */
  whyNoLink(form: AnyForm): "long" | "secret" | undefined {
    const pairs = this.#pairs(form);
    const texts = Object.values(pairs);
    // Escaping only lengthens a text, and takes long for a large one.
    if (texts.join("").length > MOST_IN_LINK) return "long";
    if (this.host.linkTo(this.host.name, pairs).length > MOST_IN_LINK) return "long";
    return encodesSecret(form) || texts.some(holdsSecret) ? "secret" : undefined;
  }

  /** The pairs of a link to all that is on show, less the forms that cannot be linked. */
  linkToAll(): Pairs {
    const touched = this.#shown.filter(({ changes }) => changes.length > 0);
    return Object.assign({}, ...touched.map((form) => this.link(form)));
  }

  /** Whether a link that was opened still tells the truth, and is fit to stay in the address. */
  mayKeep(link: Pairs): boolean {
    if (this.edited || this.#shown.some(encodesSecret)) return false;
    return !(this.host.ready && Object.values(link).some(holdsSecret));
  }

  /** Whether some input cannot be checked for secrets until it is decoded. */
  get isDecoding(): boolean {
    return this.#shown.some(({ decoded }) => decoded === null);
  }

  /** Why some of the work on show did not survive a reload. */
  get lost(): Loss | undefined {
    return this.#shown.find(({ lost }) => lost)?.lost;
  }

  /** Everything, for keeping in this page's memory. */
  snapshot(): Snapshot {
    return snapshotOf(this.#forms, this.edited);
  }

  snapshotForHistory(held?: Snapshot): Snapshot {
    return snapshotForHistory(this.#forms, this.edited, this.host.ready, held);
  }

  withMade(snapshot: Snapshot): Snapshot {
    return withMade(snapshot, this.#forms, this.host.ready);
  }

  restore({ forms, edited, lost, made }: Snapshot): void {
    for (const form of this.#forms) {
      const { name } = form.plan;
      form.restore(forms[name], lost?.[name], made?.[name]);
    }
    this.edited = edited;
  }

  #pairs(form: AnyForm): Pairs {
    return { ...this.#tabs?.pairs(), ...form.pairs() };
  }

  get #shown(): AnyForm[] {
    return this.#forms.filter((form) => this.shows(form));
  }
}
