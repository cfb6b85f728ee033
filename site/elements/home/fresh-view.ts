import { type GenerateOptions, generate, type IdFormat } from "idloupe";
import { html } from "lit";
import { formName, listed } from "../core/catalog";
import { attempt, type Outcome } from "../core/outcome";
import type { Tool } from "../core/tool";
import type { Pairs } from "../fragment";
import { factList } from "../parts/facts";
import { problemNotice } from "../parts/notices";
import { Form } from "../work/form";
import { holdsSecret } from "../work/secrets";

interface Recipe {
  format: IdFormat;
  options?: GenerateOptions;
}

const POPULAR: Recipe[] = [
  { format: "uuid", options: { version: 4 } },
  { format: "uuid", options: { version: 7 } },
  { format: "ulid" },
  { format: "nanoid" },
  { format: "typeid", options: { prefix: "user" } },
];

/** A new ID of each popular format, and folded away, of every other that can be made. */
export class FreshView {
  readonly #form: Form<object>;
  #made?: Outcome<{ popular: string[]; others: string[] }>;
  readonly #byRecipe = new Map<string, string>();

  constructor(private readonly tool: Tool) {
    this.#form = new Form(tool, {
      name: "fresh",
      defaults: {},
      compute: (_, made = "[]") => this.#make(new Map(JSON.parse(made))),
      // A token is made again, so that the others can be kept.
      made: () => JSON.stringify([...this.#byRecipe].filter(([, id]) => !holdsSecret(id))),
    });
  }

  /** A format with dialects is left out, as its IDs mean nothing until one is chosen. */
  get #others(): Recipe[] {
    return listed(this.tool, "formats")
      .filter(({ canMake, dialects }) => canMake && dialects.length === 0)
      .filter(({ name }) => !POPULAR.some(({ format }) => format === name))
      .map(({ name }) => ({ format: name }));
  }

  #make(earlier: Map<string, string>): void {
    const { tool } = this;
    const make = (recipe: Recipe) => {
      const key = JSON.stringify(recipe);
      const id = earlier.get(key) ?? generate(recipe.format, recipe.options);
      this.#byRecipe.set(key, id);
      return id;
    };
    this.#made = attempt(() => ({ popular: POPULAR.map(make), others: this.#others.map(make) }));
    const ids = this.#made.value?.popular;
    if (!ids) return;
    tool.announce(tool.words.say("generate.made", { count: ids.length }));
    tool.report({ count: ids.length, ids });
  }

  /** `further` ends the panel. */
  render(further: unknown) {
    const { words } = this.tool;
    const { value, problem } = this.#made ?? {};
    const lists = html`
      ${this.#renderList(POPULAR, value?.popular)}
      <details>
        <summary>${words.say("formats.more")}</summary>
        ${this.#renderList(this.#others, value?.others)}
      </details>`;
    return html`
      <section class="panel stack">
        <div class="spread">
          <h2>${words.say("home.make")}</h2>
          <button @click=${() => this.#form.set()}>${words.say("home.again")}</button>
        </div>
        ${problem ? problemNotice(words, problem) : lists}
        ${further}
      </section>`;
  }

  #renderList(recipes: Recipe[], ids: string[] = []) {
    const facts = recipes.map(({ format, options }, index) => ({
      label: formName(this.tool.words, format, options?.version),
      href: this.tool.linkTo("generate", { format, ...pairsOf(options) }),
      code: ids[index] ?? "",
    }));
    return factList(this.tool, facts);
  }
}

/** The generator's links name these options as the module does. */
function pairsOf(options: GenerateOptions = {}): Pairs {
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]));
}
