// What one round changed: records, log lines and the persona.

import { here } from "./address.js";
import { disclosure, h } from "./dom.js";
import { clock, count, duration, words } from "./format.js";
import { badge, section } from "./parts.js";
import { changeCard, fields, recordLink } from "./values.js";

const logLine = (entry) =>
  h(
    ".logline",
    h("span.muted", clock(entry.time)),
    h("span", `${words(entry.service)}: ${words(entry.action)}`),
    h("span.muted.end", duration(entry.seconds)),
  );

function eventView(event, round) {
  // A deleted record was last there in the round before.
  const link = ({ verb, table, id }) => recordLink(table, id, verb === "deleted" ? { at: round - !event.forked } : {});
  const causes = event.causes.map((cause, index) => [
    index > 0 && ", ",
    h("a", { href: here({ at: cause }) }, count(cause)),
  ]);
  return [
    h("h2", event.forked ? "Added for this task" : `Round ${count(round)}`),
    h(
      ".line",
      badge(round ? event.kind : "set-up", event.kind !== "noise" && "accent"),
      round > 0 && h("span.clip", words(event.source)),
    ),
    causes.length > 0 && h("p.muted", "Follows from ", causes),
    event.changes.length > 0 &&
      section(
        "ΔF · Records",
        event.changes.map((change) => changeCard(change, link(change))),
        event.more > 0 && h("p.muted", `and ${count(event.more)} more`),
      ),
    event.logs.length > 0 && section("ΔL · Logs", event.logs.map(logLine)),
    Object.keys(event.persona).length > 0 && section("ΔP · Persona", fields(event.persona)),
    event.storyline && disclosure("What only the world knows", () => fields(event.storyline)),
  ];
}

export const deltasPanel = ({ round, events }) => events.map((event) => eventView(event, round));
