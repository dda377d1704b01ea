// The page's side of working offline. A browser has no service worker on plain HTTP, and then nothing here is done.

const KIT = new URL("../../../", import.meta.url);
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
/** The site works online whether or not the browser can keep it. */
const carryOn = () => {};

// The service worker does not delete a build while a page holds this.
navigator.locks?.request(KIT.href, { mode: "shared" }, () => new Promise(() => {})).catch(carryOn);

// Whoever reloads wants the newest build, so the page gives way to one that arrives before anything has been pressed.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (workers?.controller && arrival?.type === "reload") {
  const reload = () => location.reload();
  workers.addEventListener("controllerchange", reload);
  for (const press of ["pointerdown", "keydown", "click"])
    addEventListener(press, () => workers.removeEventListener("controllerchange", reload), { capture: true });
  workers.ready.then((registration) => registration.update()).catch(carryOn);
}

/** Have the site kept, and old builds deleted. A page with a table waits until Python runs, so as not to slow its download. */
export function keepSite() {
  workers
    ?.register(new URL("../service-worker.js", KIT))
    .then((registration) => registration?.active?.postMessage("tidy"))
    .catch(carryOn);
}
