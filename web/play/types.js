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
 * @property {Child[]} [side] The panel beside the tiles.
 * @property {Child[]} [display] Shown above the message.
 * @property {Child[]} [tools] Shown beside the meters.
 * @property {boolean} [dense] Its stage holds so much that the gaps must be small.
 * @property {(view: View) => void} [ask] What the ? key does.
 * @property {(text: string) => void} [typed]
 * @property {(view: View) => void} [settled] Called once the ending has had a moment to be seen.
 */

/**
 * @typedef {(view: View, move: Move | null) => void} OnView
 * @typedef {Pick<import("./session.js").Session, "send" | "refresh" | "close">} AnySession
 */

/**
 * @typedef {object} Mode A game that its screen has already opened: a daily, practice, a race.
 * @property {View} view
 * @property {() => void} next What the ending's button does, since there is no playing again.
 * @property {(parts: Parts, shell: import("./shell.js").Shell) => Parts} [adapt]
 * @property {(onView: OnView) => AnySession} [session] In place of the backend's `play`.
 */

export {};
