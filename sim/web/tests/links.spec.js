import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./game.js";
import { run } from "./host.js";

/** The rows of tiles in a screen's text. */
function tiles(text) {
  return text.match(/^[A-Z]u?( [A-Z]u?\b){3,4}/gm);
}

function pack(info, name, words) {
  const [list, output] = [info.outputPath("words.txt"), info.outputPath("words.pack")];
  writeFileSync(list, words);
  run("pocketwords", ["pack", list, "--output", output, "--language", "es", "--name", name]);
  return readFileSync(output);
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a result is copied with a link that deals the same board and clock", async ({ game, page, host }) => {
  await game.open("?game=boggle&deal=4711&size=5&minutes=3");
  await game.reach(/#4711.*A Start/s);
  const board = tiles(await game.text());
  expect(board).toHaveLength(5);
  expect(page.url()).toBe(host.url);
  await expect(page.locator("#share")).toBeHidden();
  await game.endRound();
  await game.use("Share");
  await expect(game.messages).toContainText("Copied");
  const [line, link] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(line).toMatch(/^Pocketwords Boggle #4711 ☆☆☆ 0 of \d+ points$/);
  expect(link).toBe(`${host.url}?game=boggle&deal=4711&size=5&minutes=3`);
});

test.describe(() => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today's puzzle is that of the player's own date @phone", async ({ game, page }) => {
    await page.clock.setSystemTime("2027-03-01T20:00:00Z");
    await game.open("?game=acrosswords&day=today");
    await game.reach("A Grab");
    const rows = tiles(await game.text()).map((row) => row.replaceAll(" ", ""));
    expect(rows).toHaveLength(4);
    const printed = run("acrosswords", ["--daily", "2027-03-02"], "x\n").replace(/[^a-z]/gi, "");
    for (const row of rows) expect(printed.toUpperCase()).toContain(row);
  });
});

test("a bad link says what is wrong, and a stranger's fields are no link @desktop", async ({ game }) => {
  await game.open("?game=boggle&deal=<b>7</b>");
  await expect(game.messages).toContainText("the link's deal must be a whole number");
  await game.says("> Boggle");
  await game.open("?utm_source=news");
  await expect(game.messages).toBeEmpty();
});

test("a pack is opened from a file, and is still chosen after a reload @phone", async ({ game, page }, info) => {
  const bytes = pack(info, "<i>mío", "niño\naño\nuña\nseñal\nsueño\n");
  await game.open();
  await game.chooseFile("Open a pack…", "half.pack", bytes.subarray(0, bytes.length / 2));
  await expect(game.messages).toContainText("half.pack: the pack is cut short");
  await game.chooseFile("Open a pack…", "words.pack", bytes);
  await expect(game.messages).toContainText("The words are now those of <i>mío");
  await page.reload();
  await game.choose("Settings");
  await game.says("Words <i>mío");
  await game.press("b");
  await game.choose("Boggle");
  await game.reach(/Ñ.*A Start/s);
});
