/** For a game whose word counts as soon as it is spelled. @param {import("./shell.js").Shell} shell @param {string} word */
export function guessAsTyped(shell, word) {
  const tiles = [...(shell.view?.letters ?? "")].length;
  // A later guess may overtake a partial one, but never one that could be right.
  if (word) shell.send({ move: "guess", word }, [...word].length < tiles);
}
