import { readFileSync } from "node:fs";
import { expect, test } from "./game.js";
import { run } from "./host.js";

/** The save of a PC on which Grace has scored two points. */
function pcSave(info) {
  const path = info.outputPath("pc.save");
  run("boggle", ["--board", "fewostaljhivacrm", "--save", path], "\nstair\nn\nGrace\nq\n");
  return readFileSync(path);
}

function pcScoreboard(path) {
  return run("boggle", ["--save", path]);
}

test("a word is saved before its frame is drawn, and a reload resumes the round", async ({ game, page }) => {
  await game.startBoggle();
  await page.keyboard.type("shape");
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    // Nothing is saved from here on, as if the browser had been killed.
    Storage.prototype.setItem = () => {};
    location.reload();
  });
  await reloaded;
  await game.choose("Continue");
  await game.says(/H U D T.*Score\s2\s.*shape/s);
});

test("the results of two tabs add up", async ({ game }) => {
  await game.startBoggle();
  const other = await game.inNewTab();
  await other.choose("Continue");
  await other.says("H U D T");
  await other.enter("hut");
  await other.scoreAs("Grace");
  await game.scoreAs("Ada");
  const scoreboard = await other.scoreboard();
  expect(scoreboard).toContain("Ada 2 1 2");
  expect(scoreboard).toContain("Grace 3 1 3");
});

test("a player's rounds count on every visit @desktop", async ({ game }) => {
  await game.startBoggle();
  await game.scoreAs("Ada");
  await game.startBoggle();
  await game.score();
  await game.pressFor("a", "Player Best");
  expect(await game.scoreboard()).toContain("Ada 2 2 4");
});

test("saves go to the PC and come from it, and the one replaced is kept @desktop", async ({ game, page }, info) => {
  await game.startBoggle();
  await game.scoreAs("Ada");
  await game.use("Options");
  expect(pcScoreboard(await game.download("Export"))).toMatch(/Ada +2 +1 +2/);

  await game.chooseFile("Import…", "pc.save", pcSave(info));
  await Promise.all([page.waitForEvent("load"), game.use("Import")]);
  const scoreboard = await game.scoreboard();
  expect(scoreboard).toContain("Grace 2 1 2");
  expect(scoreboard).not.toContain("Ada");
  await game.use("Options");
  expect(pcScoreboard(await game.download("Export the save that was set aside"))).toMatch(/Ada +2 +1 +2/);
});

test("a file that is no sound save is refused by name @desktop", async ({ game }, info) => {
  await game.open();
  for (const [bytes, cause] of [
    [Buffer.from("Dear diary"), "is not a Pocketwords save"],
    [Buffer.alloc(0), "is not a Pocketwords save"],
    [pcSave(info).subarray(0, -3), "is damaged"],
  ]) {
    const name = `<b>${bytes.length}.save`;
    await game.chooseFile("Import…", name, bytes);
    await expect(game.messages).toContainText(`${name} ${cause}`);
  }
});

test("a damaged save is mended, and set aside as it was @desktop", async ({ game, page }, info) => {
  const damaged = Buffer.concat([pcSave(info), Buffer.from("junk")]);
  await game.open();
  await page.evaluate((text) => localStorage.setItem("pocketwords.save", text), damaged.toString("base64"));
  expect(await game.scoreboard()).toContain("Grace 2 1 2");
  await expect(game.messages).toContainText("Your save was damaged");
  await game.use("Options");
  expect(readFileSync(await game.download("Export the save that was set aside"))).toEqual(damaged);
});

test("full storage is reported, and the game is saved once there is room @desktop", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(length));
      } catch {
        // Half as much may fit.
      }
    }
  });
  await game.startBoggle();
  await game.scoreAs("Ada");
  await expect(game.messages).toContainText("storage is full");
  await page.evaluate(() => {
    localStorage.removeItem("filler");
    dispatchEvent(new Event("focus"));
  });
  await expect(game.messages).toBeEmpty();
  expect(await game.scoreboard()).toContain("Ada 2 1 2");
});

test("blocked storage is reported, and the game can be played and exported @desktop", async ({ game, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const store of ["localStorage", "caches"]) Object.defineProperty(window, store, { get });
  });
  await game.startBoggle();
  await expect(game.messages).toContainText("blocks storage");
  await game.scoreAs("Ada");
  expect(pcScoreboard(await game.download("Export"))).toMatch(/Ada +2 +1 +2/);
});
