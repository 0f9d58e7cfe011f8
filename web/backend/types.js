// All that the pages can ask for. Only the type checker reads this file.

/** @import * as Api from "../generated/api.js" */

/**
 * Each operation rejects with a `Refusal` if it is refused.
 * @typedef {object} Backend
 * @property {() => Promise<Api.Me>} me
 * @property {(key: string, value: unknown) => Promise<unknown>} changeSetting
 * @property {(game: Api.GameKind) => Promise<unknown>} resetStatistics
 * @property {(correction: Api.Correction) => Promise<Api.Corrections>} correct
 * @property {(word: string) => Promise<Api.Corrections>} undoCorrection
 * @property {() => Promise<Blob>} exportProfile
 * @property {(file: Blob) => Promise<Api.Imported>} importProfile
 *
 * @property {(game: NewGame, mayBeUnranked?: boolean) => Promise<Api.GameView>} startGame A ranked game
 *   is refused as unreachable, unless the player knows that it may be unranked.
 * @property {(id: string) => Promise<Api.GameView>} view
 * @property {(id: string, move: Api.NumberedMove) => Promise<Api.GameView>} play
 * @property {(date: string) => Promise<Api.GameView>} openDaily
 * @property {(today: string) => Promise<Api.Calendar>} calendar
 * @property {() => Promise<Date>} now By the clock that decides which dailies are open.
 * @property {() => Promise<Api.GameView>} practise
 * @property {(code: string) => Promise<Api.Invitation>} challenge
 * @property {(code: string) => Promise<Api.GameView>} acceptChallenge
 * @property {(name: string) => Promise<Api.Board>} board
 * @property {(entry: Api.NewEntry) => Promise<Api.Entered>} enterScore
 *
 * @property {() => Promise<Api.Choices>} listChoices
 * @property {(file: Blob, language: string) => Promise<AddedList>} addList "" is the default language.
 * @property {(id: string) => Promise<Api.Summary>} list
 * @property {(word: string) => Promise<Api.Definition>} define
 * @property {(query: Api.SolveQuery) => Promise<Api.FoundWords>} solve
 * @property {(query: Api.PhraseQuery) => Promise<Api.FoundPhrases>} phrase
 *
 * @property {(room: Api.NewRoom) => Promise<Api.Invite>} createRoom
 * @property {(code: string) => Promise<RoomAccess>} findRoom
 */

/**
 * @typedef {Record<string, (...given: any[]) => Promise<any>>} Operations Some of those, by name.
 * @typedef {Omit<Api.NewGame, "seed"> & {seed?: bigint}} NewGame
 * @typedef {Api.Understood & {isUnshared?: boolean}} AddedList Unshared if the server missed it.
 */

/**
 * @typedef {object} RoomAccess
 * @property {Api.Invite} invite
 * @property {string} qrLink
 * @property {string} spreadsheetLink
 * @property {() => Promise<Api.Report>} report
 * @property {(listener: RoomListener, signal: AbortSignal) => RoomConnection} connect
 */

/**
 * @typedef {{update: (update: Api.Update) => void, gone: (why: string) => void}} RoomListener
 * @typedef {Pick<import("./room-socket.js").RoomSocket, "request">} RoomConnection
 */

export {};
