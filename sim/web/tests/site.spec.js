import { spawn, spawnSync } from "node:child_process";
import { on, once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { expect, Game, test } from "./game.js";
import { chromiumPath, TARGET } from "./host.js";

const BUILDER = join(TARGET, "debug", "site");

async function showsMeaning(game) {
  await game.enter("shape");
  await game.choose("Menu", "Words", "shape", "Meaning");
  await game.says(/outline\sor\sform/);
}

test("the first screen takes at most 900 KB, and meanings follow it @phone", async ({ game, host }) => {
  const definitions = host.files.get("definitions.bin");
  let release;
  host.files.set("definitions.bin", new Promise((resolve) => (release = resolve)));
  await game.startBoggle();
  const fetched = [...host.asked].filter((name) => name !== "definitions.bin");
  const bytes = fetched.reduce((sum, name) => sum + gzipSync(host.files.get(name)).length, 0);
  console.log(`The first screen takes ${bytes} bytes, in ${fetched.length} files.`);
  expect(bytes).toBeLessThanOrEqual(900_000);
  release(definitions);
  await game.isKeptOffline();
  await showsMeaning(game);
});

test("it plays offline, links and meanings too @phone", async ({ game, host }) => {
  await game.open();
  await game.isKeptOffline();
  host.stop();
  await game.startBoggle();
  await showsMeaning(game);
});

test("the browser finds it fit to install @desktop", async ({ host }, info) => {
  // Nothing installs in the headless shell, or in the private context that the other tests get.
  const executablePath = chromiumPath();
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), { executablePath });
  const page = await context.newPage();
  await (await new Game(page, host).open()).isKeptOffline();
  const session = await context.newCDPSession(page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await context.close();
});

test("a new version is offered, and replaces the old one @desktop", async ({ game, page, host }) => {
  const edit = (name, from, to) => host.files.set(name, host.files.get(name).toString().replace(from, to));
  await game.startBoggle();
  await game.isKeptOffline();
  await expect(game.messages).toBeEmpty();
  edit("index.html", "<title>", "<title>New ");
  edit("worker.js", 'VERSION = "', 'VERSION = "new');
  await game.open();
  await expect(game.messages).toContainText("A new version is ready");
  host.stop();
  await game.use("Reload");
  await expect(page).toHaveTitle("New Pocketwords");
  await game.resume("H U D T");
  const kept = await page.evaluate(() => caches.keys());
  expect(kept.filter((name) => name.includes(host.url))).toEqual([expect.stringContaining(" new")]);
});

test("an idle game runs no script and no sound @phone", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        window.audio = super();
      }
    };
  });
  await game.startBoggle();
  await game.enter("shape");
  await game.isKeptOffline();
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const work = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.filter(({ name }) => ["ScriptDuration", "LayoutCount", "RecalcStyleCount"].includes(name));
  };
  await expect(async () => {
    const before = await work();
    await page.waitForTimeout(3000);
    expect(await work()).toEqual(before);
  }).toPass({ timeout: 30_000 });
  expect(await page.evaluate(() => window.audio.state)).toBe("suspended");
});

test("a game that does not arrive whole says so @desktop", async ({ page, host }) => {
  host.files.set("game.wasm.lzma", host.files.get("game.wasm.lzma").subarray(0, 1000));
  await page.goto(host.url);
  await expect(page.locator("#loading")).toHaveText("The game could not start: game.wasm.lzma is damaged");
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("the site has each language that cargo packs has made, and the worker fetches none @desktop", ({ host }) => {
  const made = (name) => join(TARGET, "packs", name);
  const index = existsSync(made("index.json")) ? JSON.parse(readFileSync(made("index.json"))) : [];
  expect(JSON.parse(host.files.get("packs/index.json"))).toEqual(index);
  for (const name of index.flatMap(({ code }) => [`${code}.pack`, `${code}.tar.gz`])) {
    expect(host.files.get(`packs/${name}`).equals(readFileSync(made(name))), name).toBe(true);
  }
  expect(
    host.files
      .get("worker.js")
      .toString()
      .match(/packs\/[^"]*/g),
  ).toEqual(["packs/index.json"]);
});

test("cargo web says how to add a target that is missing @desktop", () => {
  const rustc = test.info().outputPath("rustc");
  writeFileSync(rustc, "#!/bin/sh\necho /no/such/folder\n", { mode: 0o755 });
  const refused = spawnSync(BUILDER, { encoding: "utf8", env: { PATH: dirname(rustc) } });
  expect(refused.stderr).toContain("rustup target add wasm32-unknown-unknown");
  expect(refused.status).toBe(1);
});

test("cargo web --serve serves the game, and names a bad port @builder", async ({ page }) => {
  const refused = spawnSync(BUILDER, ["--serve", "http"], { encoding: "utf8" });
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('not "http"') });

  const server = spawn(BUILDER, ["--serve", "0"]);
  try {
    let url;
    for await (const [output] of on(server.stdout, "data", { close: ["end"] })) {
      if ((url = output.toString().match(/http:\S+/)?.[0])) break;
    }
    // A browser opens many connections at once, and holds them. Here they all arrive before the server wakes.
    server.kill("SIGSTOP");
    const sockets = Array.from({ length: 12 }, () => connect(new URL(url).port, "127.0.0.1"));
    await Promise.all(sockets.map((socket) => once(socket, "connect")));
    server.kill("SIGCONT");
    sockets.at(-1).write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
    expect(String(await once(sockets.at(-1), "data"))).toContain("200 OK");

    await page.goto(`${url}?game=boggle&deal=1`);
    await expect(page.locator("#reading")).toContainText("H U D T");
    expect((await page.request.get(`${url}Cargo.toml`)).status()).toBe(404);
  } finally {
    server.kill("SIGKILL");
  }
});
