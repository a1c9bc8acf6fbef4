// The frame around every view of a world: the timeline above, the views to the left, the round's deltas to the right.

import { remember, state, to } from "./address.js";
import { currentTask, once, view } from "./api.js";
import { calendarView } from "./calendar.js";
import { chatsView } from "./chats.js";
import { deltasPanel } from "./deltas.js";
import { fill, h, swap } from "./dom.js";
import { icon } from "./icons.js";
import { logsView } from "./logs.js";
import { mailView } from "./mail.js";
import { current, problem } from "./parts.js";
import { personaView } from "./persona.js";
import { phoneView } from "./phone.js";
import { searchView } from "./search.js";
import { sqlView } from "./sql.js";
import { tablesView } from "./tables.js";
import { taskHeading } from "./tasks.js";
import { timelineOf } from "./timeline.js";

const VIEWS = new Map([
  ["mail", ["Mail", mailView]],
  ["calendar", ["Calendar", calendarView]],
  ["chats", ["Chats", chatsView]],
  ["phone", ["Phone", phoneView]],
  ["tables", ["Tables", tablesView]],
  ["logs", ["Logs", logsView]],
  ["persona", ["Persona", personaView]],
  ["search", ["Search", searchView]],
  ["sql", ["SQL", sqlView]],
]);
let frame;

export const isWorldPage = () => VIEWS.has(state.page) || state.page === "record";

/** It outlives each drawing, so that the slider is not taken from under the pointer. */
async function makeFrame(task) {
  const world = await once("timeline", { task });
  const heading = task && taskHeading(await currentTask(), "mail");
  const [timeline, nav, content, deltas] = [timelineOf(world), h("nav.views"), h(".content"), h("aside.deltas")];
  const element = h(".page", heading, timeline.element, h(".world", nav, content, deltas));
  return { task, world, timeline, nav, content, deltas, element };
}

export async function drawWorld(main) {
  if (!frame?.element.isConnected || frame.task !== state.task) frame = await makeFrame(state.task);
  if (state.page === "record") remember({ page: frame.world.homes[state.table] ?? "tables" });
  if (!VIEWS.has(state.page)) return;
  const asked = view("deltas");
  const [round, content] = await Promise.all([asked.catch(problem), VIEWS.get(state.page)[1]().catch(problem)]);
  if (!frame.element.isConnected) fill(main, frame.element);
  const link = ([page, [label]]) =>
    h("a", { href: to(page), "aria-current": current(page === state.page) }, icon(page), label);
  fill(frame.nav, [...VIEWS].map(link));
  swap(frame.content, content);
  swap(frame.deltas, round.events && deltasPanel(round));
  if (round.events) frame.timeline.show(round);
}
