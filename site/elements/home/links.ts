import { html } from "lit";
import type { Tool } from "../core/tool";
import type { Pairs } from "../fragment";
import type { PageName } from "../host";

/** Where each task is done. Its words are `home.<task>`. */
const PLACES = {
  discover: ["layout", { tab: "discover" }],
  formats: ["formats"],
  many: ["generate"],
  base62: ["base62"],
  design: ["layout"],
  scan: ["bulk"],
  column: ["bulk", { tab: "column" }],
  audit: ["audit"],
  range: ["bulk", { tab: "range" }],
} satisfies Record<string, [PageName, Pairs?]>;

const TASKS = {
  read: ["discover", "formats"],
  make: ["many", "base62", "design"],
  file: ["scan", "column", "audit", "range"],
} as const;

/** The rest of a job that the home page has begun. */
export function furtherLinks(tool: Tool, job: "read" | "make") {
  return html`<ul class="further">${TASKS[job].map((task) => html`<li>${link(tool, task)}</li>`)}</ul>`;
}

export function fileJobs(tool: Tool) {
  const { words } = tool;
  const tasks = TASKS.file.map(
    (task) =>
      html`<li>${link(tool, task)}<p class="hint">${words.say(`home.${task}About`)}</p></li>`,
  );
  return html`
    <section class="panel stack">
      <div>
        <h2>${words.say("home.file")}</h2>
        <p class="hint">${words.say("home.fileAbout")}</p>
      </div>
      <ul class="tasks">${tasks}</ul>
    </section>`;
}

function link(tool: Tool, task: keyof typeof PLACES) {
  const [page, pairs]: [PageName, Pairs?] = PLACES[task];
  return html`<a href=${tool.linkTo(page, pairs)} target=${tool.linkTarget} rel="noreferrer"
    >${tool.words.say(`home.${task}`)}</a>`;
}
