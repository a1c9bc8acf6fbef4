import { here, state } from "./address.js";
import { view } from "./api.js";
import { h } from "./dom.js";
import { choice, empty, filterBox, pager, searchWords } from "./parts.js";
import { card } from "./values.js";

export async function searchView() {
  const page = await view("search");
  const tables = Object.entries(page.tables);
  const all = tables.reduce((sum, [, held]) => sum + held, 0);
  const name = ([table, held]) =>
    choice(table || "Everywhere", held, here({ table, offset: null }), table === (state.table ?? ""));
  const nothing = state.q
    ? "No record has all of those words at this round."
    : "Find the records that have every word, in any service.";
  return h(
    ".stack",
    h(".toolbar.searching", { "data-focus": true }, filterBox("Search every record", { table: null })),
    all
      ? h(
          ".split.narrow",
          h(".list", h(".pane", [["", all], ...tables].map(name))),
          h(
            ".stack",
            h(
              ".pane.padded.hits",
              page.items.map((hit) => card(hit, { terms: searchWords() })),
            ),
            pager(page, ["Previous", "Next"]),
          ),
        )
      : empty(nothing),
  );
}
