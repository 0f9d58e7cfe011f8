// Written by scripts/generate. Do not edit.

export type Assignment = AssignmentTerms & {
  done: number;
  id: string;
  overdue: boolean;
  started: number;
};
export type AssignmentTerms = Deadline & {
  language: string;
  speech: boolean;
  strict: boolean;
  title: string;
  without_clue: string[];
  words: number;
};
export type AssignmentList =
  | string
  | {
      language?: string | null;
      rows: [string, string][];
    };
export type AttemptMark =
  "found" | "helped" | "missed" | "taken" | "stuck" | "given_up" | "not_reached";
export type PupilCard = Pupil & {
  link: string;
  qr: QrPath;
};
export type Category =
  | "random"
  | "animals"
  | "countries"
  | "programming"
  | "space"
  | "food"
  | "sports"
  | "music"
  | "nature"
  | "geography"
  | "science";
export type Verdict = "never" | "accept";
export type Definition = Meaning & {
  accepted: boolean;
  language: string;
  lines: string[];
  near: string[];
  picture: string | null;
  spellings: string[];
  word: string;
};
export type Direction = "across" | "down";
export type DrillAnswer = Hooks & {
  meaning: string[];
  spelling: string | null;
  word: string;
};
export type DrillStep = {
  ended: boolean;
  found: string[];
  next: number | null;
  outcome: RackOutcome | null;
  verdict: DrillVerdict;
  word: string;
} & {
  state: DrillState;
};
export type RackOutcome = "right" | "shaky" | "missed" | "relearned";
export type DrillVerdict =
  "found" | "repeated" | "not_a_word" | "other_letters" | "blocked" | "given_up";
export type Ending = "right" | "wrong" | "timeout" | "won" | "solved" | "finished" | "quit";
export type MatchKind = "word" | "phrase" | "name";
export type GameKind = "unscramble" | "warp" | "sprint" | "hunt" | "weave";
export type GameView = View &
  Sidelines & {
    board: string | null;
    high_score: number | null;
    id: string;
    qualifies: number | null;
    seq: number;
    takes_corrections: boolean;
  };
export type MoveKind =
  | "guess"
  | "next"
  | "hint"
  | "clue"
  | "skip"
  | "shuffle"
  | "pause"
  | "resume"
  | "solve"
  | "quit"
  | "tick"
  | "reveal";
export type Level = "beginner" | "intermediate" | "advanced";
export type Outcome =
  | "ok"
  | "correct"
  | "bonus"
  | "wrong"
  | "too_short"
  | "not_in_letters"
  | "not_a_word"
  | "duplicate"
  | "taken"
  | "ignored"
  | "refused";
export type Phase = "playing" | "paused" | "between" | "over";
export type LevelView = LevelPlace & {
  best_before: number;
  has_next: boolean;
  teaches: string | null;
};
export type HomeworkProgress = HomeworkSummary & {
  late: boolean;
};
export type HomeworkStatus = "not_started" | "started" | "done";
export type HomeworkSheet = HomeworkProgress & {
  attempts: Attempt[];
  id: string;
  name: string;
};
export type HomeworkStanding = PupilTask & {
  assignment: string;
  is_return: boolean;
  speak: string | null;
  tries_left: number;
};
export type PupilTask = HomeworkProgress & {
  due: string;
  due_at: number;
  overdue: boolean;
  speech: boolean;
  title: string;
  words: number;
};
export type HomeworkView = GameView & {
  homework: HomeworkStanding;
};
export type Length = number | "random";
export type Timer = number | ("auto" | "off");
export type Invite = RoomView & {
  link: string;
};
export type RoomPhase = "lobby" | "countdown" | "racing" | "results";
export type JourneyMap = JourneySummary & {
  chapters: Chapter[];
  words_learned: number;
};
export type Why = "heading" | "name" | "characters" | "too_long" | "no_entry";
export type Mark = "found" | "missed" | "taken";
export type RowMark = "repeat" | "blocked" | "characters" | "too_long" | "no_entry";
export type Move =
  | {
      move: "guess";
      word: string;
    }
  | {
      level?: Level | null;
      move: "next";
    }
  | {
      move: "hint";
    }
  | {
      move: "clue";
    }
  | {
      move: "skip";
    }
  | {
      move: "shuffle";
    }
  | {
      move: "pause";
    }
  | {
      move: "resume";
    }
  | {
      move: "solve";
    }
  | {
      move: "quit";
    }
  | {
      move: "tick";
    }
  | {
      col?: number | null;
      move: "reveal";
      row?: number | null;
    };
