import type { ReactiveController } from "lit";
import type { Tool } from "../core/tool";
import { readFragment, withFragment } from "../fragment";
import type { Snapshot } from "./snapshot";

/** Safari throws after 100 writes to the history in 30 seconds. */
const SAVE_AFTER_MS = 350;

const BEFORE_RELOAD = "idloupe-before-reload";

/** Reloads the page, and keeps its new IDs as well as the rest of the work. */
export function reloadWithWork(): void {
  dispatchEvent(new Event(BEFORE_RELOAD));
  location.reload();
}

/** `history.state`. Entries that differ only by a place on the page share an `id`, and their work. */
interface Entry {
  id: number;
  work: Snapshot;
}

/**
 * Keeps a page's work through Back, Forward, reload and a change of language. The work goes in the
 * tab's own history entry and never in the address, which browsers list and sync.
 */
export class TabHistory implements ReactiveController {
  /** The work of entries that the user has left, with the files and secrets that no entry holds. */
  readonly #left = new Map<number, Snapshot>();
  readonly #page = pageAddress();
  readonly #listening = new AbortController();
  #id?: number;
  #timer?: number;
  #wasDecoding = false;

  constructor(private readonly tool: Tool) {
    const { signal } = this.#listening;
    addEventListener("popstate", this.#arrive, { signal });
    addEventListener("click", this.#click, { signal });
    addEventListener(BEFORE_RELOAD, this.#handOver, { signal });
    tool.work.addEventListener("edit", this.#edit, { signal });
    tool.loader.addEventListener("change", this.#save, { signal });
    tool.addController(this);
    this.#arrive();
  }

  stop(): void {
    this.#cancelSave();
    this.#listening.abort();
    this.tool.removeController(this);
  }

  /** The last save left out what was still being decoded. */
  hostUpdated(): void {
    if (this.#wasDecoding && !this.tool.work.isDecoding) this.#saveSoon();
  }

  readonly #arrive = (): void => {
    this.#cancelSave();
    if (pageAddress() !== this.#page) {
      // The entry is another language's: see `#click`.
      reloadWithWork();
      return;
    }
    const { work } = this.tool;
    const entry = currentEntry();
    const link = readFragment(location.hash);
    const id = entry?.id ?? (link ? undefined : this.#id) ?? Math.random();
    if (id !== this.#id) {
      if (this.#id !== undefined) this.#left.set(this.#id, work.snapshot());
      this.#id = id;
      const remembered = this.#left.get(id);
      const saved = remembered ?? entry?.work;
      if (saved) work.restore(saved);
      // A link is read again on reload, as it may hold what an entry may not.
      if (link && !remembered && !saved?.edited) work.open(link, saved);
    }
    this.#save();
  };

  readonly #edit = (): void => {
    if (readFragment(location.hash)) history.replaceState(history.state, "", this.#page);
    this.#saveSoon();
  };

  #saveSoon(): void {
    if (this.#timer !== undefined) return;
    this.#timer = window.setTimeout(this.#save, SAVE_AFTER_MS);
    // Only while a save is due, since Firefox keeps no page with this listener for Back.
    addEventListener("beforeunload", this.#save);
  }

  readonly #save = (): void => {
    this.#cancelSave();
    const { work } = this.tool;
    const link = readFragment(location.hash);
    this.#wasDecoding = work.isDecoding;
    const isStale = link && !work.mayKeep(link);
    history.replaceState(this.#entry(), "", isStale ? this.#page : location.href);
    // For "Open in new tab", where no entry can follow.
    for (const language of document.querySelectorAll<HTMLAnchorElement>("a[hreflang]")) {
      language.href = withFragment(language.href, work.linkToAll());
    }
  };

  readonly #click = (event: MouseEvent): void => {
    if (!event.composedPath().some((target) => target instanceof HTMLAnchorElement)) return;
    // A double-click on a language may end on the next page, where Hebrew has another link there.
    if (event.detail > 1) {
      event.preventDefault();
      return;
    }
    if (this.#timer !== undefined) this.#save();
    const link = languageLink(event);
    if (!link) return;
    event.preventDefault();
    const address = new URL(link.href);
    address.hash = location.hash;
    if (address.href === location.href) return;
    // A reload keeps its entry's state, which hands the work over with no storage and no link.
    history.pushState(this.#entry(), "", address);
    this.#arrive();
  };

  /** The next page's first save drops the IDs, so that no later reload or copy of the tab repeats them. */
  readonly #handOver = (): void => {
    if (pageAddress() === this.#page) this.#save();
    this.stop();
    // Until the next page is here, another click on a language would leave the work behind.
    addEventListener("click", (event) => languageLink(event) && event.preventDefault());
    const entry = currentEntry();
    const { forms } = this.#entry().work;
    // Back may have led to other work, whose IDs these are not.
    if (!entry || JSON.stringify(forms) !== JSON.stringify(entry.work.forms)) return;
    history.replaceState({ ...entry, work: this.tool.work.withMade(entry.work) }, "");
  };

  #entry(): Entry {
    return { id: this.#id ?? 0, work: this.tool.work.snapshotForHistory(currentEntry()?.work) };
  }

  #cancelSave(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    removeEventListener("beforeunload", this.#save);
  }
}

/** The language that a click chooses for this tab. */
function languageLink({ target, ctrlKey, metaKey, shiftKey, altKey }: MouseEvent) {
  const isLanguage = target instanceof HTMLAnchorElement && target.hreflang;
  return isLanguage && !(ctrlKey || metaKey || shiftKey || altKey) ? target : undefined;
}

function currentEntry(): Entry | undefined {
  return history.state?.work ? history.state : undefined;
}

function pageAddress(): string {
  return location.href.replace(/#.*/, "");
}
