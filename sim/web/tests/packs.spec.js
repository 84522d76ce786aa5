import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./game.js";
import { run } from "./host.js";

const WORDS = { es: "niño año uña señal sueño", no: "blå båt får gås nål tåre" };

function pack(name, code = "es", words = WORDS[code]) {
  const [list, output] = ["words.txt", "words.pack"].map((file) => test.info().outputPath(file));
  writeFileSync(list, words.replaceAll(" ", "\n"));
  run("pocketwords", ["pack", list, "--output", output, "--language", code, "--name", name]);
  const file = readFileSync(output);
  return { code, name, id: file.readUInt32LE(16), bytes: file.length, file };
}

/** In place of any that `cargo packs` made. */
function publish(host) {
  const packs = [pack("Español"), pack("Norsk", "no")];
  for (const { code, file } of packs) host.files.set(`packs/${code}.pack`, file);
  host.files.set("packs/index.json", JSON.stringify(packs, ["code", "name", "id", "bytes"]));
  return packs;
}

const linkTo = ({ id, name }) => `?game=boggle&deal=1&pack=${id}&packname=${encodeURIComponent(name)}`;
const fetchedPacks = (host) => [...host.asked].filter((name) => name.endsWith(".pack"));

/** Options lists these packs as kept, and that one as in use. */
async function expectWords(game, inUse, kept) {
  const list = game.page.locator("#languages");
  await game.use("Options");
  await expect(list.getByRole("button", { pressed: true })).toHaveText(inUse);
  const labels = await list.getByText("×").evaluateAll((buttons) => buttons.map((button) => button.ariaLabel));
  expect(labels).toEqual(kept.map((name) => `Remove ${name}`));
  await game.use("Close");
}

/** Removes the only pack, and waits until a reload could not bring it back. */
async function removePack(game, name) {
  await game.use("Options");
  await game.use(`Remove ${name}`);
  await game.use("Remove");
  const countStored = async () => (await (await import("./pack-store.js")).storedPacks()).length;
  await expect.poll(() => game.page.evaluate(countStored)).toBe(0);
}

async function openPack(game, { name, file }) {
  await game.chooseFile("Open a pack…", "words.pack", file);
  await expect(game.messages).toContainText(`The words are now those of ${name}`);
  await game.use("OK");
}

async function hasFetched(game, code) {
  await expect.poll(() => fetchedPacks(game.host)).toContain(`packs/${code}.pack`);
  await expect(game.messages).toBeEmpty();
}

test("a language is fetched on a tap, is then kept offline, and can be removed", async ({ game, page, host }) => {
  const [spanish] = publish(host);
  await game.open();
  await game.isKeptOffline();
  expect(fetchedPacks(host)).toEqual([]);
  await game.use("Options");
  await game.use("Español 0.1 MB");
  await hasFetched(game, "es");
  await expectWords(game, "Español", ["Español"]);

  host.stop();
  await game.open(linkTo(spanish));
  await game.reach("Ñ");
  await game.use("Options");
  await game.use("English");
  await game.open();
  await expectWords(game, "English", ["Español"]);

  await removePack(game, "Español");
  await expectWords(game, "English", []);
  await game.reloadBy(() => page.reload());
  await expectWords(game, "English", []);
});

test("a link fetches its language, and tries again if that fails @phone", async ({ game, page, host }) => {
  const [, norwegian] = publish(host);
  host.files.set("packs/no.pack", norwegian.file.subarray(0, 100));
  await game.open(linkTo(norwegian));
  await expect(game.messages).toContainText("Norsk did not load (the pack is cut short");
  host.files.set("packs/no.pack", norwegian.file);
  await game.use("Retry");
  await game.reach("Å");
  expect(fetchedPacks(host)).toEqual(["packs/no.pack"]);
  expect(page.url()).toBe(host.url);
});

