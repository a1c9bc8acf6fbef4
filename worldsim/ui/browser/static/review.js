// Accepting, rejecting and annotating a dataset's tasks, from the keyboard.

import { adjust, here, remember, state, to } from "./address.js";
import { evidenceOf, outcomeOf, stepsOf, workingOf } from "./answer.js";
import { ask, once } from "./api.js";
import { disclosure, fill, h, isTyping } from "./dom.js";
import { count, words } from "./format.js";
import { badge, choice, current, empty, filterBox, pager, problem } from "./parts.js";
import { asked, matching, pageOf } from "./tasks.js";

const STANDINGS = ["undecided", "accepted", "rejected"];
const TONES = { accepted: "good", rejected: "bad" };
let keys = {};
let saving = false;

// A decision is about the task on the screen, so a key does nothing until that task is drawn, or when it is held down.
addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || isTyping(event));
  if (state.page !== "review" || !isPlain || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  if (!saving && document.body.ariaBusy === "false" && (!event.repeat || "jk".includes(event.key))) keys[event.key]();
});

function decisionBar(task, decision, [before, after], trouble) {
  async function save(decided, next) {
    if (saving) return;
    saving = true;
    try {
      const changed = note.value !== note.defaultValue && { note: note.value };
      if (decided || changed) await ask("reviews", {}, { task: task.id, ...decided, ...changed });
      note.blur();
      adjust({ task: (next ?? task).id, offset: null });
    } catch (error) {
      fill(trouble, problem(error));
    }
    saving = false;
  }
  const onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) save();
    if (event.key === "Escape") note.blur();
  };
  const note = h("input.grow", {
    name: `note on ${task.id}`,
    value: decision.note,
    placeholder: "A note (N). Enter saves it.",
    "aria-label": "Note",
    autocomplete: "off",
    onkeydown,
  });
  keys = {
    a: () => save({ verdict: "accepted" }, after),
    r: () => save({ verdict: "rejected" }, after),
    u: () => save({ verdict: "undecided" }),
    k: () => save(null, before),
    j: () => save(null, after),
    n: () => {
      note.focus();
      note.setSelectionRange(note.value.length, note.value.length);
    },
  };
  const button = (label, key, tone) =>
    h("button", { onclick: keys[key], class: tone }, label, " ", h("kbd", key.toUpperCase()));
  return h(
    ".decide",
    button("Accept", "a", "good"),
    button("Reject", "r", "bad"),
    button("Undecide", "u"),
    note,
    button("Previous", "k"),
    button("Next", "j"),
  );
}

export async function reviewPage() {
  keys = {};
  const [listed, { decisions, dropped }] = await Promise.all([once("tasks"), ask("reviews")]);
  const decisionOf = (task) => decisions[task.id] ?? { verdict: "undecided", note: "" };
  const found = matching(listed);
  const having = (verdict) => found.filter((task) => !verdict || decisionOf(task).verdict === verdict);
  // The task at hand stays in the list when a decision takes it out of the filter.
  const queue = found.filter(
    (task) => task.id === state.task || [undefined, decisionOf(task).verdict].includes(state.only),
  );
  const task =
    queue.find(({ id }) => id === state.task) ??
    queue.find((one) => decisionOf(one).verdict === "undecided") ??
    queue[0];
  if (task && task.id !== state.task) remember({ task: task.id });
  const place = queue.indexOf(task);

  const standing = (one) => {
    const { verdict, note } = decisionOf(one);
    const withTwin = verdict !== "rejected" && dropped.includes(one.id);
    return [
      note && badge("note"),
      withTwin && badge("twin rejected", "warn"),
      verdict !== "undecided" && badge(verdict, TONES[verdict]),
    ];
  };
  const row = (one) =>
    h(
      "a.row",
      { href: here({ task: one.id, offset: null }), "aria-current": current(one === task) },
      h(".line", h("span.who.clip.grow", words(one.seed)), standing(one)),
      h(".muted.clip", asked(one)),
    );
  const filter = (verdict) =>
    choice(
      verdict || "all",
      having(verdict).length,
      here({ only: verdict, task: null, offset: null }),
      verdict === (state.only ?? ""),
    );
  const page = pageOf(queue, Number(state.offset ?? place));
  const list = h(
    ".list",
    filterBox("Filter by words, seed or split", { task: null }),
    h(".filters", ["", ...STANDINGS].map(filter)),
    h(".pane", { "data-pane": `queue ${page.offset}` }, page.items.map(row)),
    pager(page, ["‹", "›"]),
    h(".pager.muted", `${count(listed.length - dropped.length)} of ${count(listed.length)} tasks will be exported`),
  );
  if (!task) return h(".split.review", list, empty("No task is left here."));

  // A task that no longer opens is one to reject, so the keys work without its answer.
  const content = await ask("answer", { task: task.id }).then(
    (answer) => [
      outcomeOf(answer, "review"),
      answer.instructions.length > 0 &&
        disclosure("Standing instructions", () =>
          h(
            "ul",
            answer.instructions.map((line) => h("li", line)),
          ),
        ),
      evidenceOf(answer),
      workingOf(answer),
      stepsOf(answer),
    ],
    problem,
  );
  const trouble = h("div");
  const about = h("span.muted.clip", `${count(place + 1)} of ${count(queue.length)} · ${task.split} · ${task.id}`);
  const heading = h(
    ".heading.bare",
    h("h1", asked(task)),
    h(
      ".line",
      standing(task),
      about,
      h("a.end", { href: to("play") }, "Play it"),
      h("a", { href: to("mail") }, "World"),
    ),
  );
  const bar = decisionBar(task, decisionOf(task), [queue[place - 1], queue[place + 1]], trouble);
  return h(
    ".split.review",
    { "data-task": task.id },
    list,
    h(".stack", heading, h(".pane.padded", { "data-pane": task.id }, content), trouble, bar),
  );
}
