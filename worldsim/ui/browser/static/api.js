// Asking the server. A refusal becomes an error whose message is fit to show.

import { queryOf, state } from "./address.js";

export async function ask(route, query = {}, body = undefined) {
  const sending = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${route}?${queryOf(query)}`, sending).catch(() => {
    throw new Error("The server has stopped. Start worldsim ui again, and open the address that it gives.");
  });
  if (response.ok) return response.json();
  const text = await response.text();
  throw new Error(text.startsWith('{"error"') ? JSON.parse(text).error : `${response.status}: ${text}`);
}

/** About the moment that the address names, with its other values as the query. */
export const view = (route, body) => ask(route, state, body);

const answers = new Map();

/** For what does not change while the page is open. */
export function once(route, query = {}) {
  const key = `${route}?${queryOf(query)}`;
  if (!answers.has(key)) {
    answers.set(key, ask(route, query));
    answers.get(key).catch(() => answers.delete(key));
  }
  return answers.get(key);
}

export async function currentTask() {
  const task = (await once("tasks")).find(({ id }) => id === state.task);
  if (!task) throw new Error(`There is no task ${state.task ?? "chosen"}.`);
  return task;
}
