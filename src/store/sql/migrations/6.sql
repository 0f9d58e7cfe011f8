-- The lists that players have named. `list` is in `lists`, or '' once this one is deleted.
CREATE TABLE kept_lists (
    player TEXT NOT NULL,
    id TEXT NOT NULL,
    list TEXT NOT NULL,
    kept_json TEXT NOT NULL,
    PRIMARY KEY (player, id)
);
CREATE INDEX kept_lists_by_list ON kept_lists (list);

-- A code that is typed has no room for options, so a list has one that is strict and one that is not.
CREATE TABLE list_codes (
    code TEXT PRIMARY KEY,
    list TEXT NOT NULL,
    is_strict BIGINT NOT NULL,
    UNIQUE (list, is_strict)
);
