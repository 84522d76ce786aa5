// `npm run bench`: how long a drag's frames take on a phone whose processor is slowed four times.

import { middlesOf, test } from "./game.js";

test("a drag's frames @phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.startPuzzle();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    1000 * (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [start] = await page.evaluate(middlesOf, [[1, 0]]);
  for (const rate of [1, 4]) {
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    await touch("touchStart", start);
    const frames = [];
    for (let step = 10; step < 70; step++) {
      const before = await busy();
      await touch("touchMove", { x: start.x + 4 * step, y: start.y });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      frames.push((await busy()) - before);
    }
    await touch("touchEnd");
    await game.settle();
    const median = frames.sort((one, other) => one - other)[frames.length / 2];
    console.log(`Slowed ${rate} times, a frame keeps the main thread busy for ${median.toFixed(1)} ms at the median.`);
  }
});
