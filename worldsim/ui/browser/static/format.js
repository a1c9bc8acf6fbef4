// Times are read off their text, so they stay in the persona's zone whatever the viewer's is.

const WEEKDAYS = "Sun Mon Tue Wed Thu Fri Sat".split(" ");
const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const DAY = 86_400_000;
const midnight = (time) => new Date(`${time.slice(0, 10)}T00:00Z`);

export const isTime = (value) => typeof value === "string" && /^\d{4}-\d\d-\d\dT\d\d:\d\d[\d:.+Z-]*$/.test(value);
export const clock = (time) => time.slice(11, 16);
export const weekday = (time) => WEEKDAYS[midnight(time).getUTCDay()];
export const month = (time) => MONTHS[time.slice(5, 7) - 1];
export const shortDay = (time) => `${Number(time.slice(8, 10))} ${month(time)}`;
export const day = (time) => `${weekday(time)} ${shortDay(time)} ${time.slice(0, 4)}`;
export const moment = (time) => `${day(time)}, ${clock(time)}`;
export const daysAfter = (time, days) => new Date(+midnight(time) + days * DAY).toISOString().slice(0, 10);
export const count = (number) => number.toLocaleString("en");
export const counted = (number, noun) => `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
export const percent = (share) => `${(100 * share).toFixed(2)}%`;
export const words = (name) => name.replace(/^claw_/, "").replaceAll("_", " ");
export const serviceOf = (table) => table.split(".")[0];
export const plain = (value) => (typeof value === "string" ? value : JSON.stringify(value));

export function duration(seconds) {
  if (seconds === null) return "";
  return seconds < 60 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
