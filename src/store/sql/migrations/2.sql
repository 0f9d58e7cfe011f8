-- `seen_json` says when each seat last had a connection, to any server.
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    active_at BIGINT NOT NULL,
    seen_json TEXT NOT NULL
);
CREATE INDEX rooms_by_age ON rooms (active_at);

-- A room is its entries. They hold its races' games too, so no player's export can reach one.
CREATE TABLE room_entries (
    room TEXT NOT NULL,
    number BIGINT NOT NULL,
    entry_json TEXT NOT NULL,
    PRIMARY KEY (room, number)
);

CREATE INDEX unfinished_games_by_age ON games (started_at) WHERE is_over = 0;
