import type { Problem } from "idloupe";
import { html, nothing } from "lit";
import type { Tool } from "../../core/tool";
import { download } from "../../parts/download";
import { problemNotice } from "../../parts/notices";
import { CSV_TYPE } from "../parts/csv-file";
import { exactOffer } from "../parts/exact-offer";
import { Task } from "../parts/task";
import type { ExportRequest } from "./export";

/** This many matches are written in less time than a worker needs to start. */
const MOST_ON_MAIN_THREAD = 5000;
const ENDINGS = { csv: ".csv", exactCsv: "-exact.csv", json: ".json" };

/** Gives what the table lists at the moment of the call. */
export type Listed = () => Omit<ExportRequest, "kind">;

/** The buttons that save a scan's findings, and the progress of the file being written. */
export class Downloads {
  readonly #exporter: Task<"exportFindings">;
  #fileName = "";
  /** Whether the last CSV had a formula guarded. */
  #isGuarded = false;
  /** Why the last download failed, until the user changes anything. */
  #problem?: Problem;

  constructor(private readonly tool: Tool) {
    this.#exporter = new Task(tool, "exportFindings");
    tool.work.addEventListener("edit", () => {
      this.#problem = undefined;
    });
  }

  /** `fileName` is what a download is called, before its ending. */
  reset(fileName: string): void {
    this.#exporter.clear();
    this.#fileName = fileName;
    this.#isGuarded = false;
    this.#problem = undefined;
  }

  renderButtons(listed: Listed) {
    const { words } = this.tool;
    return html`
      <button class="primary" @click=${() => this.#save(listed, "csv")}
        >${words.say("csv.download")}</button>
      <button @click=${() => this.#save(listed, "json")}>${words.say("scan.json")}</button>`;
  }

  renderNotices(listed: Listed) {
    const { words } = this.tool;
    const saveExact = () => this.#save(listed, "exactCsv");
    return [
      this.#exporter.render(),
      problemNotice(words, this.#problem),
      this.#isGuarded ? exactOffer(words, words.say("scan.guarded"), saveExact) : nothing,
    ];
  }

  #save(listed: Listed, kind: ExportRequest["kind"]): void {
    const type = kind === "json" ? "application/json" : CSV_TYPE;
    const isLong = listed().findings.lines.length > MOST_ON_MAIN_THREAD;
    this.#exporter.run(
      () => ({ ...listed(), kind }),
      isLong,
      (outcome) => {
        this.#problem = outcome.problem;
        if (kind === "csv") this.#isGuarded = Boolean(outcome.value?.guarded);
        if (outcome.value) download(this.#fileName + ENDINGS[kind], outcome.value.file, type);
        if (outcome.value?.guarded) this.tool.announce(this.tool.words.say("scan.guarded"));
      },
    );
  }
}
