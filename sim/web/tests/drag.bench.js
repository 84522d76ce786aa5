// `npm run bench`: how long a drag's frames take on a phone whose processor is slowed four times.
//
// A frame is all that the page's main thread does for it: the event, the core, the canvas and the commit. The time
// from one move of the finger to the next is shared among the frames drawn in it.
// A phone's GPU fills the pixels, so here they go to Chromium's GPU process, which drops them: filling them in software
// would take the cores from under the page. With GPU=none the main thread fills and copies them.

import { expect, middlesOf, test } from "./game.js";
import { chromiumPath } from "./host.js";

const GPU = ["--enable-gpu", "--use-angle=swiftshader", "--ignore-gpu-blocklist", "--enable-gpu-rasterization"];
GPU.push("--disable-gl-drawing-for-tests");
test.use({ launchOptions: { executablePath: chromiumPath(), args: process.env.GPU === "none" ? [] : GPU } });

const FRAMES = 60;
const along = (from, to) => (at) => ({
  x: from.x + (at * (to.x - from.x)) / FRAMES,
  y: from.y + (at * (to.y - from.y)) / FRAMES,
});

/** Each opens a screen, and gives the finger's place in every frame. */
const DRAGS = {
  async "a row"(game) {
    await game.startPuzzle();
    const [from, to] = await game.page.evaluate(
      middlesOf,
      [0, 3].map((column) => [1, column]),
    );
    return (at) => (at === 0 ? from : along({ ...from, x: from.x + 30 }, to)(at));
  },
  async "a column"(game) {
    await game.startPuzzle();
    const [from, to] = await game.page.evaluate(
      middlesOf,
      [0, 3].map((row) => [row, 1]),
    );
    return (at) => (at === 0 ? from : along({ ...from, y: from.y + 30 }, to)(at));
  },
  // The worst case: a new tile in every frame, to and fro along a diagonal.
  async "a word"(game) {
    await game.startBoggle();
    const tiles = await game.page.evaluate(
      middlesOf,
      [0, 1, 2, 3, 2, 1].map((at) => [at, at]),
    );
    return (at) => tiles[at % tiles.length];
  },
  async "a list"(game) {
    await game.open();
    await game.choose("Wordbook");
    await game.settle();
    return along({ x: 100, y: 740 }, { x: 100, y: 80 });
  },
};

for (const [name, open] of Object.entries(DRAGS)) {
  test(name, async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    const placeIn = await open(game);
    await game.isKeptOffline();
    await page.locator("#canvas").evaluate((canvas) => {
      const context = canvas.getContext("2d");
      // It is called once for each frame that changes anything.
      context.getTransform = new Proxy(context.getTransform, { apply: (get) => (window.drawn++, get.call(context)) });
      [window.drawn, window.counts] = [0, []];
      addEventListener("pointermove", () => window.counts.push(window.drawn), true);
    });
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await session.send("Emulation.setCPUThrottlingRate", { rate: Number(process.env.SLOWER ?? 4) });
    const busy = async () =>
      1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    await game.touch("touchStart", placeIn(0));
    const moves = [];
    for (let at = 1, before = await busy(); at <= FRAMES; at++) {
      await game.touch("touchMove", placeIn(at));
      moves.push(-before + (before = await busy()));
    }
    const counts = await page.evaluate(() => [...window.counts, window.drawn]);
    expect(counts.at(-1), "frames drawn").toBeGreaterThanOrEqual(FRAMES - 2);
    // The browser holds back a first move that is short.
    const frames = moves.slice(1 - counts.length).map((time, at) => time / Math.max(counts[at + 1] - counts[at], 1));
    frames.sort((one, other) => one - other);
    const [median, high] = [0.5, 0.9].map((share) => frames[Math.floor(share * frames.length)].toFixed(1));
    console.log(`Dragging ${name}: ${median} ms a frame at the median, and ${high} at the 90th percentile.`);
  });
}
