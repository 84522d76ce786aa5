// The languages that the site has packs for, and the list under Options that chooses the words.

import { call, offeredPacks, packInUse, withSent } from "./core.js";
import { ask, closingButton } from "./dialogs.js";
import { causeOf, create, element, tell, withdraw } from "./dom.js";
import { fetchBytes } from "./module.js";
import { addPack, choosePack, hasPack, removePack } from "./packs.js";
import { isFirstTime } from "./storage.js";

/** @import { Pack } from "./core.js" */
/** @typedef {Pack & { code: string, bytes: number }} Language */

const ENGLISH = { code: "en", name: "English", id: 0, bytes: 0 };

/** @type {Language[] | undefined} */
let index;
/** @type {Pack | undefined} A slow download must not undo a later choice. */
let lastChoice;

/** The built-in one first. If the index will not load, the next call tries again. */
export async function languages() {
  index ??= await fetch("packs/index.json")
    .then((response) => response.json())
    .catch(() => undefined);
  return [ENGLISH, ...(index ?? [])];
}

/** @param {Language} language */
function sizeOf({ bytes }) {
  return `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`;
}

/** @param {Pack | Language} words Fetched first, if need be. */
export async function chooseWords(words) {
  lastChoice = words;
  withdraw("language");
  if (!("code" in words) || hasPack(words.id)) return choosePack(words.id);
  const topic = `fetching-${words.code}`;
  tell(topic, `Fetching ${words.name}, ${sizeOf(words)}…`);
  try {
    const { id } = await addPack(await fetchBytes(`packs/${words.code}.pack`));
    withdraw(topic);
    if (lastChoice === words) choosePack(id);
  } catch (error) {
    tell(topic, `${words.name} did not load (${causeOf(error)}).`, { Retry: () => chooseWords(words) }, "Cancel");
  }
}

/** @param {Pack | Language} words */
function row(words) {
  const choose = closingButton(words.name, () => chooseWords(words));
  const item = create("li", choose);
  choose.ariaPressed = String(words.id === packInUse());
  if ("code" in words && !hasPack(words.id)) {
    choose.append(" ", create("small", sizeOf(words)));
  } else if (words !== ENGLISH) {
    const way = "code" in words ? "You can fetch it again." : "You will need its file to have it back.";
    const remove = () => ask(`Remove ${words.name}? Your results stay. ${way}`, "Remove", () => removePack(words));
    item.append(closingButton("×", remove, `Remove ${words.name}`));
  }
  return item;
}

/** @param {Language} language */
function sourcesLink({ code, name }) {
  return Object.assign(create("a", `${name} sources`), { href: `packs/${code}.tar.gz`, download: "" });
}

export async function listLanguages() {
  const listed = await languages();
  const own = offeredPacks().filter((pack) => !listed.some(({ id }) => id === pack.id));
  own.sort((one, other) => one.name.localeCompare(other.name));
  element("languages", HTMLElement).replaceChildren(...[...listed, ...own].map(row));
  element("sources", HTMLElement).replaceChildren(...listed.slice(1).flatMap((one) => [" · ", sourcesLink(one)]));
}

/** @param {string} tag Such as `pt-BR`. Browsers know Norwegian by its two written forms. */
function codeOf(tag) {
  return tag.replace(/-.*/, "").replace(/^n[bn]$/, "no");
}

/** Fetches the one that a save from elsewhere was played in, or offers the browser's to a player who has no pack. */
export async function offerLanguage() {
  if (new URLSearchParams(location.search).has("pack")) return;
  const listed = await languages();
  const awaited = call.awaited_language() >>> 0;
  if (awaited !== 0) {
    const saves = listed.find(({ id, name }) => [id, withSent(name, call.language_named) >>> 0].includes(awaited));
    if (saves) return chooseWords(saves);
    if (isFirstTime(`pack ${awaited}`)) tell("language", "Your save was played with a pack. Open it under Options.");
  }
  if (awaited !== 0 || offeredPacks().length > 0) return;
  const [own] = navigator.languages.flatMap((tag) => listed.filter(({ code }) => code === codeOf(tag)));
  if (!own || own === ENGLISH || !isFirstTime("language")) return;
  const question = `Play with words in ${own.name}? It takes ${sizeOf(own)}.`;
  tell("language", question, { [own.name]: () => chooseWords(own) }, "Keep English");
}
