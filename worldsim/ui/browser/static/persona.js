import { to } from "./address.js";
import { view } from "./api.js";
import { h } from "./dom.js";
import { words } from "./format.js";
import { avatar, section } from "./parts.js";
import { fields } from "./values.js";

const worded = (record) =>
  fields(Object.fromEntries(Object.entries(record).map(([key, value]) => [words(key), value])));

const person = ({ name, relation, title, organisation }) =>
  h(
    "a.card.line",
    { href: to("search", { q: name }) },
    avatar(name),
    h(".grow", h(".who", name), h(".muted.small", [words(relation), title, organisation].filter(Boolean).join(" · "))),
  );

export async function personaView() {
  const {
    name,
    role,
    company,
    city,
    preferences = {},
    about = {},
    instructions = [],
    cast = [],
    ...rest
  } = await view("persona");
  const learnt = (title, record) =>
    section(title, Object.keys(record).length ? worded(record) : h("p.muted", "Nothing yet."));
  return h(
    ".pane.padded",
    { "data-pane": "persona" },
    h(".line.portrait", avatar(name), h("div", h("h1", name), h(".muted", `${role} at ${company}, ${city}`))),
    h(
      ".columns",
      h("div", learnt("Preferences", preferences), learnt("What is known of them", about)),
      section("Profile", worded(rest)),
    ),
    instructions.length > 0 &&
      section(
        "Standing instructions",
        h(
          "ul",
          instructions.map((line) => h("li", line)),
        ),
      ),
    section("Cast", h(".cards", cast.map(person))),
  );
}
