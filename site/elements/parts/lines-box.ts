import { html, nothing } from "lit";
import type { Binding } from "../work/form";
import { textArea } from "./controls";

/** The end of a Hebrew or Arabic word that digits follow, with no letter between. */
const BEFORE_DIGITS = /[\p{sc=Hebrew}\p{sc=Arabic}](?=[^\p{L}\p{sc=Hebrew}\p{sc=Arabic}\d\n]*\d)/gu;
const LEFT_TO_RIGHT_MARK = "\u200e";

/**
 * A box for lines that hold IDs. A browser would draw an ID's first digits with the Hebrew name
 * before it. A direction mark prevents that, but must not get into the user's text. So such a text
 * is drawn from a marked copy, behind the box: see `lines-box.css`.
 */
export function linesBox(text: Binding<string>, options: Parameters<typeof textArea>[1]) {
  const marked = text.value.replace(BEFORE_DIGITS, `$&${LEFT_TO_RIGHT_MARK}`);
  const copy = html`<div class="copy-behind" dir="ltr" aria-hidden="true"><div>${marked}</div></div>`;
  return html`
    <div class="lines-box" @scroll=${FOLLOW_SCROLL}>
      ${marked === text.value ? nothing : copy} ${textArea(text, options)}
    </div>`;
}

const FOLLOW_SCROLL = {
  capture: true, // A scroll does not bubble.
  handleEvent({ target, currentTarget }: Event) {
    const { scrollLeft, scrollTop } = target as HTMLElement;
    const { style } = currentTarget as HTMLElement;
    style.setProperty("--scrolled", `${-scrollLeft}px ${-scrollTop}px`);
  },
};