export type NewClass = SchoolClass & TeacherKey;
export type NewGame = Options & {
  deal_from?: string | null;
  language?: string | null;
  packs?: string[];
  words?: string | null;
};
export type Require = "common" | "all";
export type News =
  | {
      event: "configured";
    }
  | {
      event: "joined";
      seat: number;
    }
  | {
      event: "away";
      seat: number;
    }
  | {
      event: "back";
      seat: number;
    }
  | {
      event: "left";
      seat: number;
    }
  | {
      event: "removed";
      seat: number;
    }
  | {
      event: "seat_asked";
      seat: number;
    }
  | {
      event: "seat_refused";
      seat: number;
    }
  | {
      event: "countdown";
      race: number;
    }
  | {
      event: "started";
      race: number;
    }
  | {
      event: "scored";
      score: number;
      seat: number;
    }
  | {
      event: "claimed";
      seat: number;
      word: string;
    }
  | {
      event: "freed";
      words: string[];
    }
  | {
      event: "finished";
      seat: number;
    }
  | {
      event: "ended";
      race: number;
    }
  | {
      event: "unknown";
    };
export type Note = "pairs" | "phrases" | "split" | "columns" | "sheets" | "encoding" | "long_clues";
export type NumberedMove = Move & {
  options?: Options | null;
  round?: number | null;
  seq: number;
};
export type Preview = Reading & {
  entries: number;
  games: GameKind[];
  language: string;
  marks: MarkedRow[];
  rows: [string, string][];
  skipped: number;
};
export type Shape = "words" | "lines" | "pairs";
export type PupilAssignment = PupilTask & {
  id: string;
};
export type PupilWeek = HomeworkProgress & {
  assignment: Assignment;
  trouble: TroubleWord[];
};
export type TroubleWord = Attempt & {
  word: string;
};
export type RaceView = View & {
  race: number;
  seq: number;
};
export type RoomEvent = News & {
  number: number;
};
export type RoomMessage =
  | (Update & {
      type: "update";
    })
  | {
      type: "done";
    }
  | {
      code: string;
      error: string;
      status: number;
      type: "error";
    }
  | {
      type: "alive";
    }
  | {
      type: "unknown";
    };
export type RoomRequest =
  | {
      name: string;
      type: "join";
      watch?: boolean;
    }
  | {
      type: "leave";
    }
  | (Move & {
      race: number;
      round?: number | null;
      seq: number;
    } & {
      type: "move";
    })
  | {
      setup: Setup;
      type: "configure";
    }
  | {
      type: "start";
    }
  | {
      race?: number | null;
      type: "end";
    }
  | {
      seat: number;
      type: "remove";
    }
  | {
      seat: number;
      type: "readmit";
    }
  | {
      seat: number;
      type: "ask_for_seat";
    }
  | {
      request: number;
      type: "give_seat";
    }
  | {
      request: number;
      type: "refuse_seat";
    };
export type Understood = Summary &
  Reading & {
    blocked: number;
    sample: string[];
    skipped: number;
    skipped_examples: string[];
  };

