// The list of tasks, and the heading of one. Neither gives an answer away.

import { state, to } from "./address.js";
import { once } from "./api.js";
import { h } from "./dom.js";
import { count, counted, moment, words } from "./format.js";
import { badge, current, empty, filterBox, grid, pager, searchWords } from "./parts.js";

const PAGE = 100;
const TABS = { play: "Play", mail: "World", evidence: "Evidence", reference: "Reference", certificate: "Certificate" };

export const asked = (task) => (task.check_in ? "A scheduled check-in, with no request." : task.query);

export function matching(tasks) {
  const wanted = searchWords().map((word) => word.toLowerCase());
  const textOf = (task) => [task.id, task.query, task.category, task.split, task.difficulty].join(" ").toLowerCase();
  return tasks.filter((task) => wanted.every((word) => textOf(task).includes(word)));
}

export function pageOf(items, start = Number(state.offset)) {
  const offset = Math.floor(Math.max(0, Math.min(start || 0, items.length - 1)) / PAGE) * PAGE;
  return { items: items.slice(offset, offset + PAGE), offset, size: PAGE, total: items.length };
}

export function taskHeading(task, chosen, ...more) {
  const tab = ([page, label]) =>
    h(
      "a",
      {
        href: to(page, { at: null }),
        "aria-current": current(page === chosen),
        class: page === "evidence" && "spoiler",
      },
      label,
    );
  const facts = [moment(task.time), task.difficulty, task.split].filter(Boolean).join(" · ");
  return h(
    ".heading",
    h("h1", asked(task)),
    h(
      ".line.wrap",
      h("nav.tabs", Object.entries(TABS).map(tab)),
      more,
      h("span.muted.end", facts),
      badge(words(task.category)),
    ),
  );
}

export async function tasksPage() {
  const tasks = await once("tasks");
  const page = pageOf(matching(tasks));
  const hasSplits = tasks.some((task) => task.split);
  const row = (task) => {
    const href = to("play", { task: task.id, attempt: null, at: null });
    const cells = [
      h("a.query", { href }, asked(task)),
      words(task.seed),
      words(task.category),
      count(task.round),
      task.difficulty ?? "custom",
    ];
    return { href, cells: hasSplits ? [...cells, task.split] : cells };
  };
  const columns = ["Request", "Seed", "Category", "Round", "Difficulty", ...(hasSplits ? ["Split"] : [])];
  return h(
    ".page",
    h(".toolbar", h("h1", counted(page.total, "task")), filterBox("Filter by words, seed or split")),
    h(".pane.listing", page.total ? grid(columns, page.items.map(row)) : empty("No task.")),
    pager(page, ["Previous", "Next"]),
  );
}
