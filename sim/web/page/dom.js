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
 * @param {(Node | string)[]} children
 */
export function create(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} act
 */
export function button(label, act) {
  return Object.assign(create("button", label), { onclick: () => act() });
}

/** The keys go back to the game. */
export function focusGame() {
  element("screen", HTMLElement).focus({ preventScroll: true });
}

export function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

/**
 * Shows a message until it is closed, in place of the last one on its topic. Older ones wait behind it.
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => unknown>} actions Buttons, by their labels.
 * @param {string} close The label of the last button, which need have no action.
 */
export function tell(topic, text, actions = {}, close = "OK") {
  const message = Object.assign(create("div", create("p", text)), { id: `message-${topic}` });
  for (const label of new Set([...Object.keys(actions), close])) {
    const answer = () => {
      withdraw(topic);
      focusGame();
      actions[label]?.();
    };
    message.append(button(label, answer));
  }
  withdraw(topic);
  element("messages", HTMLElement).append(message);
}

/** @param {string} topic */
export function withdraw(topic) {
  document.getElementById(`message-${topic}`)?.remove();
}

/** @param {unknown} error */
export function causeOf(error) {
  return error instanceof Error ? error.message : String(error);
}
