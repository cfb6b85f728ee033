/** Copies of the site under other paths share an origin's caches, so the name has the root in it. */
export function cacheNameOf(root: string, release: string): string {
  return `idloupe ${root} ${release}`;
}

/** What a page may ask the service worker, and what it gets back. */
export interface Answers {
  /** Whether the whole site is saved. */
  isKept: boolean;
  /** `idloupe.html`, if the host can be reached. It is too large to keep unasked. */
  singleFile: Blob | undefined;
}

export type Question = keyof Answers;

export function ask<Asked extends Question>(
  worker: ServiceWorker,
  question: Asked,
): Promise<Answers[Asked]> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}
