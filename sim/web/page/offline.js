// Installs the service worker, and offers a new version once that has arrived whole.

import { tell } from "./dom.js";

export async function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    let isInstalled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (isInstalled) tell("version", "A new version is ready.", { Reload: () => location.reload() }, "Later");
      isInstalled = true;
    });
    const registration = await workers.register("worker.js");
    // An installed app may go for weeks without loading its page.
    addEventListener("focus", () => void registration.update().catch(() => {}));
  } catch (error) {
    // Without HTTPS, or with storage blocked, the game still plays online.
    console.info("Not kept for offline play:", error);
  }
}
