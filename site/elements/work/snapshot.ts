import type { AnyForm, Loss, Made } from "./form";
import { encodesSecret, holdsSecret, mayHoldSecret } from "./secrets";

/** In characters, for one value. Firefox refuses a history entry of more than 16 MB. */
const MOST_IN_HISTORY = 2_000_000;

/** A tool's work as plain data, by the names of its forms. */
export interface Snapshot {
  forms: Record<string, object>;
  edited: boolean;
  lost?: Record<string, Loss | undefined>;
  /** New IDs, only on their way through a reload that the page itself began. */
  made?: Record<string, Made>;
}

type Change = AnyForm["changes"][number];

/** The values of `forms`, less those that `lossOf` gives a reason to leave out. */
export function snapshotOf(
  forms: AnyForm[],
  edited: boolean,
  lossOf?: (change: Change, form: AnyForm) => Loss | "unsaid" | undefined,
): Snapshot {
  const snapshot: Required<Snapshot> = { forms: {}, edited, lost: {}, made: {} };
  for (const form of forms) {
    const values: Record<string, unknown> = {};
    let { lost } = form;
    for (const change of form.changes) {
      const loss = lossOf?.(change, form);
      if (!loss) values[change.name] = change.value;
      else if (loss !== "unsaid") lost = loss;
    }
    snapshot.forms[form.plan.name] = values;
    snapshot.lost[form.plan.name] = lost;
  }
  return snapshot;
}

/** What the tab's history may hold, which a browser may write to disk. It has `held` already. */
export function snapshotForHistory(
  forms: AnyForm[],
  edited: boolean,
  isReady: boolean,
  held?: Snapshot,
): Snapshot {
  const heldValues = Object.values(held?.forms ?? {}).flatMap(Object.values);
  return snapshotOf(forms, edited, ({ value, reach, isInput }, form) => {
    // A secret's box and a list of files ask for their own again.
    if (reach === "page") return isInput && typeof value === "string" ? "private" : "unsaid";
    if (value instanceof Blob) return isInput ? "file" : "unsaid";
    if (typeof value !== "string") return undefined;
    if (value.length > MOST_IN_HISTORY) return "long";
    if (isReady && (holdsSecret(value) || (isInput && encodesSecret(form)))) return "secret";
    const isDoubtful = (!isReady && mayHoldSecret(value)) || (isInput && form.decoded === null);
    return isDoubtful && !heldValues.includes(value) ? "unchecked" : undefined;
  });
}

/** Adds the new IDs on show. */
export function withMade(snapshot: Snapshot, forms: AnyForm[], isReady: boolean): Snapshot {
  const made: Record<string, Made> = {};
  for (const { plan, made: ids, lost } of forms) {
    // IDs are kept only with all the settings that made them.
    if (ids === undefined || snapshot.lost?.[plan.name] !== lost) continue;
    if (ids.length > MOST_IN_HISTORY) made[plan.name] = { lost: "longList" };
    // Before the module is ready, a form has only IDs that have passed here once.
    else made[plan.name] = isReady && holdsSecret(ids) ? { lost: "secretList" } : { ids };
  }
  return { ...snapshot, made };
}
