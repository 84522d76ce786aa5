// The screen's text, for screen readers: all of it to browse, and what is new to hear at once.

import { screenText } from "./core.js";
import { element, withText } from "./dom.js";

const reading = element("reading", HTMLElement);
const announcement = element("announcement", HTMLElement);

/** @type {string[]} */
let shown = [];

/**
 * A running clock is no news.
 * @param {string} line
 */
function gist(line) {
  return line.replace(/\d+:\d\d/g, "");
}

export function read() {
  const lines = screenText().trimEnd().split("\n");
  const known = new Set(shown.flatMap((line) => [gist(line), gist(line).replace(/^> /, "")]));
  const news = lines.filter((line) => !known.has(gist(line)));
  if (news.length > 0) announcement.textContent = news.join(". ");
  // Lines that have not changed keep their elements, and so a reader's place.
  lines.forEach((line, at) => {
    const paragraph = reading.children[at] ?? reading.appendChild(withText("p", line));
    if (paragraph.textContent !== line) paragraph.textContent = line;
  });
  [...reading.children].slice(lines.length).forEach((paragraph) => paragraph.remove());
  shown = lines;
}
