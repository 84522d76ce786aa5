// The page's elements, and its messages to the player.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`index.html has no #${id}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} text
 */
export function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @param {string} label
 * @param {() => unknown} act
 */
export function button(label, act) {
  const made = withText("button", label);
  made.addEventListener("click", act);
  return made;
}

/** The keys go back to the game. */
export function focusGame() {
  element("screen", HTMLElement).focus({ preventScroll: true });
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

/** @type {Map<string, HTMLElement>} */
const messages = new Map();

/**
 * Shows a message until it is closed, in place of the last one on its topic. Older ones wait behind it.
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => unknown>} actions Buttons, by their labels.
 * @param {string} close The label of the last button, which need have no action.
 */
export function tell(topic, text, actions = {}, close = "OK") {
  const message = document.createElement("div");
  message.append(withText("p", text));
  for (const label of new Set([...Object.keys(actions), close])) {
    const answer = () => {
      withdraw(topic);
      focusGame();
      actions[label]?.();
    };
    message.append(button(label, answer));
  }
  withdraw(topic);
  messages.set(topic, message);
  element("messages", HTMLElement).append(message);
}

/** @param {string} topic */
export function withdraw(topic) {
  messages.get(topic)?.remove();
  messages.delete(topic);
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
