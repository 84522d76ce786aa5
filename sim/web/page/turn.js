// One tab plays at a time, so that saves never need merging. The latest takes the turn from the others.

let isMine = false;
let onLost = () => {};

export function hasTurn() {
  return isMine;
}

/** Nothing more is saved from this page. */
export function endTurn() {
  isMine = false;
}

export function loseTurn() {
  if (!isMine) return;
  endTurn();
  onLost();
}

/** @param {() => void} lost Called once another tab has taken over. */
export async function takeTurn(lost) {
  // A link that is opened in the background must not stop the game in front.
  if (document.hidden) await new Promise((shown) => document.addEventListener("visibilitychange", shown));
  [isMine, onLost] = [true, lost];
  // Locks need HTTPS and storage. Without them, saves.js ends the turn when it finds another tab's write.
  if (!navigator.locks) return;
  await new Promise((settled) => {
    const hold = () => new Promise(() => settled(undefined));
    navigator.locks.request("pocketwords", { steal: true }, hold).catch((error) => {
      if (error.name === "AbortError") loseTurn();
      settled(undefined);
    });
  });
}
