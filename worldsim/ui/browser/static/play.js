// Playing a task with the agent's prompt and tools, and nothing else.

import { go, remember, state, to } from "./address.js";
import { ask, currentTask } from "./api.js";
import { callView, changesView, reasonsView, verdictBanner } from "./calls.js";
import { disclosure, fill, h, swap } from "./dom.js";
import { words } from "./format.js";
import { empty, form, problem, section } from "./parts.js";
import { handset } from "./phone.js";
import { taskHeading } from "./tasks.js";
import { toolForm } from "./toolform.js";

async function attemptAt(task) {
  const held = state.attempt && (await ask(`attempts/${encodeURIComponent(state.attempt)}`).catch(() => null));
  if (held?.task === task.id) return [state.attempt, held];
  const { attempt } = await ask("attempts", {}, { task: task.id });
  if (state.task === task.id) remember({ attempt });
  return [attempt, await ask(`attempts/${attempt}`)];
}

function toolPicker(tools, call) {
  const byService = Map.groupBy(
    tools.filter(({ service }) => service !== "phone"),
    ({ service }) => service,
  );
  const [service, tool, holder] = [
    h("select", { "aria-label": "Service" }),
    h("select", { "aria-label": "Tool" }),
    h("div"),
  ];
  const showTool = () =>
    fill(
      holder,
      toolForm(
        tools.find(({ name }) => name === tool.value),
        call,
      ),
    );
  const showService = () => {
    fill(
      tool,
      byService
        .get(service.value)
        .map(({ name }) => h("option", { value: name }, words(name.slice(service.value.length + 1)))),
    );
    showTool();
  };
  fill(
    service,
    [...byService.keys()]
      .sort((a, b) => words(a).localeCompare(words(b)))
      .map((name) => h("option", { value: name }, words(name))),
  );
  service.addEventListener("change", showService);
  tool.addEventListener("change", showTool);
  showService();
  return [h(".line.pickers", service, tool), holder];
}

/** An id in a result is a button, if the same service has a tool that reads by that id alone. */
function openers(tools, made, call) {
  const service = tools.find(({ name }) => name === made.tool)?.service;
  return (field, value) => {
    const reads = (tool) => tool.service === service && !tool.writes && tool.schema.required.join() === field;
    const opener = typeof value === "string" && /(_id|^path)$/.test(field) && tools.find(reads);
    return (
      opener &&
      opener.name !== made.tool &&
      h("button.id", { onclick: () => call(opener.name, { [field]: value }), title: opener.name }, value)
    );
  };
}

export async function playPage() {
  const task = await currentTask();
  const [key, attempt] = await attemptAt(task);
  const [system, user] = attempt.messages;
  const [calls, phone, controls, trouble] = [h("ol.calls"), h(".pane.phoneside"), h(".pane.controls"), h("div")];
  const hint = empty("Call a tool, or use the phone. Results appear here.");
  let queue = Promise.resolve();

  // In turn, so that quick taps land in the order that they were made.
  const send = (route, body) => {
    queue = queue
      .then(() => ask(`attempts/${key}/${route}`, {}, body))
      .then(show)
      .catch((error) => fill(trouble, problem(error)));
  };
  const call = (tool, given) => send("calls", { tool, arguments: given });

  function show({ calls: made, screen, verdict }) {
    const view = (one, index) =>
      callView(one, { open: index === made.length - 1, special: openers(attempt.tools, one, call) });
    if (made.length) calls.querySelector("li:last-child details:has(.screentext)")?.removeAttribute("open");
    calls.append(...made.map(view));
    hint.hidden = calls.childElementCount > 0 || Boolean(verdict);
    if (made.length) calls.lastElementChild.scrollIntoView({ block: "start" });
    fill(trouble);
    swap(
      phone,
      screen ? handset(screen, (gesture, given) => call(`phone_${gesture}`, given)) : empty("This world has no phone."),
    );
    if (!verdict) return;
    phone.inert = true;
    const again = h("button", { onclick: () => go(to("play", { attempt: null })) }, "Try again");
    const why = verdict.passed
      ? reasonsView(verdict)
      : h(
          "section",
          disclosure("Show why, which gives the answer away", () => reasonsView(verdict)),
        );
    fill(controls, verdictBanner(verdict), why, changesView(verdict), again);
  }

  const reply = h("textarea", {
    name: "reply",
    rows: 2,
    "aria-label": "Final reply",
    placeholder: "A final reply is optional. Only calls count.",
  });
  fill(
    controls,
    section("Call a tool", toolPicker(attempt.tools, call)),
    section(
      "Finish",
      form(".toolform", () => send("finish", { reply: reply.value }), reply, h("button", "Finish and get the verdict")),
    ),
  );
  show(attempt);
  const prompt = h(
    ".prompt",
    disclosure("System prompt and standing instructions", () => h("p.text", system.content)),
    user.content !== task.query || task.check_in ? h("p.text.said", user.content) : null,
  );
  return h(
    ".page",
    taskHeading(task, "play"),
    trouble,
    h(".playing", controls, h(".pane.padded", prompt, hint, calls), phone),
  );
}
