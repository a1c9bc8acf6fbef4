import { here } from "./address.js";
import { view } from "./api.js";
import { h } from "./dom.js";
import { clock, day, daysAfter, percent, shortDay, weekday } from "./format.js";
import { current } from "./parts.js";
import { recordSheet } from "./tables.js";

const SHORTEST = 0.5; // hours, so that a title fits
const hourOf = (time) => Number(time.slice(11, 13)) + time.slice(14, 16) / 60;
const isOn = (event, date) => event.start_time.slice(0, 10) <= date && event.end_time.slice(0, 16) > `${date}T00:00`;
const isLong = (event) => hourOf(event.end_time) - hourOf(event.start_time) >= 1;
const isTimed = (event) =>
  event.start_time.slice(0, 10) === event.end_time.slice(0, 10) &&
  hourOf(event.end_time) - hourOf(event.start_time) < 20;

/** Events that overlap share the day's width. They come in order of their start. */
function inLanes(events) {
  let lanes = [];
  return events.map((event) => {
    const start = hourOf(event.start_time);
    const end = Math.max(hourOf(event.end_time), start + SHORTEST);
    if (lanes.every((busyUntil) => busyUntil <= start)) lanes = [];
    const free = lanes.findIndex((busyUntil) => busyUntil <= start);
    const lane = free < 0 ? lanes.length : free;
    lanes[lane] = end;
    return { event, start, end, lane, lanes };
  });
}

export async function calendarView() {
  const { days, events, record, now } = await view("calendar");
  const timed = events.filter(isTimed);
  const first = Math.floor(Math.min(8, ...timed.map((event) => hourOf(event.start_time))));
  const last = Math.ceil(Math.max(20, ...timed.map((event) => hourOf(event.end_time))));
  const share = (hours) => percent(hours / (last - first));
  const hours = Array.from({ length: last - first }, (_, index) => first + index);

  const entry = (event, style) =>
    h(
      "a.event",
      {
        href: here({ id: event.event_id, week: days[0] }),
        style,
        title: `${clock(event.start_time)}–${clock(event.end_time)} ${event.title}`,
        class: event.end_time < now && "past",
        "aria-current": current(event.event_id === record?.event_id),
      },
      h("strong", { class: !isLong(event) && "clip" }, event.title),
      style && isLong(event) && h("div", `${clock(event.start_time)}–${clock(event.end_time)}`),
    );
  const placed = ({ event, start, end, lane, lanes }) =>
    entry(event, {
      top: share(start - first),
      height: share(end - start),
      left: percent(lane / lanes.length),
      width: percent(1 / lanes.length),
    });
  const isToday = (date) => now.startsWith(date);
  const column = (date) =>
    h(
      ".day",
      inLanes(timed.filter((event) => isOn(event, date))).map(placed),
      isToday(date) && h(".nowline", { style: { top: share(Math.max(first, Math.min(hourOf(now), last)) - first) } }),
    );
  const head = (date) =>
    h(
      ".dayhead",
      h(".date", { class: isToday(date) && "today" }, weekday(date), " ", h("strong", Number(date.slice(8)))),
      events.filter((event) => !isTimed(event) && isOn(event, date)).map((event) => entry(event)),
    );
  const jump = (label, week) => h("a.button", { href: here({ week, id: null }) }, label);

  return h(
    ".stack",
    h(
      ".toolbar",
      h("h2", `${shortDay(days[0])} – ${day(days[6]).slice(4)}`),
      h("span.end"),
      jump("‹ Earlier", daysAfter(days[0], -7)),
      jump("This round's week", null),
      jump("Later ›", daysAfter(days[0], 7)),
    ),
    h(
      ".pane.week",
      { style: { "--hours": hours.length } },
      h("div"),
      days.map(head),
      h(
        ".hours",
        hours.map((hour) => h("span", `${hour}:00`)),
      ),
      days.map(column),
    ),
    record && recordSheet(record.title, record),
  );
}
