import { draftOf } from "../lists/contents.js";

/** Homework's words and clues, for the list editor. @param {import("../generated/api.js").HomeworkReport} report */
export const wordsOf = ({ words, clues, language }) =>
  draftOf({ language, rows: words.map((word, index) => [word, clues[index]]) });
