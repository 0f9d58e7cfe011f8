/**
 * Asks as the player types: one request at a time, and only the newest question is answered.
 * @template Question, Answer
 * @param {(question: Question) => Promise<Answer>} ask
 * @param {(answer: Answer | null) => void} onAnswer Gets null for a null question.
 * @param {(error: unknown) => void} onError
 * @returns {(question: Question | null) => Promise<void>}
 */
export function latestOnly(ask, onAnswer, onError) {
  /** @type {Question | null} */
  let wanted = null;
  let busy = false;
  return async (question) => {
    wanted = question;
    if (question === null) onAnswer(null);
    if (busy) return;
    busy = true;
    while (wanted !== null) {
      const asked = JSON.stringify(wanted);
      const deliver = await ask(wanted).then(
        (answer) => () => onAnswer(answer),
        (error) => () => onError(error),
      );
      if (asked !== JSON.stringify(wanted)) continue;
      wanted = null;
      deliver();
    }
    busy = false;
  };
}
