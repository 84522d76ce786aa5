import { expect, test } from "./game.js";
import { simulate } from "./host.js";

/** The rows of tiles in a screen's text. */
function tiles(text) {
  return text.match(/^[A-Z]u?( [A-Z]u?\b){3,4}/gm);
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a result is copied with a link that deals the same board and clock", async ({ game, page, host }) => {
  await game.open("?game=boggle&deal=4711&size=5&minutes=3");
  await game.reach("#4711");
  const board = tiles(await game.text());
  expect(board).toHaveLength(5);
  expect(page.url()).toBe(host.url);
  await game.endRound();
  await game.settle();
  await expect(page.getByRole("button", { name: "Share" })).toHaveCount(1);
  await game.choose("Share");
  await expect(game.messages).toContainText("Copied");
  const [line, , link] = (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  expect(line).toMatch(/^Pocketwords Big Boggle #4711 ☆☆☆ 0 of \d+ words, 0 points$/);
  const letters = board.join("").replace(/[ u]/g, "").toLowerCase();
  expect(link).toBe(`${host.url}?game=boggle&size=5&minutes=3&deal=4711&board=${letters}`);
});

test.describe(() => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("today's puzzle is that of the player's own date @phone", async ({ game, page }) => {
    await page.clock.setSystemTime("2027-03-01T20:00:00Z");
    await game.open("?game=acrosswords&day=today");
    await game.settle();
    const rows = tiles(await game.text());
    expect(rows).toHaveLength(4);
    expect(rows).toEqual(tiles(simulate(["--open", "game=acrosswords&day=2027-03-02"], "wait 2000")));
  });
});

test("a bad link says what is wrong, and a stranger's fields are no link @desktop", async ({ game }) => {
  await game.open("?game=boggle&deal=<b>7</b>");
  await expect(game.messages).toContainText("the link's deal must be a whole number");
  await game.says("> Journey");
  await game.open("?utm_source=news");
  await expect(game.messages).toBeEmpty();
});

test("Share uses a phone's sheet, and copies only if that fails @phone", async ({ game, page, host }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.share = async ({ text }) => {
      window.shared.push({ text, isInTap: navigator.userActivation.isActive });
      if (window.refusal) throw new DOMException("", window.refusal);
    };
  });
  await game.solvePuzzle();
  for (const refusal of [null, "AbortError", "NotAllowedError"]) {
    await expect(game.messages).not.toContainText("Copied");
    await page.evaluate((name) => (window.refusal = name), refusal);
    await game.choose("Share");
  }
  await expect(game.messages).toContainText("Copied");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain(`\n${host.url}?game=acrosswords&deal=1`);
  expect(await page.evaluate(() => window.shared)).toEqual(Array(3).fill({ text, isInTap: true }));
});

test("the core is told of midnight, with no input @desktop", async ({ game, page }) => {
  await page.clock.install({ time: new Date(2027, 1, 28, 23) });
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (code) => {
      const { exports } = (await instantiate(code)).instance;
      const set_today = (...date) => exports.set_today(...(window.today = date));
      return { instance: { exports: { ...exports, set_today } } };
    };
  });
  await game.open();
  await game.isKeptOffline();
  await page.clock.runFor("55:00");
  expect(await page.evaluate(() => window.today)).toEqual([2027, 2, 28]);
  await page.clock.runFor("05:01");
  expect(await page.evaluate(() => window.today)).toEqual([2027, 3, 1]);
});
