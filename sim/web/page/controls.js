// An element over each tile, row and card of the screen, and a button for each entry of the legend.

import { tap } from "./buttons.js";
import { BUTTONS, call, numbers, tableOf } from "./core.js";
import { create, element } from "./dom.js";
import { boxOf } from "./marks.js";
import { tapAt } from "./pointer.js";
import { size } from "./screen.js";

const overlay = element("controls", HTMLElement);
const bar = element("actions", HTMLElement);
const paste = element("paste", HTMLButtonElement);

/** @type {Record<string, [string, string]>} Each button's key: as it is shown, and as ARIA names it. */
const KEYS = { a: ["Enter", "Enter"], b: ["⌫", "Backspace"], x: ["Esc", "Escape"], y: ["Tab", "Tab"] };

/**
 * Elements that stay keep a screen reader's place.
 * @param {HTMLElement} parent
 * @param {number} count
 */
function buttonsIn(parent, count) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(Object.assign(create("button"), { tabIndex: -1 }));
  return /** @type {HTMLButtonElement[]} */ ([...parent.children]);
}

/** @typedef {{ name: string, letter: string, tile: number[], isCurrent: boolean }} Control */

/** @returns {Control[]} */
export function showControls() {
  const rows = tableOf(call.controls());
  return buttonsIn(overlay, rows.length).map((button, at) => {
    const [area = "", place = "", current, ...words] = rows[at] ?? [];
    const [{ x, y, width, height }, tile, letter] = [boxOf(area), place ? numbers(place) : [], words.join(" ")];
    const [row = 0, column = 0] = tile;
    const name = place ? `${letter || "Empty"}, row ${row + 1}, column ${column + 1}` : letter;
    const share = (/** @type {number} */ part, /** @type {number} */ whole) => `${(100 * part) / whole}%`;
    Object.assign(button.style, { left: share(x, size.width), width: share(width, size.width) });
    Object.assign(button.style, { top: share(y, size.height), height: share(height, size.height) });
    button.setAttribute("aria-label", name);
    button.setAttribute("aria-current", String(current));
    return { name, letter, tile, isCurrent: current === "true" };
  });
}

export function showActions() {
  const rows = tableOf(call.actions());
  buttonsIn(bar, rows.length).forEach((button, at) => {
    const [index, label = ""] = rows[at] ?? [];
    const name = BUTTONS[Number(index)] ?? "a";
    if (button.value === name && button.firstChild?.textContent === label) return;
    const [shown = "", key = ""] = KEYS[name] ?? [];
    const marks = [create("kbd", shown), create("samp", name.toUpperCase())];
    marks.forEach((mark) => mark.setAttribute("aria-hidden", "true"));
    button.value = name;
    button.onclick = () => tap(name);
    button.setAttribute("aria-keyshortcuts", key);
    button.replaceChildren(label, ...marks);
  });
  paste.hidden = !call.takes_board();
}

export function listenToControls() {
  overlay.addEventListener("click", (event) => {
    // The pointer's own events have done the work, unless a screen reader clicked with none.
    if (event.detail !== 0 || !(event.target instanceof HTMLElement)) return;
    const { x, y, width, height } = event.target.getBoundingClientRect();
    tapAt({ clientX: x + width / 2, clientY: y + height / 2 });
  });
  // The keys stay with the game.
  bar.addEventListener("mousedown", (event) => event.preventDefault());
}
