import { expect, middlesOf, test } from "./game.js";
import { run, solution } from "./host.js";

/** The tiles that spell a word, each a row and a column. */
function pathOf(board, word, path = []) {
  if (word === "") return path;
  for (const [row, letters] of board.entries()) {
    for (const [column, letter] of letters.entries()) {
      const [lastRow, lastColumn] = path.at(-1) ?? [row, column];
      const touches = Math.abs(row - lastRow) <= 1 && Math.abs(column - lastColumn) <= 1;
      const isFree = !path.some((tile) => tile[0] === row && tile[1] === column);
      const fits = touches && isFree && word.startsWith(letter);
      const whole = fits && pathOf(board, word.slice(letter.length), [...path, [row, column]]);
      if (whole) return whole;
    }
  }
  return null;
}

const lettersOf = (board) => board.map((row) => row.map(([first]) => first.replace("×", "x")).join("")).join(" ");

/** The everyday words of a board, longest first. */
function wordsOn(board) {
  const words = run("pocketwords", ["words", lettersOf(board), "--everyday"]).match(/^[a-z]+/gm);
  return words.filter((word) => pathOf(board, word)).sort((one, other) => other.length - one.length);
}

/** Makes the words that `pick` takes from the board. */
const finding = (pick) => async (game) => {
  const board = await game.board();
  for (const word of pick(wordsOn(board), board)) {
    if (game.hasTouch) await game.stroke(await game.page.evaluate(middlesOf, pathOf(board, word)));
    else await game.enter(word);
  }
};

const clear = finding((words) => words.filter(({ length }) => length > 3));

async function againstTheClock(game) {
  await finding((words) => words.slice(0, 2))(game);
  await game.says(/^Score [1-9]/m);
  await game.page.evaluate(() => (window.skipped += 60_000));
}

async function puzzle(game) {
  const moves = solution(lettersOf(await game.board()));
  if (game.hasTouch) await game.slide(moves);
  else await game.page.keyboard.type(moves.join(""));
}

function birdsOn(_, board) {
  const { words } = JSON.parse(run("pocketwords", ["sets", "--json"])).find(({ name }) => name === "Birds");
  return words.map(({ word }) => word).filter((word) => pathOf(board, word));
}

/** Slides a line, wins a floor with long words, takes a charm, and runs out of words with short ones. */
async function tower(game) {
  const [before] = await game.board();
  await game.choose("Slide");
  await (game.hasTouch ? game.drag([0, 0], [0, 1]) : game.press("right", "a"));
  expect((await game.board())[0].slice(1)).toEqual(before.slice(0, -1));
  const tried = [];
  let hasCharm = false;
  for (let text; !(text = await game.settle().then(() => game.text())).includes("> Next");) {
    if (text.includes("Take a charm")) {
      await game.audit();
      await (game.hasTouch ? game.page.locator("#controls button").first().tap() : game.press("a"));
      hasCharm = true;
    } else {
      const pick = (words) => tried.push(words.filter((word) => !tried.includes(word)).at(hasCharm ? -1 : 0));
      await finding((words) => tried.slice(pick(words) - 1))(game);
    }
  }
  expect(hasCharm).toBe(true);
}

/** A new mode joins the checks with a row here: its link, how to play it to its end, and what the result says. */
const MODES = [
  ["game=boggle&deal=1&minutes=1", againstTheClock, /[1-9]\d* points/],
  ["game=acrosswords&deal=1", puzzle, "★★★"],
  ["game=acrosswords&mode=targets&deal=1", puzzle, "★"],
  ["game=boggle&mode=clear&deal=14", clear, "★★★"],
  ["game=boggle&mode=match&deal=1&minutes=1", againstTheClock, "cancelled"],
  ["game=journey&level=1", finding((words) => words.slice(0, 3)), "★"],
  ["game=boggle&day=2027-01-04", clear, "★★★"],
  ["game=acrosswords&day=2027-01-04", puzzle, "★"],
  ["game=boggle&set=Birds&deal=1", finding(birdsOn), "All found!"],
  ["game=tower&deal=1", tower, "Floor"],
];

for (const [width, height, device] of [
  [390, 844, "by touch @phone"],
  [320, 568, "by touch @phone"],
  [1280, 800, "by keyboard @desktop"],
]) {
  test(`each mode is played to its end at ${width}×${height}, ${device}`, async ({ game, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => (navigator.storage.persist = async () => true));
    for (const [link, play, result] of MODES) {
      await test.step(link, async () => {
        await game.open(`?${link}`);
        // The two phones have the same elements.
        await game.audit({ usesAxe: width !== 390 });
        await play(game);
        await game.settle();
        await game.reach("> Next");
        await game.says(result);
        await game.audit({ usesAxe: width !== 390 });
      });
    }
  });
}
