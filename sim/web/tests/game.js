// Plays the page as a person would, and reads it as a screen reader does.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { solution, startHost } from "./host.js";

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
Object.assign(KEYS, { a: "Enter", b: "Backspace", x: "Escape", y: "Tab" });

/** In the page: the middle of each tile, given as a row and a column. */
export function middlesOf(tiles) {
  return tiles.map(([row, column]) => {
    const tile = document.querySelector(`#controls [aria-label$="row ${row + 1}, column ${column + 1}"]`);
    const { x, y, width, height } = tile.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  });
}

/** In the page: what the screen says, or why it says nothing. */
export async function screenText() {
  await new Promise(requestAnimationFrame);
  return Array.from(document.querySelectorAll("#loading, #reading p"), (line) => line.textContent).join("\n");
}

/** In the page: lets the tests put its clock forward, so that none waits for a screen to be read. */
function addFastForward() {
  const now = performance.now.bind(performance);
  window.skipped = 0;
  performance.now = () => now() + window.skipped;
}

/** In the page. */
export async function settle() {
  for (let frame = 0; frame < 1200; frame++) {
    await new Promise(requestAnimationFrame);
    if (frame > 0 && document.getElementById("screen").getAttribute("aria-busy") === "false") return;
    if (frame > 0 && frame <= 20) window.skipped += 100;
  }
  throw new Error("the screen does not come to rest");
}

export class Game {
  constructor(page, host, hasTouch) {
    Object.assign(this, { page, host, hasTouch });
    this.messages = page.locator("#messages");
  }

  async open(query = "") {
    // The page may be on its way through the history.
    if (this.page.url() !== "about:blank") await this.settle();
    if (this.page.url() === this.host.url + query) await this.page.goto("about:blank");
    await this.page.goto(this.host.url + query);
    await this.isLoaded();
    return this;
  }

  async newTab() {
    return new Game(await this.page.context().newPage(), this.host, this.hasTouch);
  }

  /** Waits for the load that `act` leads to, and for the game to start. */
  async reloadBy(act) {
    await Promise.all([this.page.waitForEvent("load"), act()]);
    await this.isLoaded();
  }

  async isLoaded() {
    await this.page.waitForFunction(() => document.getElementById("loading") === null);
  }

  /** From the first screen, goes on with the game in hand. */
  async resume(board) {
    await this.choose("More", "Games in hand", "Boggle");
    await this.says(board);
  }

  storedSave() {
    return this.page.evaluate(() => localStorage.getItem("pocketwords.save"));
  }

  async isKeptOffline() {
    await this.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }

  text() {
    return this.page.evaluate(screenText);
  }

  /** Until nothing moves, and a new page takes input. */
  async settle() {
    await this.page.evaluate(settle);
  }

  async says(wanted) {
    await expect.poll(() => this.text(), { intervals: [30] }).toMatch(wanted);
  }

