import axe from "axe-core";
import { expect, test } from "./game.js";

const boxesOf = (locator) => locator.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

test("the board fills a phone however it is held, is sharp, and has buttons for a finger @phone", async ({
  game,
  page,
}) => {
  await game.startBoggle();
  for (const size of ["390x844", "320x568", "844x390", "568x320"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await expect(async () => {
      const tiles = await boxesOf(page.locator("#controls button"));
      const share = (tiles[15].right - tiles[0].left) / Math.min(width, height);
      expect(share, size).toBeGreaterThan(0.9);
      expect(share, size).toBeLessThanOrEqual(1);
    }).toPass({ timeout: 20_000 });
    const dots = await page.locator("#canvas").evaluate((it) => it.width / it.getBoundingClientRect().width);
    expect(dots).toBeCloseTo(await page.evaluate(() => devicePixelRatio), 2);
    for (const button of await boxesOf(page.locator("#tools button:visible"))) {
      expect(Math.min(button.width, button.height), size).toBeGreaterThanOrEqual(44);
      expect(button.right <= width && button.bottom <= height, size).toBe(true);
    }
  }
});

test("Back closes a page, and a reload returns to the game @phone", async ({ game, page }) => {
  await game.startBoggle();
  await game.choose("Menu", "Settings");
  for (const text of ["Settings\n> Sound", "Paused", "H U D T"]) {
    await game.reach(text);
    if (text !== "H U D T") await page.goBack();
  }
  await game.reloadBy(() => page.reload());
  await game.reach("H U D T");
  await page.goBack();
  await game.reach("Journey");
  await game.choose("More", "Back");
  await game.reach("Journey");
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("the system's scheme and its wish for less motion are followed @desktop", async ({ game, page }) => {
  const brightness = () =>
    page.locator("#canvas").evaluate((it) => it.getContext("2d").getImageData(0, 0, 1, 1).data[1]);
  await game.startPuzzle();
  expect(await brightness()).toBeGreaterThan(200);
  await page.emulateMedia({ colorScheme: "dark", reducedMotion: "reduce" });
  await expect.poll(brightness).toBeLessThan(50);
  const firstTile = await page.evaluate(async () => {
    for (const key of "a1") document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise(requestAnimationFrame);
    return document.querySelector("#controls button").ariaLabel;
  });
  expect(firstTile, "a frame after the move").toBe("O, row 1, column 1");
});

test.describe(() => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("a board's letters can be pasted @phone", async ({ game, page }) => {
    await game.open();
    await page.evaluate(() => navigator.clipboard.writeText("F E W O\r\nS T A L\r\nJ H I V\r\nA C R M\r\n"));
    await game.choose("Play", "Boggle", "Enter a board");
    await game.use("Paste");
    await game.says("16 of 16");
    await game.choose("Done");
    await game.says(/F E W O.*Score/s);
  });

  test("a spelling list is kept, and its link brings it to another browser @desktop", async ({ game, page }) => {
    const words = page.locator("#list-words");
    // A low window shows one clue at a time, and the deal decides which is first.
    async function hasClue(set, clue) {
      await game.reach(`${set} #`);
      if (!(await game.text()).includes(clue)) await game.choose("Clue");
      await game.says(clue);
    }
    await game.open();
    await game.use("Options");
    await game.use("Add a list…");
    await words.fill("cat\nice cream");
    await game.use("Add and play");
    await expect(page.locator("#list-problem")).toContainText("no board can spell “ice cream”");
    const sheet = '\ufeffWord,Clue\r\nCafé,"<b>Tea</b>, ""cake"""\r\nhen,Lays eggs\r\n\r\n';
    await game.giveFile("Open a file…", "Week 1.csv", Buffer.from(sheet, "utf16le"));
    await expect(words).toHaveValue('cafe\t<b>Tea</b>, "cake"\nhen\tLays eggs\n');
    await game.use("Add and play");
    await hasClue("Week 1", '<b>Tea</b>, "cake"');

    await game.open();
    await game.use("Options");
    await game.use("Share Week 1");
    await expect(game.messages).toContainText("Copied");
    const [, link] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
    await page.evaluate(() => {
      localStorage.clear();
      localStorage["pocketwords.lists"] = "# Week 1\ndog\n";
    });
    await game.open(link.slice(game.host.url.length));
    await hasClue("Week 1 2", "Lays eggs");
    await game.use("Options");
    await expect(page.locator("#lists span")).toHaveText(["Week 1", "Week 1 2"]);
  });
});

test("a screen reader has tiles and cards to press, and axe-core finds nothing @desktop", async ({ game, page }) => {
  const expectNoFaults = async () => {
    await game.settle();
    const { violations } = await page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  };
  const activate = (name) => page.getByRole("button", { name }).evaluate((button) => button.click());
  await game.open();
  await page.evaluate(axe.source);
  await expectNoFaults();
  await activate("Play Boggle");
  await game.choose("Boggle");
  await game.says("Score");
  await expectNoFaults();
  const [[first]] = await game.board();
  await activate("row 1, column 1");
  await expect(page.locator("#actions")).toContainText("Back");
  await game.says(new RegExp(`^${first}|^Try`, "im"));
  await game.use("Options");
  await expectNoFaults();
  await page.emulateMedia({ colorScheme: "dark" });
  await game.use("Add a list…");
  await expectNoFaults();
});

test("so do a hunt, the day's games, the Tower and the Wordbook @desktop", async ({ game, page }) => {
  const expectNoFaults = async () => {
    await game.settle();
    await page.evaluate(axe.source);
    expect(await page.locator("#controls button[aria-label]").count()).toBeGreaterThan(3);
    expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
  };
  for (const link of ["boggle&set=Birds", "boggle&day=2027-01-04", "acrosswords&day=2027-01-04", "tower"]) {
    await game.open(`?game=${link}`);
    await expectNoFaults();
  }
  await game.choose("Menu", "Leave", "Wordbook");
  await game.says("Birds");
  await expectNoFaults();
});

test("a pasted list of twenty words is hunted to a finished set @desktop", async ({ game, page }) => {
  test.slow();
  const words = `about because friend people their which would could school thought
    enough island answer February minute often promise special surprise through`.split(/\s+/);
  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await game.open();
  await game.use("Options");
  await game.use("Add a list…");
  await page.locator("#list-words").fill(words.map((word, at) => `${word}\tNumber ${at}`).join("\n"));
  await game.use("Add and play");
  const found = [];
  while (found.length < words.length) {
    await game.settle();
    if ((await game.text()).includes("> Next")) await game.press("a");
    await game.reach(/Number \d+/);
    const word = words[Number((await game.text()).match(/Number (\d+)/)[1])];
    expect(found).not.toContain(word);
    found.push(word);
    await game.enter(word);
  }
  await game.says("All found!");
  await game.press("b");
  await game.says("✓ 1");
});
