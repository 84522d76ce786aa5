// The canvas. Each pixel is drawn as a whole square, at least as large as the display needs, and
// the browser shrinks that to fit. So the pixels are sharp and even at any width.

import { call, draw } from "./core.js";
import { element } from "./dom.js";

export const canvas = element("screen", HTMLCanvasElement);
const picture = document.createElement("canvas");

/** @param {HTMLCanvasElement} of */
function context(of) {
  return /** @type {CanvasRenderingContext2D} */ (of.getContext("2d", { alpha: false }));
}

function enlarge() {
  const scale = Math.ceil((canvas.clientWidth * devicePixelRatio) / picture.width) || 1;
  const [width, height] = [picture.width * scale, picture.height * scale];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context(canvas).imageSmoothingEnabled = false;
  context(canvas).drawImage(picture, 0, 0, width, height);
}

/** @param {string} size Such as `240x240`. */
export function setSize(size) {
  const [width = 0, height = 0] = size.split("x").map(Number);
  Object.assign(picture, { width, height });
  call.set_screen(width, height);
}

/** Brings the canvas up to date, and says whether anything had changed. */
export function paint() {
  const pixels = draw();
  if (!pixels) return false;
  context(picture).putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), picture.width), 0, 0);
  enlarge();
  return true;
}

/**
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function pixelAt(event) {
  const { left, top, width } = canvas.getBoundingClientRect();
  const scale = width / picture.width;
  return [Math.floor((event.clientX - left) / scale), Math.floor((event.clientY - top) / scale)];
}

// A message changes the canvas's size, and zooming changes the size of its pixels.
new ResizeObserver(enlarge).observe(canvas);
addEventListener("resize", enlarge);
