// The slider, over the months, the share of rounds that are storylines, and the tasks.

import { adjust, state, to } from "./address.js";
import { once } from "./api.js";
import { fill, h } from "./dom.js";
import { clock, count, day, month, percent, words } from "./format.js";

const MOST_LABELS = 12;

export function timelineOf(world) {
  const place = (round) => ({ left: percent(round / (world.rounds || 1)) });
  const move = (round) => adjust({ at: (slider.value = Math.max(0, Math.min(round, world.rounds))) });
  const slider = h("input", {
    type: "range",
    min: 0,
    max: world.rounds,
    "aria-label": "Round",
    oninput: () => move(slider.value),
  });
  const step = (label, by, title) =>
    h("button", { onclick: () => move(slider.valueAsNumber + by), title, "aria-label": title }, label);
  const onchange = () => date.value && date.validity.valid && adjust({ at: date.value });
  const date = h("input", {
    type: "date",
    min: world.first,
    max: world.last,
    "aria-label": "Go to the end of a day",
    onchange,
  });
  const [now, marks] = [h(".now"), h(".marks")];

  const tallest = Math.max(...world.seeds) || 1;
  const bars = h(
    ".bars",
    world.seeds.map((share) => h("i", { style: { height: percent(share / tallest) } })),
  );
  const every = Math.ceil(world.months.length / MOST_LABELS);
  const label = ([round, time]) =>
    h("span", { style: place(round) }, month(time), (every > 1 || month(time) === "Jan") && ` ${time.slice(0, 4)}`);
  const months = h(".months", world.months.filter((_, index) => index % every === 0).map(label));

  const mark = (task) =>
    h("a", {
      href: to("play", { task: task.id, attempt: null, at: null }),
      style: place(task.round),
      title: `Task: ${words(task.seed)}`,
      class: task.id === state.task && "own",
      tabindex: -1,
    });
  const isOwn = (task) => (state.task ? task.id === state.task : task.persona_id === world.persona.id);
  // A world that stores no tasks has to extract them, and one whose pack is missing cannot: the slider waits for neither.
  once("tasks").then(
    (tasks) => fill(marks, tasks.filter(isOwn).map(mark)),
    () => {},
  );

  return {
    element: h(
      ".timeline",
      now,
      h(".track", marks, bars, slider, months),
      h(".legend", h("span.tasks", "tasks"), h("span.storylines", "storylines")),
      h(".line", step("‹", -1, "The round before"), step("›", 1, "The round after"), date),
    ),
    show({ round, time }) {
      // In a drag, the slider is already past the round that has just been drawn.
      if (state.at !== slider.value) slider.value = round;
      if (document.activeElement !== date) date.value = time.slice(0, 10);
      slider.ariaValueText = `Round ${round}, ${day(time)}`;
      now.dataset.round = round;
      const seenByTask = state.task && !state.at;
      fill(
        now,
        h("strong", `${day(time)}, ${clock(time)}`),
        h("span.muted", `Round ${count(round)} of ${count(world.rounds)}`, seenByTask && ", the task's"),
      );
    },
  };
}
