const PATHS = {
  mail: "M3 6h18v12H3zM3 7l9 7 9-7",
  calendar: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
  chats: "M4 5h16v11H10l-4 4v-4H4z",
  phone: "M7 3h10v18H7zM11 18h2",
  tables: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  logs: "M5 7h1M9 7h10M5 12h1M9 12h10M5 17h1M9 17h10",
  persona: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20c0-7 14-7 14 0",
  search: "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12M15 15l5 5",
  sql: "M5 7l5 5-5 5M12 18h7",
  theme: "M20 14A8 8 0 1 1 10 4a7 7 0 0 0 10 10",
};

export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
