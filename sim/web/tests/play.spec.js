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

test("a list scrolls under a finger, and only a tap chooses @phone", async ({ game, page }) => {
  const names = () => page.locator("#controls button").evaluateAll((all) => all.map((it) => it.ariaLabel));
  await game.open();
  await game.choose("Wordbook");
  await game.settle();
  const before = await names();
  const { y, height } = await page.locator("#controls button").nth(5).boundingBox();
  expect(height).toBeGreaterThanOrEqual(44);
  await game.stroke([0, 1, 2.5].map((rows) => ({ x: 100, y: y - rows * height })));
  await expect.poll(async () => (await names())[0]).toBe(before[2]);
  await game.choose(before[3]);
  await game.says(/^_ _/m);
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
