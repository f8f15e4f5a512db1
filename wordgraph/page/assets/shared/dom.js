// Finding and making the elements of the document. Words only ever enter it as text, never as markup.

/**
 * The element with this id. Give its class to get it as that type.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = /** @type {unknown} */ (document.getElementById(id));
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (found);
}

/**
 * A new element, such as `element("a", ["Save"], { href })`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 */
export function element(tag, children = [], properties = {}) {
  const made = document.createElement(tag);
  made.append(...children);
  return Object.assign(made, properties);
}

/**
 * Act when a form's first button is pressed, which Enter in a field does too. The form is never
 * submitted, as a sandboxed frame may forbid that, and then fires no "submit" event.
 * @param {string} id of the form
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  const button = /** @type {HTMLElement} */ (byId(id).querySelector("button"));
  button.onclick = (event) => {
    event.preventDefault();
    action();
  };
}

/**
 * What page/render/bundle.py has put in the page.
 * @param {"data" | "phrases"} id
 */
export const embedded = (id) => JSON.parse(byId(id).textContent ?? "");
