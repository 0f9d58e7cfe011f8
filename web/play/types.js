// How a game's screen and the shell fit together. Only the type checker reads this file.

/** @import { View } from "../core/types.js" */
/** @import { Move, MoveKind } from "../generated/api.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {object} Parts What one game adds to the shell.
 * @property {import("./hud.js").Meter[]} meters
 * @property {import("./actions.js").Action[]} actions
 * @property {{key: string, does: string, move?: MoveKind}[]} keys A race leaves out those whose
 *   move it lacks.
 * @property {(view: View) => import("./ending.js").Summary} ending
 * @property {(view: View | null, guess?: string) => void} draw Null before the first game.
 * @property {Child[]} [choosers] Shown until a game starts.
 * @property {Child} [afterStart] Stands under the Start button.
 * @property {Child[]} [side] The panel beside the tiles: the puzzle of a game of one rack.
 * @property {Child[]} [display] The puzzle of a game of rounds.
 * @property {Child[]} [tools] Shown beside the meters.
 * @property {boolean} [wheel] Its tiles lie on a wheel, if they fit and the player wants one.
 * @property {(view: View) => string} [message] In place of the view's own.
 * @property {(view: View) => void} [ask] What the ? key does.
 * @property {(text: string) => void} [typed]
 * @property {(view: View, seen: Promise<void>, signal: AbortSignal) => void} [ended] `seen` resolves
 *   once the player has stopped typing, and `signal` aborts when they leave or play again.
 */

/**
 * @typedef {object} Listener What a session tells the shell.
 * @property {(view: View, move: Move | null) => void} onView
 * @property {import("./outbox.js").Carrier["onWaiting"]} onWaiting
 */

/**
 * @typedef {Pick<import("./session.js").Session, "send" | "refresh" | "close">} AnySession
 */

/**
 * @typedef {object} Mode A game that its screen has already opened: a daily, practice, a race.
 * @property {View} view
 * @property {() => void} next What the ending's button does, since there is no playing again.
 * @property {(parts: Parts, shell: import("./shell.js").Shell) => Parts} [adapt]
 * @property {string | null} [teach] A word for a hand to trace on the wheel, until one is found.
 * @property {(listener: Listener) => AnySession} [session] In place of the backend's `play`.
 */

export {};
