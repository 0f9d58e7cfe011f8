/** For a game whose word counts as soon as it is spelled. @param {import("./shell.js").Shell} shell @param {string} word */
export function guessAsTyped(shell, word) {
  const { entry, view } = shell;
  if (!word || entry.isMidTile) return;
  // A later guess may overtake a draft, but never one that could be right.
  shell.send({ move: "guess", word }, entry.tiles.length !== view?.tiles.length);
}
