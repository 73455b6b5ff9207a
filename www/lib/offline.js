// Only the app's own pages use this. A widget never installs anything on its host.

/**
 * Makes the app work offline from now on. Call it as the page starts: if an earlier visit
 * downloaded a new build, the page reloads into it before the user has done anything.
 */
export async function workOffline() {
  try {
    const { serviceWorker } = navigator;
    const waiting = (await serviceWorker.getRegistration())?.waiting;
    if (waiting && serviceWorker.controller) {
      serviceWorker.addEventListener("controllerchange", () => location.reload());
      waiting.postMessage("take over");
    }
    const registration = await serviceWorker.register("service-worker.js");
    await registration.update();
  } catch {
    // Offline now, or service workers are not allowed here. The page works all the same.
  }
}
