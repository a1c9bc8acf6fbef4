// Offers an episode's tools in OpenClaw, and passes each call on to the worldsim server.
import { readFileSync } from "node:fs";

const read = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const { id, name, description } = read("./openclaw.plugin.json");

async function call(tool, args) {
  const response = await fetch(`${process.env.WORLDSIM_URL}/tools/${tool}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${process.env.WORLDSIM_TOKEN}`, "Content-Type": "application/json" },
    body: JSON.stringify(args ?? {}),
  });
  const { screenshot, ...result } = await response.json();
  const content = [{ type: "text", text: JSON.stringify(result) }];
  if (screenshot) content.push({ type: "image", data: screenshot, mimeType: "image/png" });
  return { content, details: { httpStatus: response.status } };
}

export default {
  id,
  name,
  description,
  register(api) {
    for (const tool of read("./tools.json")) {
      api.registerTool({ ...tool, label: tool.name, execute: (_, args) => call(tool.name, args) }, { name: tool.name });
    }
  },
};
