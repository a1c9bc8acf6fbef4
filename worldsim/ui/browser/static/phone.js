// The phone's picture, which takes taps and scrolling, beside the whole of its text.

import { go, here, state } from "./address.js";
import { view } from "./api.js";
import { h } from "./dom.js";
import { percent } from "./format.js";
import { form, section } from "./parts.js";

const WHEEL_PAUSE = 350; // ms, so that one turn of the wheel is one swipe
let lastWheel = -Infinity;

/** `act(gesture, arguments)` takes the names and the arguments of the phone's tools. */
export function handset(screen, act, ...beside) {
  const [width, height] = screen.size;
  const scroll = (down) =>
    act("swipe", { x: width / 2, y: height / 2, to_x: width / 2, to_y: Math.round(height * (down ? 0.1 : 0.9)) });
  const onwheel = (event) => {
    event.preventDefault();
    if (event.deltaY && event.timeStamp - lastWheel > WHEEL_PAUSE) scroll(event.deltaY > 0);
    lastWheel = event.timeStamp;
  };
  const target = ({ text, id, bounds: [left, top, right, bottom] }) => {
    const onclick = (event) => {
      // A key presses the middle of a view, and the pointer the very point.
      const box = picture.getBoundingClientRect();
      const scale = width / box.width;
      const [x, y] = event.detail
        ? [(event.clientX - box.x) * scale, (event.clientY - box.y) * scale]
        : [(left + right) / 2, (top + bottom) / 2];
      const within = (value, low, high) => Math.max(low, Math.min(Math.round(value), high - 1));
      act("tap", { x: within(x, left, right), y: within(y, top, bottom) });
    };
    const style = {
      left: percent(left / width),
      top: percent(top / height),
      width: percent((right - left) / width),
      height: percent((bottom - top) / height),
    };
    return h("button", { style, onclick, title: text, "aria-label": text || id });
  };
  const picture = h("img", {
    src: `data:image/png;base64,${screen.picture}`,
    alt: `The phone, showing ${screen.app}`,
    width,
    height,
  });
  const key = (label, action) => h("button", { type: "button", onclick: action }, label);
  const typed = h("input", {
    name: "typed",
    placeholder: "Tap a field, then type here",
    "aria-label": "Text to type on the phone",
    autocomplete: "off",
  });
  const type = (replace) => {
    const text = typed.value;
    typed.value = "";
    act("type", { text, replace });
  };
  return h(
    ".handset",
    h(".glass", { onwheel }, picture, screen.views.filter((one) => one.clickable).map(target)),
    h(
      ".keys",
      form(
        ".line.wrap",
        () => type(false),
        typed,
        h("button", "Type"),
        key("Replace", () => type(true)),
        key("Enter", () => act("press", { key: "enter" })),
      ),
      h(
        ".line.wrap",
        key("Scroll up", () => scroll(false)),
        key("Scroll down", () => scroll(true)),
        key("Notifications", () => act("swipe", { x: width / 2, y: 1, to_x: width / 2, to_y: height / 2 })),
      ),
      beside,
    ),
  );
}

/** The picture cuts long text short, and an agent gets it whole. */
export const screenText = ({ views }) =>
  h(
    ".screentext",
    views
      .filter(({ text }) => text)
      .map(({ text, id }) =>
        h("p.text", { class: text.length < 24 && "chip" }, text, /\d/.test(id) && h("code.muted", ` ${id}`)),
      ),
  );

export async function phoneView() {
  const gestures = JSON.parse(state.gestures ?? "[]");
  const act = (...gesture) => go(here({ gestures: JSON.stringify([...gestures, gesture]) }));
  const screen = await view("phone", gestures);
  const note = h("span.muted", "What you do here is not kept. Moving the slider repeats it in that round.");
  return h(
    ".stack",
    h(".toolbar", h("h2", screen.app), note, h("a.button.end", { href: here({ gestures: null }) }, "Start again")),
    h(".pane.padded", handset(screen, act, section("Text on the screen", screenText(screen)))),
  );
}
