// All that the pages can ask for. Only the type checker reads this file.

/** @import * as Api from "../generated/api.js" */

/**
 * Each operation rejects with a `Refusal` if it is refused. A `language` that is left out is the player's own.
 * @typedef {object} Backend
 * @property {(language?: string) => Promise<Api.Me>} me
 * @property {(key: string, value: unknown) => Promise<unknown>} changeSetting
 * @property {(game: Api.GameKind) => Promise<unknown>} resetStatistics
 * @property {(span: ActivitySpan) => Promise<Api.Activity>} activity
 * @property {(correction: Api.Correction) => Promise<Api.Corrections>} correct
 * @property {(word: string, language?: string) => Promise<Api.Corrections>} undoCorrection
 * @property {() => Promise<Blob>} exportProfile
 * @property {(file: Blob) => Promise<Api.Imported>} importProfile
 *
 * @property {(game: NewGame, mayBeUnranked?: boolean) => Promise<Api.GameView>} startGame A ranked game
 *   is refused as unreachable, unless the player knows that it may be unranked.
 * @property {(id: string) => Promise<Api.GameView>} view
 * @property {(id: string, move: Api.NumberedMove) => Promise<Api.GameView>} play
 * @property {(date: string, language?: string) => Promise<Api.GameView>} openDaily
 * @property {(today: string, language?: string) => Promise<Api.Calendar>} calendar
 * @property {() => Promise<Date>} now By the clock that decides which dailies are open.
 * @property {(level?: number, language?: string) => Promise<Api.GameView>} openLevel The next, if none is named.
 * @property {(language?: string) => Promise<Api.JourneyMap>} journey
 * @property {(chapter?: number, language?: string) => Promise<Api.WordsLearned>} wordsLearned
 * @property {(language?: string) => Promise<Api.GameView>} practise
 * @property {(code: string) => Promise<Api.Invitation>} challenge
 * @property {(code: string) => Promise<Api.GameView>} acceptChallenge
 * @property {(name: string) => Promise<Api.Board>} board
 * @property {(entry: Api.NewEntry) => Promise<Api.Entered>} enterScore
 *
 * @property {() => Promise<Api.Choices>} listChoices
 * @property {(list: ListFile) => Promise<Api.Preview>} previewList It stores nothing.
 * @property {(list: ListFile) => Promise<Api.Understood>} addList For a game or a room, with no name.
 * @property {() => Promise<Api.KeptLists>} keptLists
 * @property {(key: string) => Promise<Api.OpenedList>} keptList
 * @property {(key: string, label: Api.ListLabel, list: ListFile) => Promise<Api.KeptList>} saveList
 * @property {(key: string, label: Api.ListLabel) => Promise<Api.KeptList>} labelList
 * @property {(key: string) => Promise<unknown>} deleteList
 * @property {(id: string, strict: boolean) => Promise<SharedList>} shareList
 * @property {(id: string) => Promise<Api.Summary>} list
 * @property {(list: ListFile, options: SheetOptions) => Promise<Api.Worksheet>} worksheet
 * @property {(word: string, language: string) => Promise<Api.Definition>} define
 * @property {(query: Api.SolveQuery) => Promise<Api.FoundWords>} solve
 * @property {(query: Api.BestPhrasesQuery) => Promise<Api.BestPhrases>} bestPhrases
 * @property {(query: Api.MatchesQuery) => Promise<Api.FoundMatches>} match
 *
 * @property {(query: Api.DrillQuestionsQuery) => Promise<Api.Questions>} drill
 * @property {(move: Api.DrillMove) => Promise<Api.DrillStep>} drillMove It stores nothing.
 * @property {(review: Api.RackReview) => Promise<unknown>} reviewRack
 * @property {() => Promise<Api.Decks>} decks
 *
 * @property {(room: Api.NewRoom) => Promise<Api.Invite>} createRoom
 * @property {(code: string) => Promise<RoomAccess>} findRoom
 */

/**
 * @typedef {Record<string, (...given: any[]) => Promise<any>>} Operations Some of those, by name.
 * @typedef {Omit<Api.NewGame, "seed"> & {seed?: bigint}} NewGame
 * @typedef {{game?: Api.GameKind, days: number}} ActivitySpan It ends today. No game stands for all.
 * @typedef {{file: Blob, reading: Api.PreviewQuery}} ListFile
 * @typedef {Omit<Api.WorksheetQuery, keyof Api.PreviewQuery | "seed"> & {seed: bigint}} SheetOptions
 * @typedef {{code: string, qrLink: string}} SharedList
 */

/**
 * @typedef {object} RoomAccess
 * @property {Api.Invite} invite
 * @property {string} qrLink
 * @property {(race: number) => string} spreadsheetLink
 * @property {(race: number) => Promise<Api.Report>} report
 * @property {(listener: RoomListener, signal: AbortSignal) => RoomConnection} connect
 */

/**
 * @typedef {{update: (update: Api.Update) => void, gone: (why: string) => void}} RoomListener
 * @typedef {Pick<import("./room-socket.js").RoomSocket, "request">} RoomConnection
 */

export {};
