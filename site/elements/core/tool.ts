import { type CSSResultGroup, html, LitElement, nothing } from "lit";
import { type Pairs, withFragment } from "../fragment";
import type { Host, PageName, ToolName } from "../host";
import { Copier } from "../parts/copier";
import { warningNotice } from "../parts/notices";
import { sharedStyles } from "../styles/shared";
import { Work } from "../work/work";
import type { Loader } from "./loader";
import type { Words } from "./words";

/** Keeps "2 minutes ago" true on a page that is left open. */
const REDRAW_MS = 30_000;

/** What every tool on a page shares. */
export interface Services {
  host: Host;
  loader: Loader;
}

/** What all tools have in common: words, styles, loading, copying, announcing and the credit. */
export abstract class Tool extends LitElement {
  static override properties = {
    words: { attribute: false },
    embedded: { type: Boolean, reflect: true },
    theme: { reflect: true },
  };

  static override styles: CSSResultGroup = sharedStyles;

  // `<idloupe-tool>` sets these before it connects the tool.
  declare name: ToolName;
  declare host: Host;
  declare loader: Loader;
  declare words: Words;
  declare theme: string;
  declare embedded: boolean;

  readonly work: Work = new Work(this);
  readonly copier: Copier = new Copier(this);
  #announcement = "";
  /** The announcement and the errors, as they were last drawn. */
  #drawn = { announcement: "", alerts: [] as Element[], errors: "" };
  #ticker?: number;

  /** Draws the controls at once, and the results when there are some. */
  protected abstract renderTool(): unknown;

  /** Whether the module may be called. */
  get ready(): boolean {
    return this.loader.state === "ready";
  }

  /** Tells the page of a result, which must be plain data. */
  report(result: unknown): void {
    const detail = { tool: this.name, result };
    this.dispatchEvent(
      new CustomEvent("idloupe-result", { detail, bubbles: true, composed: true }),
    );
  }

  /** Tells a screen reader. */
  announce(text: string): void {
    // A live region is silent unless its text changes.
    this.#announcement = text === this.#announcement ? `${text}\u00a0` : text;
    this.requestUpdate();
  }

  /** The address of a full page, opening on `pairs`. */
  linkTo(page: PageName, pairs: Pairs = {}): string {
    return withFragment(this.host.pageUrl(page, this.words.language), pairs);
  }

  /** A link leaves someone else's page, or a frame, where it is. */
  get linkTarget(): string {
    return this.embedded ? "_blank" : "_self";
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.loader.addEventListener("change", this.#redraw);
    this.#ticker = window.setInterval(this.#redraw, REDRAW_MS);
    if (this.loader.state === "idle") void this.loader.load();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.loader.removeEventListener("change", this.#redraw);
    clearInterval(this.#ticker);
  }

  protected override render() {
    const { language, direction } = this.words;
    return html`
      <div class="tool stack" lang=${language} dir=${direction} translate="no" spellcheck="false"
        data-state=${this.loader.state}>
        ${this.#renderLoadFailure()} ${this.#renderLoss()} ${this.renderTool()}
        ${this.embedded ? this.#renderCredit() : nothing}
        <p class="unseen" role="status">${this.#announcement}</p>
        ${this.copier.renderFallback()}
      </div>`;
  }

  /**
   * A screen reader may miss an alert that arrives with its text in it, so a new one is also
   * announced. Whatever was announced before the errors changed is no longer true.
   */
  protected override updated(): void {
    const alerts = [...this.renderRoot.querySelectorAll("[role=alert]")];
    const before = this.#drawn;
    this.#drawn = { announcement: this.#announcement, alerts, errors: wordsOf(alerts) };
    if (this.#drawn.errors === before.errors) return;
    const news = this.#announcement === before.announcement ? "" : this.#announcement;
    const arrived = alerts.filter((alert) => !before.alerts.includes(alert));
    this.#announcement = `${news} ${wordsOf(arrived)}`.trim();
    this.#drawn.announcement = this.#announcement;
    this.requestUpdate();
  }

  #renderLoss() {
    const { lost } = this.work;
    return lost ? warningNotice(this.words.say(`lost.${lost}`)) : nothing;
  }

  #renderLoadFailure() {
    const { state } = this.loader;
    if (state !== "failed" && state !== "blocked") return nothing;
    const retry = html`
      <button @click=${() => this.loader.load()}>${this.words.say("load.retry")}</button>`;
    return html`
      <div class="notice danger spread" role="alert">
        <p>${this.words.say(`load.${state}`)}</p>
        ${state === "failed" ? retry : nothing}
      </div>`;
  }

  #renderCredit() {
    return html`
      <p class="credit">
        <a href=${this.linkTo(this.name, this.work.linkToAll())} target="_blank" rel="noreferrer"
          >${this.words.say("tool.credit")}</a>
      </p>`;
  }

  readonly #redraw = (): void => this.requestUpdate();
}

/** What alerts say, without their buttons and excerpts. */
function wordsOf(alerts: Element[]): string {
  return alerts.map((alert) => (alert.querySelector("p") ?? alert).textContent?.trim()).join(" ");
}
