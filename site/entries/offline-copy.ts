import { reloadWithWork } from "../elements/work/tab-history";
import { ask, cacheNameOf } from "./offline-questions";
import { siteRoot } from "./served-host";

/** Resolves once the worker is in charge, or has failed to copy the site. */
async function settled(worker: ServiceWorker): Promise<void> {
  while (worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

function isThisReleaseKept(): Promise<boolean> {
  const release = document.querySelector<HTMLMetaElement>("meta[name=idloupe-release]")?.content;
  return caches.has(cacheNameOf(siteRoot.href, release ?? ""));
}

function offerNewerRelease(): void {
  const notice = document.getElementById("newer-release");
  // The template is empty once it has been used, so the notice is there only once.
  notice?.append(notice.querySelector("template")?.content ?? "");
  notice?.querySelector("button")?.addEventListener("click", reloadWithWork);
}

/** Rejects where there are no service workers, as on plain HTTP and in some private windows. */
async function keepSite(show: (isKept: boolean) => void): Promise<void> {
  const follow = async (latest: ServiceWorker | null) => {
    if (latest) await settled(latest);
    const isLatestKept = latest?.state === "activated" && (await ask(latest, "isKept"));
    const isThisKept = await isThisReleaseKept();
    show(isLatestKept || isThisKept);
    if (isLatestKept && !isThisKept) offerNewerRelease();
  };
  const registration = await navigator.serviceWorker.register(new URL("sw.js", siteRoot));
  registration.addEventListener("updatefound", () => follow(registration.installing));
  if (registration.active?.state === "activated" && (await isThisReleaseKept())) show(true);
  // The worker in charge may be older than this page, and one that is being replaced never answers.
  const latest = await registration.update().then(
    () => registration.installing ?? registration.waiting ?? registration.active,
    () => null,
  );
  await follow(latest);
}

/** Has the site saved for offline use, says in the footer how that went, and offers a newer release. */
export async function keepForOffline(): Promise<void> {
  const status = document.getElementById("offline-status");
  if (!status) return;
  const show = (isKept: boolean) => {
    status.textContent = status.dataset[isKept ? "ready" : "failed"] ?? "";
  };
  status.textContent = status.dataset.saving ?? "";
  await keepSite(show).catch(() => show(false));
}
