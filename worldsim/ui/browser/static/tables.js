import { here, state, to } from "./address.js";
import { view } from "./api.js";
import { h, marked } from "./dom.js";
import { isTime } from "./format.js";
import { choice, empty, filterBox, grid, pager, searchWords } from "./parts.js";
import { fields } from "./values.js";

export const recordSheet = (title, record) =>
  h(
    ".sheet",
    h(".toolbar", h("h2.clip", title), h("a.button.end", { href: here({ id: null }) }, "Close")),
    h(".pane", fields(record)),
  );

const cell = (value) =>
  isTime(value) ? value.slice(0, 16).replace("T", " ") : marked(String(value ?? ""), searchWords());

export async function tablesView() {
  const page = await view("tables");
  const { table, record } = page;
  const row = (values) => ({
    cells: [h("a", { href: here({ table, id: values[0] }) }, cell(values[0])), ...values.slice(1).map(cell)],
    href: here({ table, id: values[0] }),
    chosen: values[0] === state.id,
  });
  const name = ([other, held]) => choice(other, held, to("tables", { table: other }), other === table);
  return h(
    ".split.narrow",
    h(".list", h(".pane", { "data-pane": "tables" }, Object.entries(page.tables).map(name))),
    h(
      ".stack",
      h(".toolbar", h("h2", table), filterBox("Filter the records")),
      h(
        ".pane.dense",
        { "data-pane": `${table} ${page.offset}` },
        grid(Object.keys(page.columns), page.items.map(row)),
        !page.total && empty("No records."),
      ),
      pager(page),
      record && recordSheet(state.id, record),
    ),
  );
}
