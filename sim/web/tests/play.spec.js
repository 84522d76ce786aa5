import { expect, test } from "./game.js";
import { solution } from "./host.js";

const SHAPE = ["21", "31", "22", "33", "32"].map((tile) => [...tile].map(Number));

function connectGamepad(page) {
  return page.evaluate(() => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
}

test("the handheld is played with its buttons, by dragging and by typing", async ({ game }) => {
  await game.beHandheld();
  await game.startBoggle();
  await game.press("a", "right");
  // Any sooner, the next direction would make a diagonal of this one.
  await game.page.waitForTimeout(200);
  await game.press("down");
  await game.says(/^HUX$/m);
  await game.press("a");
  await game.drag(...SHAPE);
  await game.says("SHAPE +2");
  await game.enter("hut");
  await game.says("HUT +1");
  await game.says(/Score\s3\s/);
});

test("a list follows a finger, goes on when it is thrown, and only a tap chooses @phone", async ({ game, page }) => {
  const rows = page.locator("#controls button:not([aria-label^=Words])");
  const topOf = async (name) => (await page.locator(`#controls [aria-label="${name}"]`).boundingBox()).y;
  await game.open();
  await game.choose("Wordbook");
  await game.settle();
  const name = await rows.nth(4).getAttribute("aria-label");
  const top = await topOf(name);
  await game.touch("touchStart", { x: 100, y: 400 });
  await game.touch("touchMove", { x: 100, y: 330 });
  await page.waitForTimeout(150);
  await game.touch("touchEnd");
  await game.settle();
  expect(Math.abs(top - 70 - (await topOf(name)))).toBeLessThan(1.5);

  // Its moments are given, so that a busy machine throws as hard.
  const start = Date.now() / 1000;
  for (const [at, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: 100, y: 400 - 30 * at }];
    await game.session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + at / 60 });
  }
  await game.settle();
  expect(await game.text()).not.toContain(name);
  const [set] = (await rows.nth(3).getAttribute("aria-label")).split(/ \d/);
  await game.choose(set);
  await game.says(`${set} #`);
});

test("the words found scroll under the board @phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open("?game=boggle&board=serspatglinesers");
  await game.settle();
  await page.keyboard.type("plaster painters planets serpents strains pirates trains plates plains stares gratis ");
  await page.keyboard.type("saint slate stain train plant plane spine spite paint print peats rates tears tiles ");
  await game.reach("paint");
  expect(await game.text()).not.toContain("painters");
  await game.stroke([495, 300].map((y) => ({ x: 160, y })));
  await game.says("painters");
});

test("looking away pauses the clock @desktop", async ({ game, page }) => {
  await game.open("?game=boggle&deal=1&minutes=1");
  await game.reach("H U D T");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await game.says("Paused");
});

test("a corner of the d-pad is a diagonal @phone", async ({ game }) => {
  await game.beHandheld();
  await game.startBoggle();
  await game.press("a", "down right");
  await game.says(/^HX$/m);
});

test("a puzzle is solved with the keys, and each turned line is announced @desktop", async ({ game, page }) => {
  await game.startPuzzle();
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.locator("#announcement")).toContainText("Row 1: O L F U");
  await page.keyboard.press("Backspace");
  await game.says("L F U O");
  await page.keyboard.type(solution().join(""));
  await game.says("★★★");
});

test("a name comes from a keyboard that composes words, and stays text @phone", async ({ game, page }) => {
  await game.startBoggle();
  await game.score();
  await page.evaluate(() => {
    // Once an event has bubbled to here, the page has done all that it does inside it.
    addEventListener("focusin", () => (window.hasFocusMoved = true));
    addEventListener("touchend", () => (window.hasFocusMoved = false), { capture: true });
    addEventListener("touchend", () => (window.wasInsideTap = window.hasFocusMoved));
  });
  await game.choose("Name");
  await expect(page.locator("#name")).toBeFocused();
  expect(await page.evaluate(() => window.wasInsideTap), "as iOS demands").toBe(true);
  const session = await page.context().newCDPSession(page);
  for (const text of ["Z", "Zoo", "Zoe"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await game.says(new RegExp(`^${text}$`, "m"));
  }
  await page.keyboard.insertText("Zoe\u0308");
  await page.keyboard.insertText(" <b>");
  await page.keyboard.press("Enter");
  await expect(page.locator("#name")).toBeHidden();
  expect(await game.scoreboard()).toContain("Zoë <b> 2 1 2");
});

test("a gamepad's buttons and stick work @desktop", async ({ game, page }) => {
  await game.startBoggle();
  await connectGamepad(page);
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await game.says(/^H$/m);
  await page.evaluate(() => (window.pad.axes = [0.7, 0.7]));
  await game.says(/^HX$/m);
});

test("a dialog keeps keys and gamepads from the game @desktop", async ({ game, page }) => {
  await game.startBoggle();
  await connectGamepad(page);
  await game.use("Options");
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.type("cas");
  // Still held when the dialog closes.
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await game.text();
  await game.use("Close");
  await expect(page.locator("#screen")).toBeFocused();
  await game.enter("shape");
  await game.says("SHAPE +2");
});

test("a word that scores plays the handheld's tune @desktop", async ({ game, page }) => {
  await game.startBoggle();
  await page.evaluate(() => {
    window.pitches = [];
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (this.defaultValue === 440) window.pitches.push(value);
      return set.call(this, value, time);
    };
  });
  await game.enter("hut");
  await expect.poll(() => page.evaluate(() => window.pitches.slice(-3))).toEqual([1319, 1568, 2093]);
});

test("a screen reader hears what is new, and Shift+Tab leads to the options @desktop", async ({ game, page }) => {
  await game.startBoggle();
  await game.press("down");
  await expect(page.locator("#announcement")).toContainText("U, row 2, column 1");
  await game.enter("hut");
  await expect(page.locator("#announcement")).toContainText("HUT +1");
  await expect(page.locator("#announcement")).not.toContainText("U X C S");
  await page.keyboard.press("Shift+Tab");
  await expect(page.locator("#open-options")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("#screen")).toBeFocused();
});
