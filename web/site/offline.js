// Has the service worker keep the site, and tells when it has fetched a newer release.
import { toast } from "../shell/notices.js";

export function keepForOffline() {
  // Browsers offer service workers only over HTTPS and on this machine, and not in every mode.
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  if (serviceWorker.controller) {
    serviceWorker.addEventListener("controllerchange", () =>
      toast("A new release of Pounce is ready. Reload the page to use it."),
    );
  }
  serviceWorker.register("service-worker.js").catch(console.warn);
}

/** A file that the host no longer has may mean that it has a newer release. */
export async function lookForRelease() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(console.warn);
  await registration?.update().catch(console.warn);
}
