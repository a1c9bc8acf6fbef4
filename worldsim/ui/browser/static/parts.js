// The small parts that many views share.

import { go, here, state } from "./address.js";
import { h } from "./dom.js";
import { count } from "./format.js";

export const empty = (text) => h("p.empty", text);
export const problem = (error) => h("p.problem", { role: "alert" }, error.message);
export const badge = (text, tone) => h("span.badge", { class: tone }, text);
export const section = (title, ...content) => h("section", h("h3", title), content);
export const searchWords = () => (state.q ?? "").split(/\s+/);
export const current = (is) => (is ? "true" : undefined);

export function form(name, submit, ...content) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target.elements);
  };
  return h(`form${name}`, { onsubmit }, content);
}

/** `forgotten` is what else a new filter clears from the address. */
export function filterBox(placeholder, forgotten = {}) {
  const input = h("input", { type: "search", name: "q", value: state.q, placeholder, "aria-label": placeholder });
  return form(".filter", () => go(here({ q: input.value, offset: null, id: null, ...forgotten })), input);
}

/** Lists run from the latest back, unless `labels` say otherwise. */
export function pager({ offset, size, total }, labels = ["Newer", "Older"]) {
  const step = (label, start) =>
    h("a.button", start >= 0 && start < total ? { href: here({ offset: start }) } : { "aria-disabled": "true" }, label);
  const range = `${count(offset + 1)}–${count(Math.min(offset + size, total))} of ${count(total)}`;
  return (
    total > size && h(".pager", h("span.muted", range), step(labels[0], offset - size), step(labels[1], offset + size))
  );
}

export const choice = (label, number, href, chosen) =>
  h("a.choice", { href, "aria-current": current(chosen) }, h("span.clip", label), h("span.muted", count(number)));

export function avatar(name) {
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 0);
  const initials = (name.match(/\p{L}+/gu) ?? ["#"]).slice(0, 2).map((word) => [...word][0].toUpperCase());
  return h("span.avatar", { style: { "--hue": hue }, "aria-hidden": "true" }, initials);
}

/** A row is a list of cells, or {cells, href, chosen}. */
export function grid(columns, rows) {
  const row = ({ cells, href, chosen }) => {
    const onclick = href && ((event) => event.target.closest("a") || go(href));
    return h(
      "tr",
      { onclick, class: href && "link", "aria-current": current(chosen) },
      cells.map((cell) => h("td", [cell])),
    );
  };
  const body = rows.map((given) => row(Array.isArray(given) ? { cells: given } : given));
  return h(
    "table.grid",
    h(
      "thead",
      h(
        "tr",
        columns.map((name) => h("th", name)),
      ),
    ),
    h("tbody", body),
  );
}