test("an imported save fetches the language that it was played in @desktop", async ({ game, page, host }) => {
  const [spanish] = publish(host);
  await game.open(linkTo(spanish));
  await game.reach("Ñ");
  const save = Buffer.from(await game.storedSave(), "base64");
  await removePack(game, "Español");
  await game.reloadBy(() => page.reload());
  await expectWords(game, "English", []);
  host.asked.clear();
  await game.chooseFile("Import…", "phone.save", save);
  await expect(page.locator("#question")).toBeVisible();
  await game.reloadBy(() => game.use("Import"));
  await hasFetched(game, "es");
  await expectWords(game, "Español", ["Español"]);
});

test("a slow download does not undo a later choice @desktop", async ({ game, host }) => {
  const [spanish] = publish(host);
  let release;
  host.files.set("packs/es.pack", new Promise((resolve) => (release = resolve)));
  await game.open();
  for (const choice of ["Español 0.1 MB", "English"]) {
    await game.use("Options");
    await game.use(choice);
  }
  release(spanish.file);
  await hasFetched(game, "es");
  await expectWords(game, "English", ["Español"]);
});

test("a link to any other pack names it, and waits for it @desktop", async ({ game, page }) => {
  const [wanted, other] = [pack("<i>mío"), pack("Other", "no")];
  const waiting = "dealt from the pack “<i>mío”";
  await game.open(linkTo(wanted));
  await expect(game.messages).toContainText(waiting);
  await game.reloadBy(() => page.reload());
  await game.giveFile("Open the pack…", "other.pack", other.file);
  await expect(game.messages).toContainText("The words are now those of Other");
  await expect(game.messages.getByText(waiting)).toBeVisible();
  expect(page.url()).toContain(`pack=${wanted.id}`);
  await game.giveFile("Open the pack…", "mine.pack", wanted.file);
  await game.reach("Ñ");
  await expect(game.messages).not.toContainText(waiting);
});

test.describe(() => {
  test.use({ locale: "nb-NO" });

  test("the browser's language is offered on a first visit @phone", async ({ game, host }) => {
    publish(host);
    await game.open();
    await expect(game.messages).toContainText("Play with words in Norsk?");
    expect(fetchedPacks(host)).toEqual([]);
    await game.use("Norsk");
    await hasFetched(game, "no");
    await expectWords(game, "Norsk", ["Norsk"]);
  });

  test("and not on a second @desktop", async ({ game, host }) => {
    publish(host);
    await game.open();
    await game.use("Keep English");
    await game.open();
    await expectWords(game, "English", []);
    await expect(game.messages).toBeEmpty();
  });
});

test("a pack from a file is kept, in place of one of the same name @phone", async ({ game, page }) => {
  const [first, second] = [pack("Mine", "no"), pack("Mine")];
  await game.open();
  await game.chooseFile("Open a pack…", "half.pack", first.file.subarray(0, first.bytes / 2));
  await expect(game.messages).toContainText("half.pack: the pack is cut short");
  await game.use("OK");
  await openPack(game, first);
  await openPack(game, second);
  await game.reloadBy(() => page.reload());
  await expectWords(game, "Mine", ["Mine"]);
  await game.open(linkTo(second));
  await game.reach("Ñ");
});

test("dropped caches are filled again, and take no pack, even one of 1.1.0's @desktop", async ({
  game,
  page,
  host,
}) => {
  const [old, recent] = [pack("Old", "no"), pack("Recent")];
  await game.open();
  await game.isKeptOffline();
  const keepAsBefore = async (bytes) =>
    (await caches.open("pocketwords packs")).put("/pack?name=Old", new Response(new Uint8Array(bytes)));
  await page.evaluate(keepAsBefore, [...old.file]);
  await game.open();
  await openPack(game, recent);

  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await game.open();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("notices.txt")))).toBe(true);
  host.stop();
  await game.open(linkTo(old));
  await game.reach("Å");
  await expectWords(game, "Old", ["Old", "Recent"]);
});
