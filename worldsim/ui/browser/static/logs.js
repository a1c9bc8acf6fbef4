import { here, state } from "./address.js";
import { view } from "./api.js";
import { h } from "./dom.js";
import { duration } from "./format.js";
import { choice, empty, filterBox, grid, pager } from "./parts.js";
import { recordLink } from "./values.js";

export function logGrid(entries) {
  const row = ({ time, service, action, reference, seconds, table }) => [
    time.slice(0, 19).replace("T", " "),
    service,
    action,
    table ? h("a", { href: recordLink(table, reference) }, reference) : reference,
    duration(seconds),
  ];
  return grid(["Time", "Service", "Action", "Reference", "Duration"], entries.map(row));
}

export async function logsView() {
  const page = await view("logs");
  const services = Object.entries(page.services);
  const all = services.reduce((sum, [, held]) => sum + held, 0);
  const name = ([service, held]) =>
    choice(service || "All services", held, here({ service, offset: null }), service === (state.service ?? ""));
  return h(
    ".split.narrow",
    h(".list", h(".pane", { "data-pane": "services" }, [["", all], ...services].map(name))),
    h(
      ".stack",
      h(".toolbar", h("h2", "Activity"), filterBox("Filter by day, action or reference")),
      h(".pane.dense", logGrid(page.items), !page.total && empty("Nothing is logged.")),
      pager(page),
    ),
  );
}
