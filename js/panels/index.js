// Which folder holds each panel. A name that is not listed, such as "classroom/room", says so itself.

const FOLDERS = {
  advice: ["hints", "puzzles", "reports", "review"],
  editor: ["editor", "editor-palette"],
  history: ["log", "transport", "variations"],
  messages: ["errors", "note", "rule", "rules", "status"],
  table: ["confirm", "curtain", "ending", "mode", "new-game", "timer"],
  teaching: ["hand-in", "lesson"],
  tools: ["chance", "inspector", "seats", "share", "typed"],
};

/**
 * A panel's module, as a path within js/.
 * @param {string} name
 */
export function panelPath(name) {
  const [folder] = Object.entries(FOLDERS).find(([, names]) => names.includes(name)) ?? [];
  return folder ? `panels/${folder}/${name}.js` : `panels/${name}.js`;
}
