import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "./game.js";
import { ROOT, simulate } from "./host.js";

/** The save of a PC on which one player has scored two points. */
function pcSave(info, player = "Grace") {
  const path = info.outputPath(`${player}.save`);
  const round = ["wait 500", "type shape", "a", "x", "choose End round", "wait 500", "a", "wait 3000"];
  const naming = ["choose Name", `type ${player}`, "a"];
  if (!existsSync(path)) simulate(["--open", "game=boggle&deal=1", "--save", path], ...round, ...naming);
  return readFileSync(path);
}

function pcScoreboard(path) {
  return simulate(["--save", path], "choose More", "choose Records");
}

async function importSave(game, bytes) {
  await game.chooseFile("Import…", "pc.save", bytes);
  await expect(game.page.locator("#question")).toBeVisible();
  await game.reloadBy(() => game.use("Import"));
}

/** Each save that was set aside, the latest first. */
async function exportOldSaves(game) {
  const saves = [];
  for (let at = 0; ; at++) {
    await game.use("Options");
    const button = game.page.getByRole("button", { name: "Export the save set aside" }).nth(at);
    if ((await button.count()) === 0) break;
    const [download] = await Promise.all([game.page.waitForEvent("download"), button.click()]);
    saves.push(readFileSync(await download.path()));
  }
  await game.use("Close");
  return saves;
}

function fillStorage(page) {
  return page.evaluate(() => {
    for (let length = 2 ** 23; length >= 1; length /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(length));
      } catch {
        // Half as much may fit.
      }
    }
  });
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
  await game.says(/H U D T.*Score\s2\s.*shape/s);
});

test("a player's rounds count on every visit @desktop", async ({ game }) => {
  await game.startBoggle();
  await game.scoreAs("Ada");
  await game.open("?game=boggle&deal=1&minutes=3");
  await game.reach("H U D T");
  await game.score();
  expect(await game.scoreboard()).toContain("Ada 2 2 4");
});

test("saves go to the PC and come from it @desktop", async ({ game }, info) => {
  await game.startBoggle();
  await game.scoreAs("Ada");
  await game.use("Options");
  expect(pcScoreboard(await game.download("Export"))).toContain("Ada 2 1 2");

  await importSave(game, pcSave(info));
  const scoreboard = await game.scoreboard();
  expect(scoreboard).toContain("Grace 2 1 2");
  expect(scoreboard).not.toContain("Ada");
});

test("release 1.1.0's saves open, with their players and their games @desktop", async ({ game, page }) => {
  const old = (name) => readFileSync(`${ROOT}/core/tests/save/1.1.0/${name}.save`);
  await game.open();
  await page.evaluate((text) => localStorage.setItem("pocketwords.save", text), old("players").toString("base64"));
  expect(await game.scoreboard()).toMatch(/Ada 52 9 191\nBo \*11 1 11\nZoë Ñu 4 1 4/);
  await expect(game.messages).not.toContainText("Your save");
  await importSave(game, old("entered"));
  await game.resume(/F E W O.*few +chair/s);
});

test("every save that an import replaces is kept until it is deleted @desktop", async ({ game, page }, info) => {
  const [ada, grace, edith] = ["Ada", "Grace", "Edith"].map((player) => pcSave(info, player));
  await game.startBoggle();
  await game.enter("shape");
  const own = Buffer.from(await game.storedSave(), "base64");
  // Where release 1.1.0 set a save aside.
  await page.evaluate((text) => localStorage.setItem("pocketwords.save.old", text), edith.toString("base64"));
  for (const save of [ada, grace, ada, grace]) await importSave(game, save);
  expect(await exportOldSaves(game)).toEqual([grace, ada, own, edith]);

  for (const answer of ["Cancel", "Delete"]) {
    await game.use("Options");
    await page.getByRole("button", { name: "Delete the save set aside" }).nth(1).click();
    await game.use(answer);
  }
  await game.use("Options");
  await page.getByRole("button", { name: "Restore the save set aside" }).nth(1).click();
  await game.reloadBy(() => game.use("Restore"));
  expect(await exportOldSaves(game)).toEqual([grace, own, edith]);
  await game.open();
  await game.resume(/H U D T.*shape/s);
});

test("with no room to set the save aside, nothing is imported @desktop", async ({ game, page }, info) => {
  await game.startBoggle();
  await game.enter("shape");
  const own = await game.storedSave();
  await fillStorage(page);
  await game.chooseFile("Import…", "pc.save", pcSave(info));
  await expect(page.locator("#question")).toBeVisible();
  await game.use("Import");
  await expect(game.messages).toContainText("Your save is as it was, because this browser's storage is full");
  expect(await game.storedSave()).toBe(own);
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
  expect(await exportOldSaves(game)).toEqual([damaged]);
});

test("full storage is reported, and the game is saved once there is room @desktop", async ({ game, page }) => {
  await game.open();
  await fillStorage(page);
  await game.startBoggle();
  await game.scoreAs("Ada");
  await expect(game.messages).toContainText("storage is full");
  await page.evaluate(() => {
    localStorage.removeItem("filler");
    dispatchEvent(new Event("focus"));
  });
  await expect(game.messages).not.toContainText("storage is full");
  expect(await game.scoreboard()).toContain("Ada 2 1 2");
});

test("blocked storage is reported, and the game can be played and exported @desktop", async ({ game, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const store of ["localStorage", "caches", "indexedDB"]) Object.defineProperty(window, store, { get });
  });
  await game.startBoggle();
  await expect(game.messages).toContainText("blocks storage");
  await game.scoreAs("Ada");
  await game.use("Options");
  expect(pcScoreboard(await game.download("Export"))).toContain("Ada 2 1 2");
});
