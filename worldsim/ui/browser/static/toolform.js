// A form for a tool, from its JSON schema. The tool itself judges the values, as it does an agent's.

import { h } from "./dom.js";
import { plain } from "./format.js";
import { form } from "./parts.js";

const LONG_TEXT = /^(body|content|text|message|description|note|question|comment)$/;
const asJson = (text) => {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
};

/** The control for one parameter, a hint about its form, and how to read it. */
function controlOf(name, schema) {
  const options = schema.enum ?? (schema.type === "boolean" && [true, false]);
  const placeholder = [undefined, ""].includes(schema.default) ? null : plain(schema.default);
  if (options) {
    const select = h(
      "select",
      { name },
      h("option", { value: "" }, placeholder && `(${placeholder})`),
      options.map((option) => h("option", String(option))),
    );
    return [select, "", (text) => options.find((option) => String(option) === text)];
  }
  const [line, lines] = [
    h("input", { name, placeholder, autocomplete: "off" }),
    h("textarea", { name, placeholder, rows: 3 }),
  ];
  if (schema.type === "string") return [LONG_TEXT.test(name) ? lines : line, "", (text) => text];
  if (schema.items?.type === "string")
    return [
      lines,
      "One to a line.",
      (text) =>
        text
          .split("\n")
          .map((item) => item.trim())
          .filter(Boolean),
    ];
  if (["array", "object"].includes(schema.type)) return [lines, `A JSON ${schema.type}.`, asJson];
  return [line, schema.anyOf ? "Text, a number or JSON." : "", asJson];
}

export function toolForm(tool, call) {
  const { properties = {}, required = [] } = tool.schema;
  const controls = Object.entries(properties).map(([name, schema]) => [name, schema, ...controlOf(name, schema)]);
  const label = ([name, schema, control, hint]) =>
    h(
      "label",
      h("span", name, required.includes(name) && h("span.muted", " (required)")),
      control,
      h("small.muted", [schema.description, hint].filter(Boolean).join(" ")),
    );
  const submit = () => {
    const given = controls.filter(([name, , control]) => control.value || required.includes(name));
    call(tool.name, Object.fromEntries(given.map(([name, , control, , read]) => [name, read(control.value)])));
  };
  return form(".toolform", submit, h("p.muted", tool.description), controls.map(label), h("button.primary", "Call"));
}
