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
    await expect(page.locator("#tools"), size).toBeInViewport({ ratio: 0.999 });
    await game.audit({ usesAxe: false });
  }
});

/** The way to each screen that is no game's, from the home screen. */
const SCREENS = [
  ["Today", "Calendar"],
  ["Today", "Yesterday", "All words", "Meaning"],
  ["Map"],
  ["Play", "Options: Match", "Enter a deal number"],
  ["Play", "Options: Big", "Enter a board"],
  ["Wordbook", "Words 0/"],
  ["More", "Players", "New player"],
  ["More", "Records"],
  ["More", "Games in hand"],
  ["More", "How to play"],
  ["More", "Settings"],
  ["More", "Credits"],
];

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`every screen has controls for a finger and a screen reader at ${width}×${height} @phone`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open();
    for (const labels of SCREENS) {
      for (const label of labels) {
        await game.choose(label);
        await game.audit({ usesAxe: width < height && label === labels.at(-1) });
      }
      await page.evaluate((pages) => history.go(-pages), labels.length);
      await game.says("P O C K E T");
    }
    await game.use("Options");
    await game.audit();
    await page.emulateMedia({ colorScheme: "dark" });
    await game.use("Add a list…");
    await game.audit();
  });
}

test("Back closes a page, and a reload returns to the same one @phone", async ({ game, page }) => {
  await game.solvePuzzle();
  const result = await game.text();
  await game.reloadBy(() => page.reload());
  await game.reach(result);
  await game.choose("Next", "Menu", "Settings");
  await game.reach("Sound");
  await game.reloadBy(() => page.reload());
  for (const text of ["Settings\n> Sound", "Paused", "0 moves"]) {
    await game.reach(text);
    if (text !== "0 moves") await page.goBack();
  }
  await page.goBack();
  await game.reach("Journey");
  await game.choose("More", "Back");
  await game.reach("Journey");
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("only what has changed is painted, and it gives the whole picture @phone", async ({ game, page }) => {
  const pixels = () =>
    page.locator("#canvas").evaluateHandle((it) => it.getContext("2d").getImageData(0, 0, it.width, it.height).data);
  await game.startBoggle();
  await game.drag([2, 1], [3, 1], [2, 2], [3, 3], [3, 2]);
  await game.says("SHAPE +2");
  await page.evaluate(() => (window.skipped += 5000));
  await game.drag([0, 0]);
  await game.settle();
  const patched = await pixels();
  await page.evaluate(() => dispatchEvent(new Event("resize")));
  await game.settle();
  // A curve that a patch cuts through is smoothed a little differently.
  const differing = ([one, other]) => one.filter((level, at) => Math.abs(level - other[at]) > 64).length;
  expect(await page.evaluate(differing, [patched, await pixels()])).toBe(0);
});

test("a name in any script is drawn at its own width, and kept @phone", async ({ game, page }) => {
  const names = ["محمد", "王小明", "प्रिया", "สมชาย", "Ελένη"];
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.squeezed = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, room) {
      window.squeezed[text] = this.measureText(text).width > room || !this.font.includes("22px");
      fillText.call(this, text, x, y, room);
    };
  });
  await game.open();
  for (const name of names) {
    await game.choose("More", "Players", "New player");
    await page.keyboard.insertText(name);
    await page.keyboard.press("Enter");
    await game.says(new RegExp(`More\n${name}`));
  }
  await game.choose("More", "Players");
  await game.reloadBy(() => page.reload());
  await game.settle();
  const squeezed = await page.evaluate(() => window.squeezed);
  expect(names.map((name) => squeezed[name])).toEqual(names.map(() => false));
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
    await game.choose("Play", "Options: Boggle", "Enter a board");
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
    await expect(page.locator("#list-problem")).toContainText('line 2: no board can spell "ice cream"');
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

test("a screen reader has tiles and cards to press, and a way down a list @desktop", async ({ game, page }) => {
  const activate = async (name) => {
    await game.settle();
    await page.getByRole("button", { name }).evaluate((button) => button.click());
  };
  await game.open();
  await game.audit();
  await activate(/^Wordbook/);
  await activate("Scroll down");
  await activate("Scroll up");
  await activate(/^Birds/);
  const [[first]] = await game.board();
  await activate("row 1, column 1");
  await game.says(new RegExp(`^${first}$`, "im"));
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
