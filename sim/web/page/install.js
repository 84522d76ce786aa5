// Whether the page is installed as an app, and the browser's way to make it one.

/** @type {(() => Promise<unknown>) | undefined} Only some browsers let a page ask. */
export let install;

addEventListener("beforeinstallprompt", (event) => {
  install = () => /** @type {Event & { prompt(): Promise<unknown> }} */ (event).prompt();
});

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}
