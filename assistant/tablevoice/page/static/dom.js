// Builds elements. Strings only ever become text nodes, so a name or a story can never be markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "class") element.setAttribute(name, [value].flat().filter(Boolean).join(" "));
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

const nodes = (children) => children.flat(Infinity).filter((each) => each || each === 0);

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);

export const unseen = (text) => html("span", { class: "unseen" }, text);

export const times = (count, make) => Array.from({ length: Math.max(0, count) }, (_, index) => make(index));

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

const drawn = new WeakMap();

/** Draws again only when `facts` change, so that focus, a drag or an animation outlives any other news. */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...nodes([draw()]));
}

/** Makes `wanted` the children, and leaves alone those that are already in place. */
export function arrange(element, wanted) {
  const children = nodes(wanted);
  for (const child of [...element.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (element.children[index] !== child) element.insertBefore(child, element.children[index] ?? null);
  });
}

export const remPixels = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
