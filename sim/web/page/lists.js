// Spelling lists: pasted or opened, kept as sets of the Wordbook, and passed on as links.

import { offerSet, openLink } from "./core.js";
import { ask, closeDialogs, closingButton, openDialog } from "./dialogs.js";
import { causeOf, create, element, tell } from "./dom.js";
import { give } from "./loop.js";
import { fetchBytes, instantiate } from "./module.js";
import { passOn } from "./share.js";
import { recall, remember } from "./storage.js";

const KEPT = "pocketwords.lists";
/** As `Sets` and `Set` in the core have it. */
const [MOST_LISTS, MOST_NAME_BYTES] = [8, 32];
/** The core refuses a list long before this, so a film chosen by mistake is not read whole. */
const MOST_BYTES = 64 << 10;

const nameField = element("list-name", HTMLInputElement);
const wordsField = element("list-words", HTMLTextAreaElement);
const problem = element("list-problem", HTMLElement);

/** @typedef {{ name: string, lines: string }} List */

/** @type {List[]} */
let lists = [];

const textOf = (/** @type {List} */ { name, lines }) => `# ${name}\n${lines}`;
const huntIn = (/** @type {string} */ name) => `?game=boggle&set=${encodeURIComponent(name)}`;

/** @param {string} name */
function named(name) {
  return lists.find((list) => list.name.toLowerCase() === name.toLowerCase());
}

export function offerKeptLists() {
  const texts = (recall(KEPT) ?? "").split(/^(?=# )/m).filter(offerSet);
  lists = texts.map((text) => ({ name: text.slice(2, text.indexOf("\n")), lines: text.slice(text.indexOf("\n") + 1) }));
}

/**
 * @param {string} list As someone wrote it.
 * @returns The lines of a set, or else `!` and what is wrong.
 */
async function readList(list) {
  try {
    const { call, withSent, receive } = await instantiate(await fetchBytes("lists.wasm"), ["read_list"]);
    return new TextDecoder().decode(receive(withSent(list, call.read_list)) ?? undefined);
  } catch (error) {
    return `!${causeOf(error)}`;
  }
}

/**
 * Another list of the same name is left as it is, and this one gets a number.
 * @param {string} wanted
 * @param {string} words
 * @returns {Promise<List | string>} The list, or what is wrong.
 */
async function add(wanted, words) {
  const lines = await readList(words);
  if (lines.startsWith("!")) return lines.slice(1);
  let name = wanted.trim() || "My list";
  for (let number = 2; (named(name)?.lines ?? lines) !== lines; number++)
    name = `${wanted.trim() || "My list"} ${number}`;
  const list = named(name) ?? { name, lines };
  if (lists.includes(list)) return list;
  if (lists.length >= MOST_LISTS) return `there are ${MOST_LISTS} lists already. Remove one under Options`;
  if (/\p{Cc}/u.test(name) || !give(() => offerSet(textOf(list)))) {
    return `its name must be one line of at most ${MOST_NAME_BYTES} bytes (${MOST_NAME_BYTES} plain letters)`;
  }
  lists.push(list);
  const isKept = remember(KEPT, lists.map(textOf).join(""));
  if (!isKept) tell("keeping", `This browser would not keep ${name}, so it lasts until the page closes.`);
  return list;
}

/**
 * Takes in the list that the page's address carries, if it does, and makes the address that of a hunt in it.
 * @returns False if the list is unsound.
 */
export async function takeLinkedList() {
  const words = new URLSearchParams(location.hash.slice(1)).get("list");
  if (words === null) return true;
  const list = await add(new URLSearchParams(location.search).get("set") ?? "", words);
  if (typeof list === "string") tell("link", `Cannot take that list: ${list}.`);
  else history.replaceState(history.state, "", huntIn(list.name));
  return typeof list !== "string";
}

/** @param {List} list */
function remove(list) {
  const others = lists.filter((other) => other !== list);
  // The core keeps a set for as long as it runs.
  if (remember(KEPT, others.map(textOf).join(""))) location.reload();
  else tell("keeping", `This browser would not remove ${list.name}.`);
}

/** @param {List} list */
function row(list) {
  const { name, lines } = list;
  // After the #, so that the words never reach the host.
  const share = () => passOn(`Pocketwords: ${name}`, `${huntIn(name)}#${new URLSearchParams({ list: lines })}`);
  const askToRemove = () =>
    ask(`Remove ${name}? You will need its words to have it back.`, "Remove", () => remove(list));
  const buttons = [closingButton("Share", share, `Share ${name}`), closingButton("×", askToRemove, `Remove ${name}`)];
  return create("li", create("span", name), ...buttons);
}

export function listLists() {
  element("lists", HTMLElement).replaceChildren(...lists.map(row));
}

/** @param {string} cause */
function refuse(cause) {
  problem.textContent = `Cannot add the list: ${cause}.`;
}

/** @param {File} file Its words are shown, to be looked over. */
export async function openList(file) {
  // Unlike `file.text()`, this reads the UTF-16 that spreadsheets export.
  const reader = new FileReader();
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsText(file.slice(0, MOST_BYTES)));
  if (reader.error) return refuse(reader.error.message);
  const lines = await readList(String(reader.result));
  if (lines.startsWith("!")) return refuse(lines.slice(1));
  [wordsField.value, problem.textContent] = [lines, ""];
  nameField.value ||= file.name.replace(/\.[^.]*$/, "");
}

export function askForList() {
  problem.textContent = "";
  openDialog("list");
}

export async function addAndPlay() {
  const list = await add(nameField.value, wordsField.value);
  if (typeof list === "string") return refuse(list);
  nameField.value = wordsField.value = "";
  closeDialogs();
  give(() => openLink(huntIn(list.name)));
}
