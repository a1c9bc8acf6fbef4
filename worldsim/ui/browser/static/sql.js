import { go, here, state } from "./address.js";
import { view } from "./api.js";
import { h } from "./dom.js";
import { counted } from "./format.js";
import { empty, form, grid, problem } from "./parts.js";

const EXAMPLE = "SELECT service, count(*) AS entries\nFROM logs.entries\nGROUP BY service\nORDER BY entries DESC";

function rowsView({ columns, rows, cut }) {
  const cell = (value) => (value === null ? h("span.muted", "NULL") : h("span", { title: value }, value));
  const size = h(
    ".pager.muted",
    cut ? `The first ${counted(rows.length, "row")}. There are more.` : counted(rows.length, "row"),
  );
  return [
    h(
      ".pane.dense",
      grid(
        columns,
        rows.map((row) => row.map(cell)),
      ),
    ),
    size,
  ];
}

export async function sqlView() {
  const answer = state.query
    ? view("sql", { query: state.query }).then(rowsView, problem)
    : empty("One read-only DuckDB query, on the world as it was at this round.");
  const [schemas, result] = await Promise.all([view("schemas"), answer]);
  const run = () => go(here({ query: editor.value }));
  const onkeydown = (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && run();
  const editor = h(
    "textarea",
    { name: "query", rows: 5, spellcheck: "false", "aria-label": "SQL", onkeydown },
    state.query ?? EXAMPLE,
  );
  const name = ([table, columns]) =>
    h(
      "a.choice",
      { href: here({ query: `SELECT * FROM ${table} LIMIT 50` }), title: columns.join(", ") },
      h("span.clip", table),
    );
  return h(
    ".split.narrow",
    h(".list", h(".pane", { "data-pane": "schemas" }, Object.entries(schemas).map(name))),
    h(
      ".stack",
      form(
        ".editor",
        run,
        editor,
        h(".line", h("button.primary", "Run"), h("span.muted", h("kbd", "Ctrl"), " ", h("kbd", "Enter"))),
      ),
      result,
    ),
  );
}
