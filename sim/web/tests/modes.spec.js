import { expect, test } from "./game.js";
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

const lettersOf = (board) => board.map((row) => row.map(([first]) => first).join("")).join(" ");

/** Scores a word, and then takes the menu's way to the end. */
const round = (ending, agreement) => async (game) => {
  const board = await game.board();
  const words = run("pocketwords", ["words", lettersOf(board)]).match(/^[a-z]{3,}/gm);
  // A day's board takes no word of three letters.
  const word = words.find(({ length }) => length > 3) ?? words[0];
  if (game.hasTouch) await game.drag(...pathOf(board, word));
  else await game.enter(word);
  await game.says(/^(Score [1-9]|[1-9]\d*\/\d+$)/m);
  await game.choose("Menu", ending, agreement ?? ending);
};

async function puzzle(game) {
  const moves = solution(lettersOf(await game.board()));
  if (game.hasTouch) await game.slide(moves);
  else await game.page.keyboard.type(moves.join(""));
  await game.says("★");
}

/** A new mode joins the checks with a row here: its link, and how to play it. */
const MODES = [
  ["game=boggle&deal=1", round("End round")],
  ["game=acrosswords&deal=1", puzzle],
  ["game=boggle&mode=clear&deal=14", round("End round")],
  ["game=boggle&mode=match&deal=1", round("End my turn", "End turn")],
  ["game=journey&level=1", round("End round")],
  ["game=boggle&day=2027-01-04", round("End round")],
  ["game=acrosswords&day=2027-01-04", puzzle],
  ["game=boggle&set=Birds&deal=1", round("End round")],
  ["game=tower&deal=1", round("Give up")],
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
    for (const [link, play] of MODES) {
      await test.step(link, async () => {
        await game.open(`?${link}`);
        await game.settle();
        expect(await game.text(), "no text speaks of buttons").not.toMatch(/(press|hold) [ABXY]\b|d-pad/i);
        await play(game);
        await game.says("> Next");
      });
    }
  });
}
