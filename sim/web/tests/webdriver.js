// Drives Firefox and WebKitGTK by plain WebDriver, since Playwright can drive only its own builds of them.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { middlesOf, screenText, settle } from "./game.js";

export const [ENTER, ESCAPE, DOWN] = ["\uE007", "\uE00C", "\uE015"];

export const ENGINES = {
  Firefox: (port) => ({
    command: ["geckodriver", "--port", port, "--websocket-port", 0],
    capabilities: {
      "moz:firefoxOptions": {
        binary: execSync("command -v firefox-esr || command -v firefox").toString().trim(),
        args: ["-headless"],
      },
    },
  }),
  // The driver starts its own MiniBrowser, which needs a display.
  WebKitGTK: (port) => ({
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function send(url, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

class Browser {
  constructor(session) {
    this.session = session;
  }

  open(url) {
    return send(`${this.session}/url`, { url });
  }

  reload() {
    return send(`${this.session}/refresh`, {});
  }

  evaluate(act, ...args) {
    return send(`${this.session}/execute/sync`, { script: `return (${act})(...arguments)`, args });
  }

  /** The screen's text, or why there is none. */
  text() {
    return this.evaluate(screenText);
  }

  async settle() {
    await this.evaluate(settle);
  }

  async says(wanted) {
    await expect.poll(() => this.text(), { intervals: [50] }).toMatch(wanted);
  }

  /** A line feed is Enter. */
  async type(text) {
    await this.settle();
    const keys = [...text.replaceAll("\n", ENTER)];
    const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return send(`${this.session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** Drags the mouse through tiles, each a row and a column. */
  async drag(...tiles) {
    await this.settle();
    const [first, ...rest] = (await this.evaluate(middlesOf, tiles)).map((at) => ({ type: "pointerMove", ...at }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    await send(`${this.session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}

/** Lends `use` a browser with a new profile. */
export async function withBrowser(engine, use) {
  const port = await freePort();
  const { command, capabilities } = ENGINES[engine](port);
  // In a process group of its own, so that the browser and the display end with it.
  const driver = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const url = `http://127.0.0.1:${port}`;
  try {
    await expect(() => send(`${url}/status`), `${command.join(" ")} starts`).toPass({ timeout: 30_000 });
    const { sessionId } = await send(`${url}/session`, { capabilities: { alwaysMatch: capabilities } });
    const session = `${url}/session/${sessionId}`;
    await use(new Browser(session));
    await send(session, undefined, "DELETE");
  } finally {
    if (driver.exitCode === null) process.kill(-driver.pid);
  }
}
