-- The journey. `stars` is the best of any play, or 0; `plays` counts those that have ended.
CREATE TABLE levels (
    player TEXT NOT NULL,
    language TEXT NOT NULL,
    level BIGINT NOT NULL,
    stars BIGINT NOT NULL,
    plays BIGINT NOT NULL,
    PRIMARY KEY (player, language, level)
);

CREATE INDEX results_by_time ON results (player, game, ended_at);
