/** @typedef {"invalid" | "not_found" | "conflict" | "unreachable" | "other"} Kind */

/** A backend's no, with its own sentence as the message. */
export class Refusal extends Error {
  /** @param {Kind} kind @param {string} message @param {string} [code] Its id in the catalogue. */
  constructor(kind, message, code) {
    super(message);
    this.kind = kind;
    this.code = code;
  }
}

/** @param {unknown} error @param {Kind} kind */
export const isRefusal = (error, kind) => error instanceof Refusal && error.kind === kind;
