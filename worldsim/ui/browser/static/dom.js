// Elements are only ever built here, and a string only ever becomes a text node.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** h("a.row.on", {href}, children). A falsy child other than 0 is left out. */
export function h(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag || "div");
  const properties = children[0]?.constructor === Object ? children.shift() : {};
  if (classes.length) element.className = classes.join(" ");
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined || value === null || value === false) continue;
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key === "style") for (const [rule, set] of Object.entries(value)) element.style.setProperty(rule, set);
    else if (key === "class") element.classList.add(...present([value]));
    else element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

/** Replace a view, and keep what the user would miss: the field being typed in, and where each pane is scrolled to. */
export function swap(container, ...children) {
  const panes = () => [...container.querySelectorAll("[data-pane]")];
  const scrolled = new Map(panes().map((pane) => [pane.dataset.pane, [pane.scrollLeft, pane.scrollTop]]));
  const typing = container.contains(document.activeElement) && document.activeElement;
  fill(container, children);
  for (const pane of panes()) {
    if (scrolled.has(pane.dataset.pane)) pane.scrollTo(...scrolled.get(pane.dataset.pane));
    pane.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
  const field = typing?.name && container.querySelector(`[name="${CSS.escape(typing.name)}"]`);
  if (field) {
    if (typing.value !== typing.defaultValue) field.value = typing.value;
    field.focus();
    field.setSelectionRange?.(typing.selectionStart, typing.selectionEnd);
  } else if (document.activeElement === document.body) container.querySelector("[data-focus] input")?.focus();
}

/** Text in which each of the terms is marked, in any case. */
export function marked(text, terms = []) {
  const patterns = terms.filter(Boolean).map((term) => term.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"));
  if (!patterns.length) return text;
  const pattern = new RegExp(`(${patterns.sort((a, b) => b.length - a.length).join("|")})`, "i");
  return text.split(pattern).map((part, place) => (place % 2 ? h("mark", part) : part));
}

/** Its content is built when it is first opened. */
export function disclosure(summary, content, open = false) {
  const details = h("details", { open }, h("summary", summary), open && content());
  if (!open) details.addEventListener("toggle", () => details.append(...present([content()])), { once: true });
  return details;
}

export const isTyping = (event) => event.target.matches("textarea, select, input:not([type=range])");
