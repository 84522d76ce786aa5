// A static host for target/web, which serves it from a subfolder, and the PC's programs.

import { execFileSync, execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const FOLDER = "/games/pocket%20words/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export function chromiumPath(program = "chromium") {
  return process.env.CHROMIUM ?? execSync(`command -v ${program}`, { encoding: "utf8" }).trim();
}

export function run(program, words, input = "") {
  return execFileSync(join(TARGET, "release", program), words, { input, encoding: "utf8" });
}

/** Plays a script in the simulator, and gives the last screen's text. */
export function simulate(words, ...steps) {
  return run("pocketwords", [...words, "--script", "-"], [...steps, "text -"].join("\n"));
}

/** The moves that solve a board, such as `d2`. */
export function solution(board = "lfuo gode rent bllf") {
  return run("pocketwords", ["solve", board]).trim().split(" ");
}

/** A test may change `files`. A promise in place of a file holds its answer back. */
export async function startHost() {
  const site = join(TARGET, "web");
  const names = readdirSync(site, { recursive: true }).filter((name) => extname(name));
  const files = new Map(names.map((name) => [name, readFileSync(join(site, name))]));
  const asked = new Set();
  const server = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : path;
    asked.add(name);
    const file = await files.get(name);
    response.writeHead(file ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(file);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, files, asked, stop };
}
