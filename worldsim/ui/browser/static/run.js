// A run's figures and trials, and one trajectory beside its checks.

import { here, state, to } from "./address.js";
import { ask, currentTask, once } from "./api.js";
import { callView, changesView, reasonsView, roleBadge, verdictBanner } from "./calls.js";
import { disclosure, h } from "./dom.js";
import { counted, words } from "./format.js";
import { badge, choice, current, empty, filterBox, grid, pager, section } from "./parts.js";
import { asked, matching, pageOf, taskHeading } from "./tasks.js";
import { card } from "./values.js";

const outcomeOf = (trial) => (trial.status === "graded" ? (trial.cause ?? "passed") : words(trial.status));
const toneOf = (trial) => (trial.passed ? "good" : trial.status === "graded" ? "bad" : "warn");
const linkTo = (trial) => to("trial", { task: trial.task_id, number: trial.number, attempt: null, at: null });

function figure([name, { value, interval }]) {
  const range = interval ? interval.map((bound) => bound.toFixed(2)).join(" to ") : "no interval";
  return value !== null && h(".figure", h("span.muted", name), h("strong", value.toFixed(2)), h("small.muted", range));
}

export async function runPage() {
  const [{ summary, trials }, listed] = await Promise.all([once("run"), once("tasks")]);
  const tasks = new Map(matching(listed).map((task) => [task.id, task]));
  const found = trials.filter((trial) => tasks.has(trial.task_id));
  const outcomes = [["", found], ...Map.groupBy(found, outcomeOf)].sort((a, b) => b[1].length - a[1].length);
  const page = pageOf(found.filter((trial) => [undefined, outcomeOf(trial)].includes(state.outcome)));
  const row = (trial, index, rows) => {
    const [task, href] = [tasks.get(trial.task_id), linkTo(trial)];
    const score = trial.score === null ? "" : +trial.score.toFixed(2);
    const request = rows[index - 1]?.task_id === task.id ? h("span.muted", "The same task") : asked(task);
    return {
      href,
      cells: [
        h("a.query", { href }, request),
        words(task.seed),
        trial.number,
        badge(outcomeOf(trial), toneOf(trial)),
        score,
        trial.calls,
      ],
    };
  };
  const filter = ([outcome, held]) =>
    choice(outcome || "all", held.length, here({ outcome, offset: null }), outcome === (state.outcome ?? ""));
  return h(
    ".page",
    h(
      ".toolbar",
      h("h1", summary.agent),
      h("span.muted", `${counted(summary.graded, "graded trial")} of ${counted(summary.tasks, "task")}`),
    ),
    h(".figures", Object.entries(summary.figures).map(figure)),
    h(".toolbar", outcomes.map(filter), filterBox("Filter by words or seed")),
    h(
      ".pane.listing",
      page.total
        ? grid(["Request", "Seed", "Trial", "Outcome", "Score", "Calls"], page.items.map(row))
        : empty("No trial."),
    ),
    pager(page, ["Previous", "Next"]),
  );
}

function turnView({ call, role, text }) {
  if (call) return callView(call);
  if (role === "system")
    return h(
      "li.turn",
      disclosure("System prompt", () => h("p.text", text)),
    );
  return h(
    "li.turn",
    h("h3", role === "assistant" ? "Agent" : role),
    h("p.text.said", { class: role === "assistant" && "agent" }, text),
  );
}

export async function trialPage() {
  const [task, trial, { trials }] = await Promise.all([currentTask(), ask("trial", state), once("run")]);
  const sibling = (other) =>
    h(
      "a.badge",
      { href: linkTo(other), class: toneOf(other), "aria-current": current(other.number === trial.number) },
      `Trial ${other.number} ${other.passed ? "✓" : "✗"}`,
    );
  const checks = [
    trial.verdict
      ? [verdictBanner(trial.verdict, trial.cause), reasonsView(trial.verdict), changesView(trial.verdict)]
      : h(".verdict.warn", h("h2", `No verdict: ${words(trial.status)}`), h("span.text", trial.error)),
    trial.stop !== "reply" && h("p.note", `It was stopped by the limit on ${trial.stop}.`),
    trial.judgement && section(`The judge gave ${trial.judgement[0]}`, h("p.text", trial.judgement[1])),
    trial.missed.length > 0 &&
      section(
        "Evidence that it never saw",
        trial.missed.map((item) => card(item, { lead: roleBadge(item.role) })),
      ),
  ];
  return h(
    ".page",
    taskHeading(task, "trial", trials.filter((other) => other.task_id === task.id).map(sibling)),
    h(".trial", h(".pane.padded", h("ol.calls", trial.turns.map(turnView))), h(".pane.padded.checks", checks)),
  );
}
