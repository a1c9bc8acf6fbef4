import { state, to } from "./address.js";
import { view } from "./api.js";
import { h } from "./dom.js";
import { clock, day, serviceOf, shortDay, words } from "./format.js";
import { avatar, badge, current, empty, pager } from "./parts.js";

const appOf = ({ table }) => (serviceOf(table) === "phone" ? "texts" : words(serviceOf(table)));

function bubble(message, index, messages) {
  const before = messages[index - 1];
  const isNewDay = before?.time.slice(0, 10) !== message.time.slice(0, 10);
  const reactions = Object.entries(message.reactions).map(([name, people]) => `:${name}: ${people}`);
  const notes = [message.reply && "in a thread", message.recalled && "recalled", ...reactions, clock(message.time)];
  return [
    isNewDay && h(".daybreak", day(message.time)),
    h(
      ".bubble",
      { class: message.mine && "mine", title: message.id, "aria-current": current(message.id === state.id) },
      !message.mine && message.sender && (isNewDay || before.sender !== message.sender) && h("strong", message.sender),
      h("span.text", message.text),
      h("small", notes.filter(Boolean).join(" · ")),
    ),
  ];
}

export async function chatsView() {
  const page = await view("chats");
  const { rooms, opened } = page;
  const row = (room) =>
    h(
      "a.row.line",
      { href: to("chats", { room: room.room }), "aria-current": current(room.room === opened?.room) },
      avatar(room.name),
      h(
        ".grow",
        h(".line", h("span.who.clip", room.name), h("span.muted.end", shortDay(room.last.time))),
        h(".line", badge(appOf(room)), h("span.muted.clip", room.last.text)),
      ),
    );
  const thread = opened && [
    h(
      ".toolbar",
      h(
        ".grow",
        h("h2.clip", opened.name),
        h(
          ".muted.clip",
          { title: opened.members.join(", ") },
          [appOf(opened), opened.members.join(", ")].filter(Boolean).join(" · "),
        ),
      ),
    ),
    h(
      ".pane.thread",
      { "data-pane": `${opened.room} ${page.offset} ${page.total}` },
      h(".bubbles", page.items.map(bubble)),
    ),
    pager(page),
  ];
  return h(
    ".split.chats",
    h(".list", h(".pane", { "data-pane": "rooms" }, rooms.map(row))),
    h(".stack", thread || empty("Nothing has been said here by this round.")),
  );
}
