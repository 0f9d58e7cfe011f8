// Written by scripts/generate. Do not edit.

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
  lines: string[];
  near: string[];
  word: string;
};
export type Ending = "right" | "wrong" | "timeout" | "won" | "solved" | "finished" | "quit";
export type GameKind = "unscramble" | "warp" | "sprint" | "hunt";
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
  | "tick";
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
export type Length = number | "random";
export type Timer = number | ("auto" | "off");
export type Invite = RoomView & {
  link: string;
};
export type RoomPhase = "lobby" | "countdown" | "racing" | "results";
export type Mark = "found" | "missed" | "taken";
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
    };
export type NewGame = Options & {
  deal_from?: string | null;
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
export type NumberedMove = Move & {
  seq: number;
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
    };
export type Understood = Summary & {
  blocked: number;
  looks_foreign: boolean;
  sample: string[];
  skipped: number;
  skipped_examples: string[];
};

export interface Api {}
export interface Board {
  scores: Score[];
}
export interface Score {
  at: string;
  name: string;
  score: number;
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
export interface Clue {
  length: number;
  meaning: string;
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
  blanks: number[];
  common: boolean;
  points: number;
  word: string;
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
  clues: Clue[];
  counts: LengthCount[];
  found: Found[];
  gain: number;
  game: GameKind;
  hint: string | null;
  hints_left: number;
  history: Round[];
  initials: Initial[];
  language: string;
  letters: string;
  level: Level | null;
  message: string;
  missed: Missed[];
  next_ms: number | null;
  next_rank: NextRank | null;
  original: string | null;
  outcome: Outcome;
  phase: Phase;
  prices: {
    [k: string]: number;
  };
  rank: string | null;
  remaining_ms: number | null;
  result: Ending | null;
  round: number;
  rounds: number | null;
  score: number;
  slots: string[];
  spellings: {
    [k: string]: string;
  };
  streak: number;
  taken: Taken[];
  total_ms: number | null;
  unknown_word: string | null;
}
export interface LengthCount {
  found: number;
  length: number;
  possible: number;
}
export interface Round {
  points: number;
  right: boolean;
  word: string;
}
export interface Initial {
  left: number;
  length: number;
  letter: string;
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
  word: string;
}
export interface Sidelines {
  code: string | null;
  daily: string | null;
  practice: boolean;
  score_to_beat: number | null;
  share: string | null;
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
  setup: Setup;
  standings: Standing[];
  starts_in_ms: number | null;
  total_ms: number | null;
}
export interface MemberView {
  away: boolean;
  name: string;
  seat: number;
  watches: boolean;
}
export interface Setup {
  category: Category | null;
  claim: boolean;
  deal?: string[];
  deal_from?: string | null;
  game: GameKind;
  length: Length | null;
  own_list: boolean;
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
export interface LocalDate {
  date: string;
}
export interface Me {
  cards_due: number;
  corrections: Corrections;
  games: Unfinished[];
  name: string | null;
  settings: Settings;
  share_url: string | null;
  solver: boolean;
  stats: Statistics;
}
export interface Unfinished {
  game: GameKind;
  id: string;
  started_at: number;
}
export interface Settings {
  block_words: boolean;
  end_sound: boolean;
  hunt: HuntSettings;
  no_repeats: boolean;
  plain: boolean;
  sprint: SprintSettings;
  statistics: boolean;
  tick_sound: boolean;
  unscramble: UnscrambleSettings;
}
export interface SprintSettings {
  category: Category;
  timer: Timer;
}
export interface UnscrambleSettings {
  level: Level;
  timer: Timer | null;
}
export interface Statistics {
  hunt: Totals;
  sprint: Totals;
  unscramble: Totals;
  warp: Totals;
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
  timer?: Timer | null;
}
export interface NewRoom {
  name?: string;
  setup: Setup;
  watch?: boolean;
}
export interface Problem {
  code: string;
  error: string;
}
export interface Prospect {
  qualifies: boolean;
  rank: number | null;
}
export interface RandomWords {
  words: string[];
}
export interface Report {
  game: GameKind;
  players: Sheet[];
  race: number;
  words: string[];
}
export interface Sheet {
  marks: Mark[];
  name: string;
  rank: number;
  score: number;
}
export interface Update {
  events: RoomEvent[];
  number: number;
  removed: boolean;
  room?: RoomView;
  seat: number | null;
  tally?: Tally;
  view?: RaceView;
}
export interface Tally {
  claims: Taken[];
  standings: [number, number, number, number][];
}
export interface SettingChange {
  key: string;
  value: unknown;
}
export interface Summary {
  games: GameKind[];
  id: string;
  language: string;
  share_url: string | null;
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
export interface CalendarQuery {
  date: string;
}
export interface DefineQuery {
  word: string;
}
export interface ListQuery {
  game: string;
}
export interface CheckQuery {
  game: string;
  score: number;
}
export interface AddQuery {
  language?: string;
}
export interface PhraseQuery {
  text: string;
  max_words?: number;
  min?: number;
  common?: boolean;
}
export interface SolveQuery {
  letters: string;
  pattern?: string;
  exact?: boolean;
  common?: boolean;
}
export interface RandomQuery {
  count?: number;
}