  /** Checks that a finger can hit every control, that no text speaks of buttons, and that axe-core finds nothing. */
  async audit({ usesAxe = true } = {}) {
    await this.settle();
    const text = await this.text();
    const small = await this.page.locator(":is(button, select, input):not(.unseen)").evaluateAll((all) =>
      all.flatMap((control) => {
        const { width, height } = control.getBoundingClientRect();
        return width > 0 && Math.round(Math.min(width, height)) < 44 ? (control.ariaLabel ?? control.textContent) : [];
      }),
    );
    if (this.hasTouch) expect(small, text).toEqual([]);
    expect(text).not.toMatch(/\b(press|hold) [ABXY]\b|d-pad/i);
    if (!usesAxe) return;
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const faults = async () => (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    expect(await this.page.evaluate(faults), text).toEqual([]);
  }

  /** Clicks or taps one of the page's own buttons. */
  async use(name) {
    const place = (await this.page.locator("dialog[open]").count()) ? this.page.locator("dialog[open]") : this.page;
    await place.getByRole("button", { name, exact: true })[this.hasTouch ? "tap" : "click"]();
  }

  /** Changes to the handheld's look, for the visits to come. */
  async beHandheld() {
    await this.page.addInitScript(() => (localStorage["pocketwords.screen"] ??= "320x320"));
    this.hasPad = this.hasTouch;
  }

  /** The handheld's buttons if a finger has them, and otherwise the keys. */
  async press(...buttons) {
    await this.settle();
    for (const button of buttons) {
      if (this.hasPad) await this.page.locator(`[data-buttons="${button}"]`).tap();
      else await this.page.keyboard.press(KEYS[button]);
    }
  }

  /** Takes the row, the card or the button of each label in turn: by a finger, or else by the keys. */
  async choose(...labels) {
    for (const label of labels) {
      await this.settle();
      const [name] = await this.page
        .locator("#actions button")
        .evaluateAll(
          (buttons, label) => buttons.filter((it) => it.firstChild.textContent === label).map((it) => it.value),
          label,
        );
      if (name && this.hasTouch) await this.page.locator(`#actions [value=${name}]`).tap();
      else if (name) await this.press(name);
      else if (this.hasTouch) await this.tap(label);
      else await this.walkTo(label);
    }
  }

  /** Scrolls to it first, if need be. */
  async tap(label) {
    const control = this.page.locator(`#controls [aria-label^="${label}"]`).first();
    while ((await control.count()) === 0 && (await this.page.locator("#scroll-down").isVisible())) {
      await this.page.locator("#scroll-down").dispatchEvent("click");
      await this.settle();
    }
    await control.tap();
  }

  async walkTo(label) {
    for (let tries = 0, text; !(text = await this.text()).includes(`> ${label}`); tries++) {
      expect(tries, `${label} in ${text}`).toBeLessThan(20);
      // A result's buttons lie side by side, and the home screen's cards in two columns.
      const isBeside = /^> Next|^Next$/m.test(text) || (text.startsWith("P O C K E T") && tries % 3 === 2);
      await this.page.keyboard.press(isBeside ? KEYS.right : KEYS.down);
    }
    await this.page.keyboard.press(KEYS.a);
  }

  /** Drags through tiles, each a row and a column. */
  async drag(...tiles) {
    await this.settle();
    await this.stroke(await this.page.evaluate(middlesOf, tiles));
  }

  async touch(type, ...touchPoints) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** With a finger, or else the mouse. */
  async stroke(points) {
    if (this.hasTouch) {
      for (const [at, point] of points.entries()) await this.touch(at === 0 ? "touchStart" : "touchMove", point);
      await this.touch("touchEnd");
    } else {
      for (const [at, { x, y }] of points.entries()) {
        await this.page.mouse.move(x, y);
        if (at === 0) await this.page.mouse.down();
      }
      await this.page.mouse.up();
    }
  }

  async reach(board) {
    await this.says(board);
    await this.settle();
  }

  /** Deal 1: HUDT UXCS TSAZ IHEP. */
  async startBoggle() {
    await this.open("?game=boggle&deal=1");
    await this.reach("H U D T");
  }

  /** Deal 1: LFUO GODE RENT BLLF. */
  async startPuzzle() {
    await this.open("?game=acrosswords&deal=1");
    await this.reach("L F U O");
  }

  /** The board's letters, row by row. */
  async board() {
    await this.settle();
    const labels = await this.page.locator("#controls button").evaluateAll((all) => all.map((it) => it.ariaLabel));
    const letters = labels.flatMap((label) => label.match(/^(\S+), row/)?.[1].toLowerCase() ?? []);
    const side = Math.sqrt(letters.length);
    return Array.from({ length: side }, (_, row) => letters.slice(row * side, (row + 1) * side));
  }

  /** Drags each move's line, such as `d2`. */
  async slide(moves) {
    for (const [letter, distance] of moves) {
      const line = "abcdefgh".indexOf(letter);
      const tile = (along) => (line < 4 ? [line, along] : [along, line - 4]);
      await this.drag(tile(0), tile(Number(distance)));
    }
  }

  /** The quickest way to a result. */
  async solvePuzzle() {
    await this.startPuzzle();
    await this.page.keyboard.type(solution().join(""));
    await this.says(/★★★.*> Next/s);
  }

  async enter(word) {
    await this.page.keyboard.type(word);
    await this.page.keyboard.press("Enter");
  }

  async endRound() {
    await this.choose("Menu", "End round", "End round");
    await this.says("> Next");
  }

  /** Plays SHAPE on deal 1, for two points. */
  async score() {
    await this.enter("shape");
    await this.endRound();
  }

  /** The same, by a guest who then gives their name. */
  async scoreAs(name) {
    await this.score();
    await this.choose("Name");
    await this.settle();
    await this.page.locator("#name").fill(name);
    await this.page.keyboard.press("Enter");
    await this.says("> Next");
  }

  async scoreboard() {
    await this.open();
    await this.choose("More", "Records");
    await this.says("Player Best");
    return this.text();
  }

  async chooseFile(button, name, buffer) {
    await this.use("Options");
    await this.giveFile(button, name, buffer);
  }

  async giveFile(button, name, buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.use(button)]);
    await chooser.setFiles({ name, buffer, mimeType: "application/octet-stream" });
  }

  /** The path of the file that a button downloads. */
  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.use(button)]);
    return download.path();
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  game: async ({ page, context, host, hasTouch }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
    context.on("request", (request) => request.url().includes(host.url) || faults.push(request.url()));
    await context.addInitScript(addFastForward);
    await use(new Game(page, host, hasTouch));
    expect(faults, "errors, and requests that leave the site's folder").toEqual([]);
  },
});

export { expect };
