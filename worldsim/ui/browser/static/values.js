// Any record or result as fields, lists and tables.

import { to } from "./address.js";
import { disclosure, h, marked } from "./dom.js";
import { isTime, moment, plain, shortDay } from "./format.js";
import { grid } from "./parts.js";

const isObject = (value) => value !== null && typeof value === "object";
const isFlat = (item) => isObject(item) && Object.values(item).every((value) => !isObject(value) || isPlainList(value));
const isPlainList = (value) => Array.isArray(value) && !value.some(isObject);
const MOST_COLUMNS = 4;
const CELL = /^([A-Z]{1,3})(\d+)$/;

/** Cells by their addresses, such as B2. */
function sheetOf(cells) {
  const distinct = (part) => [...new Set(Object.keys(cells).map((address) => address.match(CELL)[part]))];
  const [columns, rows] = [1, 2].map((part) =>
    distinct(part).sort((a, b) => a.length - b.length || a.localeCompare(b)),
  );
  const row = (number) => [
    h("span.muted", number),
    ...columns.map((column) => column + number in cells && shown(cells[column + number])),
  ];
  return h(".wide", grid(["", ...columns], rows.map(row)));
}

/** `special(name, value)` may give a field a view of its own. */
export function shown(value, special = () => null) {
  if (value === null || value === undefined || value === "" || (isObject(value) && !Object.keys(value).length)) {
    return h("span.muted", "–");
  }
  if (!isObject(value))
    return h("span.text", { title: isTime(value) && value }, isTime(value) ? moment(value) : String(value));
  if (Object.keys(value).every((key) => CELL.test(key))) return sheetOf(value);
  if (!Array.isArray(value)) return fields(value, special);
  if (isPlainList(value))
    return h(
      ".chips",
      value.map((item) => h("span.chip", String(item))),
    );
  const columns = value.every(isFlat) && [...new Set(value.flatMap(Object.keys))];
  if (columns && columns.length <= MOST_COLUMNS) {
    const rows = value.map((item) => columns.map((name) => special(name, item[name]) || shown(item[name])));
    return h(".wide", grid(columns, rows));
  }
  // A table of more columns would squeeze them all, so each record runs on as a paragraph.
  const pair = ([name, one]) => h("span.pair", h("span.muted", name), " ", special(name, one) || shown(one));
  const item = (one) => (columns ? h(".pairs", Object.entries(one).map(pair)) : shown(one, special));
  return h(".items", value.map(item));
}

export function fields(record, special = () => null) {
  const field = ([name, value]) => {
    const isBlock = isObject(value) && !isPlainList(value) && Object.keys(value).length > 0;
    return [
      h("dt", { class: isBlock && "block" }, name),
      h("dd", { class: isBlock && "block" }, special(name, value) || shown(value, special)),
    ];
  };
  return h("dl.fields", Object.entries(record).map(field));
}

/** The page decides which view shows the record. */
export const recordLink = (table, id, values) => to("record", { table, id, ...values });

export function card({ table, id, title, text, time }, { lead, terms, href = recordLink(table, id) } = {}, ...more) {
  return h(
    "article.card",
    h(".line", lead, h("span.muted.clip", table), h("span.muted.end", time && shortDay(time))),
    h("a.title", { href, title: id }, marked(title || id, terms)),
    text && text !== title && h("p.text", marked(text, terms)),
    more,
  );
}

export function changeCard(change, href, ...below) {
  const tones = { created: "good", updated: "warn", deleted: "bad" };
  const lead = h("span.badge", { class: tones[change.verb] }, change.verb);
  const side = (tag, value) => value !== null && value !== "" && h(tag, plain(value));
  const altered = change.fields.map(([path, old, now]) =>
    h(".altered", h("code", path), side("del", old), side("ins", now)),
  );
  const [first, rest] = [altered.slice(0, 4), altered.slice(4)];
  const more = rest.length > 0 && disclosure(`${rest.length} more`, () => rest);
  return card(altered.length ? { ...change, text: "" } : change, { lead, href }, first, more, below);
}
