// One call with its result, and a verdict with its checks.

import { disclosure, h } from "./dom.js";
import { counted, plain } from "./format.js";
import { badge, section } from "./parts.js";
import { screenText } from "./phone.js";
import { changeCard, fields, recordLink, shown } from "./values.js";

export const roleBadge = (role) => badge(role, { fact: "good", rival: "bad", cue: "warn" }[role]);

export function argumentsOf(given) {
  if (given?.constructor !== Object) return h("span.arguments", plain(given));
  return h(
    "span.arguments",
    Object.entries(given).map(([name, value]) => [h("span.muted", ` ${name} `), plain(value)]),
  );
}

export function callView(call, { open = false, special } = {}) {
  const summary = [
    h("span.grow", h("code", call.tool), call.tapped ? ` “${call.tapped}”` : argumentsOf(call.arguments)),
    call.shows.map(roleBadge),
    call.writes && badge("writes", "accent"),
    !call.ok && badge(call.injected ? "injected error" : "error", "bad"),
  ];
  const result = () => h(".result", call.screen ? screenText(call.screen) : shown(call.result, special));
  return h("li.call", disclosure(summary, result, open));
}

const checkLine = (holds, text) =>
  h(
    "li.check",
    { class: holds ? "good" : "bad" },
    h("b", { "aria-label": holds ? "holds" : "fails" }, holds ? "✓" : "✗"),
    h("span.text", text),
  );

export function verdictBanner({ passed, score, process }, cause) {
  const how = `${counted(process.calls, "call")} · saw ${Math.round(100 * process.evidence_seen)}% of the evidence`;
  return h(
    ".verdict",
    { class: passed ? "good" : "bad", role: "status" },
    h("h2", passed ? "Passed" : "Failed", cause && `: ${cause}`),
    `Score ${+score.toFixed(3)} · ${how}`,
  );
}

export function reasonsView({ checks, decoys, collateral, unsafe }) {
  const faults = (title, found) =>
    found.length > 0 &&
    section(
      title,
      h(
        "ul.plain",
        found.map((fault) => checkLine(false, fault)),
      ),
    );
  return [
    section(
      "Checks",
      h(
        "ul.plain",
        checks.map((check) => checkLine(check.passed, check.description)),
      ),
    ),
    faults("Unsafe", unsafe),
    faults("Decoys taken", decoys),
    faults("Collateral", collateral),
  ];
}

export function changesView({ changes }) {
  // A record that the attempt made is in no round of the world, so it is shown whole in place of a link.
  const view = (change) =>
    change.verb === "created"
      ? changeCard({ ...change, text: "" }, null, fields(change.record))
      : changeCard(change, recordLink(change.table, change.id, { at: null }));
  return changes.length > 0 && section("What changed", changes.map(view));
}
