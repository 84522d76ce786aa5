// Starts the game, and says so if it cannot start or has stopped.

import { causeOf, element, tell } from "./dom.js";
// The browser may offer to install before the game has loaded.
import "./install.js";

const loading = element("loading", HTMLElement);

try {
  await import("./start.js");
  loading.remove();
} catch (error) {
  loading.textContent = `The game could not start: ${causeOf(error)}`;
  throw error;
}

addEventListener("error", (event) => {
  tell("fault", `The game has stopped: ${event.message}`, { Reload: () => location.reload() });
});
