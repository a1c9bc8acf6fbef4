// The bar at the top, and which page the address names.

import { follow, remember, state, to } from "./address.js";
import { certificatePage, evidencePage, referencePage } from "./answer.js";
import { once } from "./api.js";
import { fill, h, swap } from "./dom.js";
import { icon } from "./icons.js";
import { current, problem } from "./parts.js";
import { playPage } from "./play.js";
import { reviewPage } from "./review.js";
import { runPage, trialPage } from "./run.js";
import { tasksPage } from "./tasks.js";
import { drawWorld, isWorldPage } from "./world.js";

const TASK_PAGES = { play: playPage, evidence: evidencePage, reference: referencePage, certificate: certificatePage };
const PAGES = { ...TASK_PAGES, tasks: tasksPage, review: reviewPage, run: runPage, trial: trialPage };
const FIRST_PAGE = { world: "mail", dataset: "tasks", run: "run", tasks: "tasks" };
const [tabs, subject, themeButton, main] = document.querySelectorAll("header > :not(a), main");
let drawing = false;
let stale = false;

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark";
  localStorage.theme = document.documentElement.dataset.theme = theme;
}

function drawHeader({ kind, title }) {
  const tab = (label, href, chosen) => h("a", { href, "aria-current": current(chosen) }, label);
  const isAboutTask = state.page in TASK_PAGES || (isWorldPage() && state.task);
  if (subject.textContent !== title) document.title = `${(subject.textContent = title)} · worldsim`;
  fill(
    tabs,
    kind === "world" && tab("World", to("mail", { task: null, attempt: null }), isWorldPage() && !state.task),
    kind === "run" && tab("Run", "#page=run", ["run", "trial"].includes(state.page)),
    tab("Tasks", "#page=tasks", state.page === "tasks" || isAboutTask),
    kind === "dataset" && tab("Review", to("review", { at: null, attempt: null }), state.page === "review"),
  );
}

async function drawPage() {
  const source = await once("source");
  if (!isWorldPage() && !Object.hasOwn(PAGES, state.page ?? "")) remember({ page: FIRST_PAGE[source.kind] });
  drawHeader(source);
  if (isWorldPage()) return drawWorld(main);
  const page = await PAGES[state.page]();
  if (!stale) swap(main, page);
}

/** One drawing at a time, and then the latest state: a drag never queues up rounds that it has passed. */
async function draw() {
  stale = true;
  if (drawing) return;
  drawing = true;
  document.body.ariaBusy = "true";
  while (stale) {
    stale = false;
    await drawPage().catch((error) => swap(main, problem(error)));
  }
  drawing = false;
  document.body.ariaBusy = "false";
}

if (localStorage.theme) document.documentElement.dataset.theme = localStorage.theme;
themeButton.append(icon("theme"));
themeButton.addEventListener("click", switchTheme);
follow(draw);
