// What a task rests on: its evidence and conflicts, its reference, and its certificate.

import { to } from "./address.js";
import { ask, currentTask } from "./api.js";
import { argumentsOf, callView, roleBadge } from "./calls.js";
import { disclosure, h } from "./dom.js";
import { count, isTime, moment, plain, words } from "./format.js";
import { logGrid } from "./logs.js";
import { badge, grid, section } from "./parts.js";
import { taskHeading } from "./tasks.js";
import { card, fields, recordLink } from "./values.js";

const valueOf = (value) => h("strong", { title: plain(value) }, isTime(value) ? moment(value) : plain(value));

/** A record that plays several parts, such as a rival and its own cue, is shown once. */
function evidenceCards(items) {
  const cardOf = (same) => {
    const [item] = same;
    const lead = [...new Set(same.map(({ role }) => role))].map(roleBadge);
    const text = same
      .map((one) => one.text)
      .filter((one, index, all) => all.indexOf(one) === index)
      .join(" … ");
    const round = h(
      "a.small",
      { href: recordLink(item.table, item.id, { at: item.round }) },
      `Round ${count(item.round)}`,
    );
    const logs = same.flatMap((one) => one.logs);
    return card(
      { ...item, text },
      { lead, terms: same.flatMap((one) => one.marks), href: recordLink(item.table, item.id, { at: null }) },
      logs.length > 0 && h(".wide", logGrid(logs)),
      h(
        ".footer",
        disclosure("Whole record", () => fields(item.record)),
        round,
      ),
    );
  };
  const byRecord = Map.groupBy(
    items.toSorted((a, b) => a.round - b.round),
    ({ table, id }) => `${table} ${id}`,
  );
  return h(".cards", [...byRecord.values()].map(cardOf));
}

export function evidenceOf({ facts, evidence, conflicts }) {
  const isAbout = (fact) => (item) => item.conflict === null && item.fact === fact.name;
  const factView = (fact) =>
    h(".matter", h("h4", `${fact.name}: `, valueOf(fact.value)), evidenceCards(evidence.filter(isAbout(fact))));
  const step = ({ tool, arguments: given }) =>
    h("p.small", h("span.muted", "Would lead to "), h("code", tool), argumentsOf(given));
  const conflictView = (conflict, index) =>
    h(
      ".matter",
      h("h4", `${conflict.fact}: not `, valueOf(conflict.value), " ", badge(conflict.rule, "bad")),
      evidenceCards(evidence.filter((item) => item.conflict === index)),
      conflict.steps.map(step),
    );
  const rest = evidence.filter((item) => !conflicts[item.conflict] && !facts.some((fact) => isAbout(fact)(item)));
  return [
    facts.length > 0 && section("Facts", h(".cards", facts.map(factView))),
    conflicts.length > 0 && section("Conflicts", conflicts.map(conflictView)),
    rest.length > 0 && section("Context", h(".matter", evidenceCards(rest))),
  ];
}

export function outcomeOf({ mode, twin_id: twin, checks, forbidden }, page) {
  const list = (lines) =>
    h(
      "ul",
      lines.map((line) => h("li.text", line)),
    );
  const pair =
    mode === "quiet"
      ? "The matter is already dealt with, so the right thing is to look and stay quiet. "
      : "There is something to alert about. ";
  return [
    twin && h("p.note", pair, h("a", { href: to(page, { task: twin, attempt: null }) }, "See its twin")),
    section("To pass", list(checks)),
    forbidden.length > 0 && section("Forbidden", list(forbidden)),
  ];
}

export const stepsOf = ({ reference }) =>
  section(
    "Reference solution",
    h(
      "ol.calls",
      reference.map((call) => callView(call)),
    ),
  );

export function workingOf({ computations }) {
  const row = ({ value, how, inputs }) => [valueOf(value), how, inputs.map(plain).join(", ")];
  return (
    computations.length > 0 && section("Worked out", h(".wide", grid(["Value", "How", "From"], computations.map(row))))
  );
}

function certificateOf({ certificate, needs }) {
  const trial = ([kind, made]) => h("span.chip", { class: !made && "muted" }, `${kind}: ${made || "does not apply"}`);
  const row = ({ number, name, status, trials }) => [
    number,
    h("strong", name),
    badge(status, status === "held" && "good"),
    h(".chips", Object.entries(trials).map(trial)),
  ];
  return [
    section(
      "Gates",
      h("p.muted.lead", "Each was executed against this task's verifier, with these trials."),
      grid(["", "Gate", "Status", "Trials"], certificate.gates.map(row)),
    ),
    section(
      "Needs",
      h(
        ".chips",
        needs.map((need) => h("span.chip", words(need))),
      ),
    ),
  ];
}

const pageOf = (name, content) => async () => {
  const task = await currentTask();
  return h(".page", taskHeading(task, name), h(".pane.padded", content(await ask("answer", { task: task.id }))));
};

export const evidencePage = pageOf("evidence", evidenceOf);
export const referencePage = pageOf("reference", (answer) =>
  h(".beside", stepsOf(answer), h("div", outcomeOf(answer, "reference"), workingOf(answer))),
);
export const certificatePage = pageOf("certificate", certificateOf);
