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

/** @type {Map<string, HTMLElement>} */
const messages = new Map();

/**
 * Shows a message until it is closed, in place of the last one on its topic.
 * @param {string} topic
 * @param {string} text
 * @param {Record<string, () => void>} actions Buttons, by their labels.
 * @param {string} close The label of the button that does nothing more.
 */
export function tell(topic, text, actions = {}, close = "OK") {
  const message = document.createElement("div");
  message.append(withText("p", text));
  for (const [label, act] of Object.entries({ ...actions, [close]: () => {} })) {
    message.appendChild(withText("button", label)).addEventListener("click", () => {
      withdraw(topic);
      act();
    });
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
