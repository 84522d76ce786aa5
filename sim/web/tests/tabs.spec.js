import { readFileSync } from "node:fs";
import { expect, test } from "./game.js";

function notice(game) {
  return game.page.getByRole("dialog", { name: "The game has moved to another tab." });
}

async function takeBack(game) {
  await expect(notice(game)).toBeVisible();
  await game.reloadBy(() => game.use("Play here"));
}

/** Finds SHAPE in one tab, and then HUT in another. */
async function playInTwoTabs(first) {
  await first.startBoggle();
  await first.enter("shape");
  const second = await (await first.newTab()).open();
  await second.resume(/H U D T.*shape/s);
  await second.enter("hut");
  await second.says("HUT +1");
  return second;
}

test("a second tab takes over with the save as it stands, and the first can take it back", async ({ game, page }) => {
  const second = await playInTwoTabs(game);
  await expect(notice(game)).toBeVisible();
  await expect(notice(second)).toBeHidden();

  const save = await second.storedSave();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await page.evaluate(() => document.activeElement.blur());
  await game.enter("cast");
  expect(await game.text()).not.toMatch(/cast/i);
  expect(await game.storedSave()).toBe(save);

  await takeBack(game);
  await game.says(/H U D T.*Score\s3\s/s);
  await expect(notice(second)).toBeVisible();
});

test("without locks, a tab still never writes over another's play @desktop", async ({ game, context }) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  const second = await playInTwoTabs(game);
  await expect.poll(() => game.storedSave()).toBe(await second.storedSave());
  await game.page.evaluate(() => dispatchEvent(new Event("focus")));
  await takeBack(game);
  await game.says(/H U D T.*Score\s3\s/s);
});

test("a tab that opens in the background waits until it is shown @desktop", async ({ game, host }) => {
  await game.startBoggle();
  const { page: behind } = await game.newTab();
  await behind.addInitScript(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.addEventListener = new Proxy(document.addEventListener, {
      apply: (listen, target, words) => listen.apply(target, (window.awaited = words)),
    });
  });
  await behind.goto(host.url);
  await behind.waitForFunction(() => window.awaited?.[0] === "visibilitychange");
  await game.enter("shape");
  await game.says("SHAPE +2");
  await expect(notice(game)).toBeHidden();

  await behind.evaluate(() => {
    delete document.hidden;
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(notice(game)).toBeVisible();
});

test("play that could not be saved can be exported before the game is taken back @desktop", async ({ game, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await game.startBoggle();
  await game.enter("shape");
  const second = await (await game.newTab()).open();
  await expect(notice(game)).toContainText("could not be saved");
  await second.use("Options");
  await second.giveFile("Import…", "a.save", readFileSync(await game.download("Export them")));
  await expect(second.page.locator("#question")).toBeVisible();
  await second.reloadBy(() => second.use("Import"));
  await second.resume(/H U D T.*shape/s);
});
