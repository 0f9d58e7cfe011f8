-- Times are milliseconds since 1970. Columns named *_json hold JSON.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT,
    settings_json TEXT
);

-- An imported game keeps its id, so two players can each have a copy of it.
CREATE TABLE games (
    id TEXT NOT NULL,
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    is_over BIGINT NOT NULL,
    header_json TEXT NOT NULL,
    terms_json TEXT NOT NULL,
    PRIMARY KEY (id, player)
);
CREATE INDEX games_of_player ON games (player, is_over, started_at);

-- A row holds the events of one commit, from the one numbered `first`. Two writers that append to
-- the same game meet at the same key, and only one wins.
CREATE TABLE events (
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    first BIGINT NOT NULL,
    events_json TEXT NOT NULL,
    PRIMARY KEY (game, player, first)
);

CREATE TABLE seen_racks (
    player TEXT NOT NULL,
    pool TEXT NOT NULL,
    rack TEXT NOT NULL,
    PRIMARY KEY (player, pool, rack)
);

-- Statistics are sums over these rows, so that importing a game twice cannot count it twice.
CREATE TABLE results (
    player TEXT NOT NULL,
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    score BIGINT NOT NULL,
    won BIGINT NOT NULL,
    words_found BIGINT NOT NULL,
    words_possible BIGINT NOT NULL,
    bonus_words BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    longest_word TEXT NOT NULL,
    played_ms BIGINT NOT NULL,
    PRIMARY KEY (player, id)
);

CREATE TABLE high_scores (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    score BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);

-- `id` is the game's id. A removed entry stays, hidden, so that it cannot be entered again.
CREATE TABLE scores (
    id TEXT PRIMARY KEY,
    board TEXT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    at BIGINT NOT NULL,
    is_removed BIGINT NOT NULL,
    player TEXT
);
CREATE INDEX scores_in_order ON scores (board, is_removed, score DESC, at, id);
CREATE INDEX scores_of_player ON scores (player) WHERE player IS NOT NULL;

-- Entries that came in a profile. Only their owner sees them.
CREATE TABLE imported_scores (
    player TEXT NOT NULL,
    id TEXT NOT NULL,
    board TEXT NOT NULL,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (player, id)
);

-- Word lists, which never change. `id` is a hash of the text.
CREATE TABLE lists (
    id TEXT PRIMARY KEY,
    text TEXT NOT NULL
);

-- `verdict` is 'never' or 'accept'.
CREATE TABLE corrections (
    player TEXT NOT NULL,
    word TEXT NOT NULL,
    verdict TEXT NOT NULL,
    PRIMARY KEY (player, word)
);

CREATE TABLE dailies (
    player TEXT NOT NULL,
    date TEXT NOT NULL,
    found BIGINT NOT NULL,
    possible BIGINT NOT NULL,
    PRIMARY KEY (player, date)
);

CREATE TABLE cards (
    player TEXT NOT NULL,
    word TEXT NOT NULL,
    reviews BIGINT NOT NULL,
    card_json TEXT NOT NULL,
    PRIMARY KEY (player, word)
);
