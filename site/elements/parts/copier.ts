import { html, type LitElement, nothing } from "lit";
import type { Words } from "../core/words";
import type { Pairs } from "../fragment";
import type { ToolName } from "../host";
import type { AnyForm } from "../work/form";
import { MOST_IN_LINK, type Work } from "../work/work";

const CONFIRM_MS = 1500;
/** A text box with more than this takes seconds to lay out. */
const MOST_TO_SELECT = 200_000;

/** What copying needs of a tool. */
interface CopierHost extends LitElement {
  name: ToolName;
  ready: boolean;
  words: Words;
  work: Work;
  announce(text: string): void;
  linkTo(page: ToolName, pairs: Pairs): string;
}

/** Copy buttons, and a way to copy by hand where the clipboard is missing or refused. */
export class Copier {
  #refused?: { text: string; cause: "missing" | "refused" };

  /** The button that was pressed last, until what it copied may have changed. */
  #pressed?: HTMLElement;
  #timer?: number;

  constructor(private readonly tool: CopierHost) {
    tool.work.addEventListener("edit", this.#endConfirmation);
    tool.addEventListener("idloupe-result", this.#endConfirmation);
  }

  /** A small "Copy" beside a value. `what` completes its name for a screen reader. */
  beside(text: string, what = text) {
    const { words } = this.tool;
    return html`
      <button class="copy quiet" aria-label=${words.say("copy.what", { what })}
        @click=${(event: Event) => this.#copy(event, text)}>${this.#faces(words.say("copy.short"))}</button>`;
  }

  /** A full button. `text` is called on the click, as it may be costly. */
  button(label: string, text: () => string) {
    return html`
      <button class="copy" @click=${(event: Event) => this.#copy(event, text())}
        >${this.#faces(label)}</button>`;
  }

  /** "Copy link": the address of this tool's page, opening on a form's result. Or why there is none. */
  link(form: AnyForm) {
    const { tool } = this;
    const pairs = tool.work.link(form);
    if (pairs) return this.button(tool.words.say("copy.link"), () => tool.linkTo(tool.name, pairs));
    const cause = tool.ready && tool.work.whyNoLink(form);
    if (!cause) return nothing;
    return html`<p class="hint">${tool.words.say(`noLink.${cause}`, { limit: MOST_IN_LINK })}</p>`;
  }

  renderFallback() {
    if (!this.#refused) return nothing;
    const { words } = this.tool;
    const { text, cause } = this.#refused;
    const fits = text.length <= MOST_TO_SELECT;
    const box = html`
      <textarea readonly rows="3" dir="ltr" aria-label=${words.say("copy.text")}
        .value=${text}></textarea>`;
    return html`
      <dialog aria-labelledby="copy-advice" @close=${() => this.#dismiss()}>
        <div class="stack">
          <p id="copy-advice">
            ${words.say(`copy.${cause}`)} ${words.say(fits ? "copy.byHand" : "copy.tooLong")}
          </p>
          ${fits ? box : nothing}
          <div class="row">
            <button @click=${() => this.#dialog?.close()}>${words.say("copy.close")}</button>
          </div>
        </div>
      </dialog>`;
  }

  /** Both labels share one grid cell, so the button keeps its width when it confirms. */
  #faces(label: string) {
    const done = this.tool.words.say("copy.done");
    return html`<span>${label}</span><span aria-hidden="true">${done}</span>`;
  }

  async #copy(event: Event, text: string): Promise<void> {
    const button = event.currentTarget as HTMLElement;
    this.#endConfirmation();
    this.#pressed = button;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return this.#offerByHand(text);
    }
    this.tool.announce(this.tool.words.say("copy.done"));
    if (this.#pressed !== button) return;
    button.toggleAttribute("data-copied", true);
    this.#timer = window.setTimeout(this.#endConfirmation, CONFIRM_MS);
  }

  readonly #endConfirmation = (): void => {
    clearTimeout(this.#timer);
    this.#pressed?.removeAttribute("data-copied");
    this.#pressed = undefined;
  };

  async #offerByHand(text: string): Promise<void> {
    this.#refused = { text, cause: navigator.clipboard ? "refused" : "missing" };
    this.tool.requestUpdate();
    await this.tool.updateComplete;
    this.#dialog?.showModal();
    this.#dialog?.querySelector("textarea")?.select();
  }

  #dismiss(): void {
    this.#refused = undefined;
    this.tool.requestUpdate();
  }

  get #dialog() {
    return this.tool.renderRoot.querySelector("dialog");
  }
}
