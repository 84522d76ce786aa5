import { expect, test as base } from "./game.js";
import { solution } from "./host.js";
import { DOWN, ENGINES, ESCAPE, withBrowser } from "./webdriver.js";

/** No link ends a round, so this takes the pause menu. */
async function endRound(driven) {
  await driven.type(ESCAPE);
  await driven.says("End round");
  for (let tries = 0; !(await driven.text()).includes("> End round"); tries++) {
    expect(tries).toBeLessThan(20);
    await driven.type(DOWN);
  }
  for (const next of ["End the round?", "> Next"]) {
    await driven.type("\n");
    await driven.says(next);
  }
}

for (const engine of Object.keys(ENGINES)) {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  const test = base.extend({ driven: ({}, use) => withBrowser(engine, use) });

  test(`${engine} plays a round and a puzzle, with a reload in each @engine`, async ({ driven, host }) => {
    await driven.open(`${host.url}?game=boggle&deal=1`);
    await driven.says("H U D T");
    await driven.drag([0, 0], [1, 0], [2, 0]);
    await driven.says("HUT +1");
    await driven.settle();
    await driven.reload();
    await driven.says(/H U D T.*hut/s);
    await driven.type("shape\n");
    await driven.says(/Score\s3\s/);
    await endRound(driven);
    await driven.says("3 points");

    await driven.settle();
    const [first, ...rest] = solution();
    await driven.open(`${host.url}?game=acrosswords&deal=1`);
    await driven.says("L F U O");
    await driven.type(first);
    await driven.says(/^1 move\b/);
    await driven.settle();
    await driven.reload();
    await driven.says(/^1 move\b/);
    await driven.type(rest.join(""));
    await driven.says("★★★");
    expect(await driven.evaluate(() => document.getElementById("messages").textContent)).not.toMatch(/stopped|storage/);
  });
}
