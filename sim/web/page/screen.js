// The screen, in either look: shapes that fill the window, or a handheld's pixels.

import { call, decoder, numbers, receive, textOf } from "./core.js";
import { element } from "./dom.js";
import { give } from "./loop.js";
import { forgetMarks, paintMarks } from "./marks.js";

/** It takes the keys and the pointer, and holds the canvas and the controls. */
export const screen = element("screen", HTMLElement);
const canvas = element("canvas", HTMLCanvasElement);
const bezel = element("bezel", HTMLElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const picture = document.createElement("canvas");
const light = matchMedia("(prefers-color-scheme: light)");

/** In the core's own units, and a window's pixels to each. */
export const size = { width: 1, height: 1, scale: 1 };
export let isHandheld = false;

/**
 * @param {number} width
 * @param {number} height
 */
function resizeCanvas(width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}

/** Tells the core what to draw for, which it then does afresh. */
function fit() {
  if (isHandheld) {
    call.set_handheld(size.width, size.height);
    Object.assign(picture, size);
    screen.style.width = "";
    // Each pixel is a whole square, which the browser shrinks to fit. So they are sharp and even at any width.
    const scale = Math.ceil((screen.clientWidth * devicePixelRatio) / size.width) || 1;
    resizeCanvas(size.width * scale, size.height * scale);
  } else {
    const hasKeys = document.body.dataset.device !== "gamepad";
    const answer = call.set_window(bezel.clientWidth, bezel.clientHeight, Number(light.matches), Number(hasKeys));
    const [width = 1, height = 1, scale = 1] = numbers(textOf(answer) ?? "");
    Object.assign(size, { width, height, scale });
    forgetMarks();
    const dots = (/** @type {number} */ units) => Math.floor(units * scale * devicePixelRatio);
    resizeCanvas(dots(width), dots(height));
    screen.style.width = `${canvas.width / devicePixelRatio}px`;
    document.body.style.setProperty("--unit", `${scale}px`);
    document.body.style.setProperty("--top", `${(bezel.clientHeight - height * scale) / 2}px`);
  }
}

/** @param {string} look `window`, or a handheld's size such as `240x240`. */
export function setLook(look) {
  const [width = 0, height = 0] = look.split("x").map(Number);
  isHandheld = look !== "window";
  if (isHandheld) Object.assign(size, { width, height });
  document.documentElement.className = isHandheld ? "handheld" : "window";
  fit();
}

/** @param {"pointer" | "keys" | "gamepad"} device What the player used last. The game's words and its cursor follow. */
export function useDevice(device) {
  if (device === document.body.dataset.device) return;
  document.body.dataset.device = device;
  call.set_touch(Number(device === "pointer" && !isHandheld));
  if (!isHandheld) fit();
}

/** Brings the canvas up to date, and says whether anything had changed. */
export function paint() {
  const drawing = receive(call.draw());
  if (!drawing) return false;
  context.setTransform(canvas.width / size.width, 0, 0, canvas.height / size.height, 0, 0);
  if (isHandheld) {
    picture.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(drawing.buffer), size.width), 0, 0);
    context.imageSmoothingEnabled = false;
    context.drawImage(picture, 0, 0);
  } else {
    const ground = paintMarks(context, decoder.decode(drawing));
    if (document.body.style.getPropertyValue("--ground") !== ground)
      document.body.style.setProperty("--ground", ground);
  }
  return true;
}

let place = new DOMRect();

/** @param {{ clientX: number, clientY: number, type?: string }} point */
export function pixelAt({ clientX, clientY, type }) {
  // It is where it was when the finger came down.
  if (type !== "pointermove") place = canvas.getBoundingClientRect();
  const { left, top, width } = place;
  const scale = width / size.width;
  return { x: Math.floor((clientX - left) / scale), y: Math.floor((clientY - top) / scale) };
}

export function listenToScreen() {
  const refit = () => give(fit);
  // A message changes the room that there is, and zooming changes the size of its pixels.
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(bezel);
  addEventListener("resize", refit);
  light.addEventListener("change", refit);
  // A phone may clear the canvas of a page that is out of sight.
  canvas.addEventListener("contextrestored", refit);
  document.addEventListener("visibilitychange", refit);
  // A canvas is not drawn again when its typeface arrives.
  document.fonts.load("bold 1em Inter").then(refit, () => {});
}
