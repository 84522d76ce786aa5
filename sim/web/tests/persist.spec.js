import { readFileSync } from "node:fs";
import { expect, test } from "./game.js";

function answerPersist(page, answer) {
  return page.addInitScript((isGranted) => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
      return isGranted;
    };
  }, answer);
}

const wasAsked = (page) => page.evaluate(() => window.wasAsked === true);

test("lasting storage is asked for once there is a result, and not before @desktop", async ({ game, page }) => {
  await answerPersist(page, true);
  await game.startPuzzle();
  expect(await wasAsked(page)).toBe(false);
  await game.solvePuzzle();
  await expect.poll(() => wasAsked(page)).toBe(true);
  await expect(game.messages).toBeEmpty();
});

async function solveAndGoHome(game) {
  await game.solvePuzzle();
  await game.settle();
  await expect(game.messages, "the first result is left in peace").toBeEmpty();
  await game.choose("Home");
  await game.settle();
}

test("where it is refused, an export is offered once @phone", async ({ game, page }) => {
  await answerPersist(page, false);
  await solveAndGoHome(game);
  await expect(game.messages).toContainText("may clear your progress");
  expect(readFileSync(await game.download("Export"), "base64")).toBe(await game.storedSave());
  // So that the same puzzle can be solved again.
  await page.addInitScript(() => localStorage.removeItem("pocketwords.save"));
  await solveAndGoHome(game);
  await expect.poll(() => wasAsked(page)).toBe(true);
  await expect(game.messages).toBeEmpty();
});

test("so is installing, if the browser can @phone", async ({ game, page }) => {
  await answerPersist(page, false);
  await page.addInitScript(() => {
    const offer = Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.wasPrompted = true) });
    addEventListener("DOMContentLoaded", () => dispatchEvent(offer));
  });
  await solveAndGoHome(game);
  await game.use("Install");
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
});

test("an iPhone is told the way to its Home Screen @phone", async ({ game, page }) => {
  await answerPersist(page, false);
  await page.addInitScript(() => (navigator.standalone = false));
  await solveAndGoHome(game);
  await expect(game.messages).toContainText("Add to Home Screen");
});
