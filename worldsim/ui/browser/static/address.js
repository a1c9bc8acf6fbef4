// The state of the page, which the address holds so that any view can be reloaded.

const WRITE_DELAY = 120; // ms. Browsers ignore a page that rewrites its address at every step of a drag.
const read = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
const given = (values) => Object.entries(values).filter(([, value]) => ![undefined, null, ""].includes(value));
let redraw, timer;
let obeyed = location.hash;

export let state = read();

export const queryOf = (values) => new URLSearchParams(given(values)).toString();

/** A link to this view, with some things changed. */
export const here = (changes) => `#${queryOf({ ...state, ...changes })}`;

/** A link to another view of the same task and moment. */
export const to = (page, values) =>
  `#${queryOf({ page, task: state.task, attempt: state.attempt, at: state.at, ...values })}`;

function obeyAddress() {
  clearTimeout(timer);
  obeyed = location.hash;
  state = read();
  redraw();
}

export function go(link) {
  // The address may be the same only because the state's latest change has not been written to it yet.
  if (link === location.hash) obeyAddress();
  else location.hash = link;
}

/** Change the state without a step in the history, and without drawing. */
export function remember(changes) {
  state = Object.fromEntries(given({ ...state, ...changes }).map(([key, value]) => [key, String(value)]));
  clearTimeout(timer);
  timer = setTimeout(writeAddress, WRITE_DELAY);
}

function writeAddress() {
  // A link may have been followed whose event has yet to come, and must not be written over.
  if (location.hash !== obeyed) return;
  history.replaceState(null, "", here());
  obeyed = location.hash;
}

export function adjust(changes) {
  remember(changes);
  redraw();
}

export function follow(listener) {
  redraw = listener;
  addEventListener("hashchange", obeyAddress);
  redraw();
}
