import { here, to } from "./address.js";
import { view } from "./api.js";
import { h, marked } from "./dom.js";
import { moment, serviceOf, shortDay } from "./format.js";
import { avatar, choice, current, empty, filterBox, pager, searchWords } from "./parts.js";

const senderOf = (message) => message.from_name || message.from;

function letter(message) {
  const from = h(
    "div",
    h("strong", senderOf(message)),
    " ",
    h("span.muted", message.from),
    h(".muted", `to ${message.to}`),
  );
  return h(
    "article.letter",
    h(".line", avatar(senderOf(message)), from),
    h(".muted.small", moment(message.date), " · ", h("code", message.message_id)),
    h("p.text", marked(message.body, searchWords())),
  );
}

export async function mailView() {
  const page = await view("mail");
  const { boxes, table, folder, thread } = page;
  const [opened] = thread;
  const row = (message) =>
    h(
      "a.row",
      {
        href: here({ table, folder, id: message.message_id }),
        class: !message.is_read && "unread",
        "aria-current": current(message.message_id === opened?.message_id),
      },
      h(
        ".line",
        h("span.who.clip", ["sent", "drafts"].includes(folder) ? `To ${message.to}` : senderOf(message)),
        h("span.muted.end", shortDay(message.date)),
      ),
      h(".subject.clip", marked(message.subject, searchWords())),
      h(".muted.clip", message.body),
    );
  const box = ([name, folders]) =>
    h(
      ".line",
      h("h3", serviceOf(name)),
      Object.entries(folders).map(([label, held]) =>
        choice(label, held, to("mail", { table: name, folder: label }), name === table && label === folder),
      ),
    );
  return h(
    ".stack.mail",
    h(".toolbar.folders", Object.entries(boxes).map(box)),
    h(
      ".split",
      h(
        ".list",
        filterBox("Search this folder"),
        h(
          ".pane",
          { "data-pane": `${table} ${folder} ${page.offset}` },
          page.items.map(row),
          !page.total && empty("No mail here."),
        ),
        pager(page),
      ),
      h(
        ".pane.reader",
        opened
          ? [h("h2", opened.subject || "(no subject)"), thread.map(letter)]
          : empty("No such message at this round."),
      ),
    ),
  );
}