export interface Api {}
export interface ActiveDay {
  date: string;
  games: number;
  score: number;
  words: number;
}
export interface Activity {
  days: ActiveDay[];
}
export interface AddedPupils {
  pupils: Pupil[];
}
export interface Pupil {
  code: string;
  id: string;
  name: string;
}
export interface Deadline {
  due: string;
  due_at: number;
  zone: string;
}
export interface AssignmentChange {
  due?: string | null;
  list?: AssignmentList | null;
  speech?: boolean | null;
  strict?: boolean | null;
  title?: string | null;
  zone?: string | null;
}
export interface AssignmentCopy {
  due?: string | null;
  hardest?: boolean;
  title?: string | null;
  to?: ClassCredentials | null;
}
export interface ClassCredentials {
  class: string;
  teacher_key: string;
}
export interface Attempt {
  corrected?: boolean;
  heard?: boolean;
  mark: AttemptMark;
  ms: number | null;
  typed: string[];
}
export interface BestPhrases {
  complete: boolean;
  exact: boolean;
  left: string;
  phrases: string[];
}
export interface Board {
  scores: Score[];
}
export interface Score {
  at: string;
  name: string;
  score: number;
}
export interface BuiltInLanguage {
  code: string;
  first_daily: string;
  keeps: string;
  levels: number;
  meanings: boolean;
  suffix: string;
}
export interface Calendar {
  days: Day[];
  streak: number;
}
export interface Day {
  date: string;
  found: number;
  possible: number;
}
export interface Cards {
  address: string;
  cards: PupilCard[];
}
export interface QrPath {
  path: string;
  size: number;
}
export interface Chapter {
  first_level: number;
  name: string;
  number: number;
  stars: number[];
}
export interface Choices {
  languages: LanguageName[];
  packs: Pack[];
}
export interface LanguageName {
  code: string;
  name: string;
}
export interface Pack {
  language: string;
  name: string;
  words: number;
}
export interface ClassToMake {
  name: string;
  pupils?: string[];
}
export interface Clue {
  length: number;
  meaning: string;
  picture: string | null;
}
export interface Column {
  name: string | null;
  sample: string;
}
export interface Correction {
  language?: string | null;
  verdict: Verdict;
  word: string;
}
export interface Corrections {
  accept: string[];
  never: string[];
}
export interface Deck {
  due: string[];
  forecast: number[];
  id: string;
  racks: number;
}
export interface Decks {
  decks: Deck[];
}
export interface Meaning {
  form: Form | null;
  senses: Sense[];
}
export interface Form {
  base: string;
  relation: string;
  senses: Sense[];
}
export interface Sense {
  gloss: string;
  part: string;
}
export interface Described {
  back: string | null;
  blanks: number[];
  common: boolean;
  front: string | null;
  points: number;
  spelling: string | null;
  word: string;
}
export interface Hooks {
  back: string;
  front: string;
}
export interface DrillMove {
  guess?: string | null;
  language?: string | null;
  state: DrillState;
  words: string[];
}
export interface DrillState {
  asked?: number;
  found?: string[];
  misses?: number[];
  racks: number;
  slipped?: boolean;
}
export interface DrillQuestion {
  answers: DrillAnswer[];
  rack: string;
  ways: number;
}
export interface Entered {
  board: string;
  rank: number;
  scores: Score[];
}
export interface Found {
  bonus: boolean;
  points: number;
  word: string;
}
export interface FoundMatches {
  complete: boolean;
  matches: Match[];
  total: number;
}
export interface Match {
  common: boolean;
  kind: MatchKind;
  text: string;
}
export interface FoundPhrases {
  complete: boolean;
  phrases: string[];
}
export interface FoundWords {
  total: number;
  words: Described[];
}
export interface View {
  allowed: MoveKind[];
  answers: string[] | null;
  category: Category | null;
  clue_is_letter: boolean;
  clues: Clue[];
  counts: LengthCount[];
  cuts: {
    [k: string]: string[];
  };
  entries: GridEntry[];
  found: Found[];
  gain: number;
  game: GameKind;
  grid: string[];
  has_dictionary: boolean;
  has_meanings: boolean;
  helps: Helps | null;
  hint: string | null;
  hints_left: number;
  history: Round[];
  initials: Initial[];
  language: string;
  letters: string;
  level: Level | null;
  meanings: {
    [k: string]: string;
  };
  message: string;
  missed: Missed[];
  next_ms: number | null;
  next_rank: NextRank | null;
  original: string | null;
  outcome: Outcome;
  phase: Phase;
  picture: string | null;
  prices: {
    [k: string]: number;
  };
  prompt: string | null;
  rank: string | null;
  remaining_ms: number | null;
  result: Ending | null;
  round: number;
  rounds: number | null;
  score: number;
  shape: string | null;
  slots: string[];
  spellings: {
    [k: string]: string;
  };
  stars: number | null;
  streak: number;
  strict: boolean;
  taken: Taken[];
  tiles: string[];
  total_ms: number | null;
  unknown_word: string | null;
}
export interface LengthCount {
  found: number;
  length: number;
  possible: number;
}
export interface GridEntry {
  clue: string | null;
  col: number;
  direction: Direction;
  number: number;
  pattern: string;
  picture: string | null;
  row: number;
  word: string | null;
}
export interface Helps {
  bonus_words_to_next: number;
  free: number;
  paid: number;
  stars: number;
}
export interface Round {
  anagram: string | null;
  meaning: string | null;
  points: number;
  right: boolean;
  spelling: string | null;
  word: string;
}
export interface Initial {
  left: number;
  length: number;
  letter: string;
  tile: string;
}
export interface Missed {
  points: number;
  word: string;
}
export interface NextRank {
  name: string;
  needs: number;
}
export interface Taken {
  by: string;
  spelling: string | null;
  word: string;
}
export interface Sidelines {
  code: string | null;
  daily: string | null;
  journey: LevelView | null;
  practice: boolean;
  score_to_beat: number | null;
  share: string | null;
  share_path: string | null;
}
export interface LevelPlace {
  chapter: number;
  chapter_name: string;
  number: number;
}
export interface HardWord {
  asked: number;
  clue: string;
  helped: number;
  missed: number;
  word: string;
}
export interface HomeworkSummary {
  found: number;
  helped: number;
  missed: number;
  status: HomeworkStatus;
  worked_at: number | null;
}
export interface HomeworkReport {
  assignment: Assignment;
  class: string;
  clues: string[];
  hardest: HardWord[];
  language: string;
  pupils: HomeworkSheet[];
  words: string[];
}
export interface HuntSettings {
  bonus_every: number;
  bonus_seconds: number;
  length: Length;
  packs: string[];
  timer: Timer;
}
export interface Imported {
  games: number;
  known: number;
}
export interface Invitation {
  game: GameKind;
  language: string;
  score_to_beat: number;
}
export interface RoomView {
  cannot_start: string | null;
  claims: Taken[];
  code: string;
  host: number | null;
  language: string;
  letters: string | null;
  members: MemberView[];
  phase: RoomPhase;
  possible: number | null;
  race: number;
  remaining_ms: number | null;
  removed: MemberView[];
  seat_requests: SeatRequest[];
  setup: Setup;
  standings: Standing[];
  starts_in_ms: number | null;
  tiles: string[];
  total_ms: number | null;
}
export interface MemberView {
  away: boolean;
  name: string;
  seat: number;
  watches: boolean;
}
export interface SeatRequest {
  number: number;
  seat: number;
}
export interface Setup {
  category: Category | null;
  claim: boolean;
  deal?: string[];
  deal_from?: string | null;
  game: GameKind;
  language: string | null;
  length: Length | null;
  own_list: boolean;
  strict: boolean;
  timer: Timer | null;
}
export interface Standing {
  done: boolean;
  name: string;
  rank: number;
  score: number;
  seat: number;
  words: number;
}
export interface JourneySummary {
  levels: number;
  next: LevelPlace | null;
  stars: number;
  unfinished: string[];
  won: number;
}
export interface KeptList {
  changed_at: number;
  entries: number;
  key: string;
  list: string;
  name: string;
  named_at: number;
  strict: boolean;
}
export interface KeptLists {
  lists: KeptList[];
}
export interface LeftOut {
  text: string;
  why: Why;
}
export interface LevelChoice {
  language?: string | null;
  level?: number | null;
}
export interface LevelWords {
  level: number;
  words: string[];
}
export interface ListCode {
  code: string;
  link: string;
}
export interface ListLabel {
  name: string;
  strict?: boolean;
}
export interface LocalDate {
  date: string;
  language?: string | null;
}
export interface MarkedRow {
  mark: RowMark;
  row: number;
}
export interface Me {
  cards_due: number;
  corrections: Corrections;
  games: Unfinished[];
  is_new: boolean;
  journey: JourneySummary;
  language: string;
  languages: BuiltInLanguage[];
  name: string | null;
  racks_due: number;
  settings: Settings;
  share_url: string | null;
  solver: boolean;
  stats: Statistics;
}
export interface Unfinished {
  deadline: number | null;
  game: GameKind;
  id: string;
  language: string | null;
  started_at: number;
}
export interface Settings {
  block_words: boolean;
  end_sound: boolean;
  haptics: boolean;
  hunt: HuntSettings;
  language: "en" | "de" | "es" | "fr" | "pt" | null;
  locale: "en" | "de" | "es" | "fr" | "pt" | null;
  no_repeats: boolean;
  phonetic: boolean;
  plain: boolean;
  sorted_letters: boolean;
  sound: boolean;
  sprint: SprintSettings;
  statistics: boolean;
  terse: boolean;
  tick_sound: boolean;
  unscramble: UnscrambleSettings;
  weave: WeaveSettings;
  wheel: boolean;
}
export interface SprintSettings {
  category: Category;
  timer: Timer;
}
export interface UnscrambleSettings {
  level: Level;
  timer: Timer | null;
}
export interface WeaveSettings {
  length: Length;
}
export interface Statistics {
  hunt: Totals;
  sprint: Totals;
  unscramble: Totals;
  warp: Totals;
  weave: Totals;
}
export interface Totals {
  best_streak: number;
  bonus_words: number;
  games: number;
  high_score: number | null;
  longest_word: string | null;
  played_ms: number;
  total_score: number;
  won: number;
  words_found: number;
  words_possible: number;
}
export interface NewAssignment {
  due: string;
  list: AssignmentList;
  speech?: boolean | null;
  strict?: boolean | null;
  title?: string | null;
  zone?: string | null;
}
export interface SchoolClass {
  assignments: Assignment[];
  id: string;
  name: string;
  pupils: Pupil[];
  share_url: string | null;
}
export interface TeacherKey {
  link: string;
  teacher_key: string;
}
export interface NewCode {
  strict?: boolean;
}
export interface NewEntry {
  id: string;
  name?: string;
}
export interface Options {
  bonus_every?: number | null;
  bonus_seconds?: number | null;
  category?: Category | null;
  deal?: string[];
  game: GameKind;
  length?: Length | null;
  level?: Level | null;
  require?: Require | null;
  seed?: number | null;
  strict?: boolean;
  timer?: Timer | null;
}
export interface NewRoom {
  name?: string;
  setup: Setup;
  watch?: boolean;
}
export interface OpenedList {
  kept: KeptList;
  language: string;
  rows: [string, string][];
}
export interface Reading {
  clue_column: number | null;
  column: number | null;
  columns: Column[];
  encoding: string | null;
  left_out: LeftOut[];
  looks_foreign: boolean;
  notes: Note[];
  shape: Shape;
  sheet: string | null;
  sheets: string[];
}
export interface Problem {
  code: string;
  error: string;
}
export interface Prospect {
  qualifies: boolean;
  rank: number | null;
}
export interface PupilHistory {
  assignments: PupilWeek[];
  pupil: Pupil;
}
export interface PupilHome {
  assignments: PupilAssignment[];
  class: string;
  id: string;
  name: string;
}
export interface PupilsToAdd {
  pupils: string[];
}
export interface Questions {
  language: string;
  questions: DrillQuestion[];
  total: number;
}
export interface RackReview {
  deck: string;
  outcome: RackOutcome;
  rack: string;
}
export interface RandomWords {
  words: string[];
}
export interface Renaming {
  name: string;
}
export interface Report {
  game: GameKind;
  language: string;
  players: Sheet[];
  race: number;
  words: string[];
}
export interface Sheet {
  attempts: Attempt[];
  marks: Mark[];
  name: string;
  non_words: string[];
  rank: number;
  score: number;
}
export interface Update {
  events: RoomEvent[];
  hosted_as?: RoomRole;
  number: number;
  removed: boolean;
  room?: RoomView;
  seat: number | null;
  seat_request?: number;
  tally?: Tally;
  view?: RaceView;
}
export interface RoomRole {
  name: string;
  watch: boolean;
}
export interface Tally {
  claims: Taken[];
  standings: [number, number, number, number][];
}
export interface SettingChange {
  key: string;
  value: unknown;
}
export interface SignIn {
  code: string;
}
export interface Summary {
  entries: number;
  games: GameKind[];
  id: string;
  language: string;
  share_url: string | null;
  strict: boolean;
  words: number;
}
export interface SyncPart {
  after: number;
  device: string;
  /**
   * @maxItems 200
   */
  facts: unknown[];
  more: boolean;
  received: number;
  through: number;
}
export interface WordsLearned {
  language: string;
  levels: LevelWords[];
  spellings: {
    [k: string]: string;
  };
}
export interface Worksheet {
  html: string;
  notes: string[];
}
export interface OpenHomeworkQuery {
  locale?: string;
}
export interface InvitationQuery {
  locale?: string;
}
export interface AcceptQuery {
  locale?: string;
}
export interface CreateClassQuery {
  locale?: string;
}
export interface ShowClassQuery {
  locale?: string;
}
export interface DeleteClassQuery {
  locale?: string;
}
export interface RenameClassQuery {
  locale?: string;
}
export interface AssignQuery {
  locale?: string;
}
export interface DeleteAssignmentQuery {
  locale?: string;
}
export interface ChangeAssignmentQuery {
  locale?: string;
}
export interface CopyAssignmentQuery {
  locale?: string;
}
export interface HomeworkReportQuery {
  locale?: string;
}
export interface HomeworkSpreadsheetQuery {
  locale?: string;
}
export interface CardsQuery {
  locale?: string;
}
export interface ReplaceKeyQuery {
  locale?: string;
}
export interface AddPupilsQuery {
  locale?: string;
}
export interface PupilHistoryQuery {
  locale?: string;
}
export interface RemovePupilQuery {
  locale?: string;
}
export interface RenamePupilQuery {
  locale?: string;
}
export interface ReplaceCodeQuery {
  locale?: string;
}
export interface CalendarQuery {
  date: string;
  language?: string;
  locale?: string;
}
export interface OpenDailyQuery {
  locale?: string;
}
export interface DefineQuery {
  word: string;
  language?: string;
  locale?: string;
}
export interface DrillQuestionsQuery {
  length?: number;
  probability?: string;
  racks?: string;
  clean?: boolean;
  language?: string;
  list?: string;
  locale?: string;
}
export interface DrillMoveQuery {
  locale?: string;
}
export interface StartQuery {
  locale?: string;
}
export interface ViewQuery {
  locale?: string;
}
export interface PlayQuery {
  locale?: string;
}
export interface ListQuery {
  game: string;
  locale?: string;
}
export interface EnterQuery {
  locale?: string;
}
export interface CheckQuery {
  game: string;
  score: number;
  locale?: string;
}
export interface MapQuery {
  language?: string;
  locale?: string;
}
export interface OpenLevelQuery {
  locale?: string;
}
export interface WordsLearnedQuery {
  chapter?: number;
  language?: string;
  locale?: string;
}
export interface PreviewQuery {
  language?: string;
  /**
   * How a list is laid out.
   */
  shape?: "words" | "lines" | "pairs";
  column?: string;
  clue_column?: string;
  encoding?: string;
  sheet?: string;
  table?: boolean;
  locale?: string;
}
export interface ChoicesQuery {
  locale?: string;
}
export interface AddQuery {
  language?: string;
  /**
   * How a list is laid out.
   */
  shape?: "words" | "lines" | "pairs";
  column?: string;
  clue_column?: string;
  encoding?: string;
  sheet?: string;
  table?: boolean;
  locale?: string;
}
export interface DescribeQuery {
  locale?: string;
}
export interface ListCodeQuery {
  locale?: string;
}
export interface ListQrCodeQuery {
  locale?: string;
}
export interface MatchesQuery {
  pattern: string;
  common?: boolean;
  proper?: boolean;
  language?: string;
  locale?: string;
}
export interface ProfileQuery {
  language?: string;
  locale?: string;
}
export interface ActivityQuery {
  date: string;
  days?: number;
  game?: GameKind;
  offsets?: string;
  language?: string;
  locale?: string;
}
export interface CorrectQuery {
  locale?: string;
}
export interface UndoQuery {
  language?: string;
  locale?: string;
}
export interface DecksQuery {
  midnight: number;
  locale?: string;
}
export interface ReviewRackQuery {
  locale?: string;
}
export interface ExportQuery {
  locale?: string;
}
export interface ImportQuery {
  locale?: string;
}
export interface KeptListsQuery {
  locale?: string;
}
export interface OpenListQuery {
  locale?: string;
}
export interface LabelListQuery {
  locale?: string;
}
export interface SaveListQuery {
  name: string;
  strict?: boolean;
  language?: string;
  /**
   * How a list is laid out.
   */
  shape?: "words" | "lines" | "pairs";
  column?: string;
  clue_column?: string;
  encoding?: string;
  sheet?: string;
  table?: boolean;
  locale?: string;
}
export interface DeleteListQuery {
  locale?: string;
}
export interface SaveSettingsQuery {
  locale?: string;
}
export interface ChangeSettingQuery {
  locale?: string;
}
export interface ResetStatisticsQuery {
  language?: string;
  locale?: string;
}
export interface SyncQuery {
  locale?: string;
}
export interface PhraseQuery {
  text: string;
  max_words?: number;
  min?: number;
  common?: boolean;
  language?: string;
  locale?: string;
}
export interface BestPhrasesQuery {
  text: string;
  max_words?: number;
  min?: number;
  common?: boolean;
  language?: string;
  include?: string;
  exclude?: string;
  lengths?: string;
  pattern?: string;
  proper?: boolean;
  locale?: string;
}
export interface PractiseQuery {
  language?: string;
  locale?: string;
}
export interface PupilHomeQuery {
  locale?: string;
}
export interface SignInQuery {
  locale?: string;
}
export interface SignOutQuery {
  locale?: string;
}
export interface CreateQuery {
  locale?: string;
}
export interface InviteQuery {
  locale?: string;
}
export interface QrCodeQuery {
  locale?: string;
}
export interface ReportQuery {
  race?: number;
  locale?: string;
}
export interface SpreadsheetQuery {
  race?: number;
  locale?: string;
}
export interface SolveQuery {
  letters: string;
  pattern?: string;
  exact?: boolean;
  hooks?: boolean;
  common?: boolean;
  language?: string;
  locale?: string;
}
export interface RandomQuery {
  count?: number;
  language?: string;
  locale?: string;
}
export interface WorksheetQuery {
  kind?: "scrambles" | "grid";
  title?: string;
  versions?: number;
  seed?: number;
  count?: number;
  no_clues?: boolean;
  no_letters?: boolean;
  word_bank?: boolean;
  first_letters?: boolean;
  no_key?: boolean;
  language?: string;
  /**
   * How a list is laid out.
   */
  shape?: "words" | "lines" | "pairs";
  column?: string;
  clue_column?: string;
  encoding?: string;
  sheet?: string;
  table?: boolean;
  locale?: string;
}
export interface HealthQuery {
  locale?: string;
}
export interface MetricsQuery {
  locale?: string;
}
