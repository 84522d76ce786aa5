import { boggleTile, expect, test as base } from "./game.js";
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
  await driven.enterFor("End the round?");
  await driven.enterFor("> Next");
}

for (const engine of Object.keys(ENGINES)) {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  const test = base.extend({ driven: ({}, use) => withBrowser(engine, use) });

  test(`${engine} plays a round and a puzzle, with a reload in each @engine`, async ({ driven, host }) => {
    await driven.open(`${host.url}?game=boggle&deal=1`);
    await driven.says("H U D T");
    await driven.drag(boggleTile(0, 0), boggleTile(1, 0), boggleTile(2, 0));
    await driven.says("HUT +1");
    await driven.reload();
    await driven.enterFor(/H U D T.*hut/s);
    await driven.type("shape\n");
    await driven.says(/Score\s3\s/);
    await endRound(driven);
    await driven.says("3 points");

    const [first, ...rest] = solution();
    await driven.open(`${host.url}?game=acrosswords&deal=1`);
    await driven.says("L F U O");
    await driven.type(first);
    await driven.says(/^1 move /);
    await driven.reload();
    await driven.enterFor(/^1 move /);
    await driven.type(rest.join(""));
    await driven.says("★★★");
    expect(await driven.evaluate(() => document.getElementById("messages").textContent)).not.toMatch(/stopped|storage/);
  });
}
