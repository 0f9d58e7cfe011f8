-- The sums of each player's rows of `results`, so that statistics read none of those.
CREATE TABLE totals (
    player TEXT NOT NULL,
    game TEXT NOT NULL,
    games BIGINT NOT NULL,
    won BIGINT NOT NULL,
    score BIGINT NOT NULL,
    words_found BIGINT NOT NULL,
    words_possible BIGINT NOT NULL,
    bonus_words BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    played_ms BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);
INSERT INTO totals SELECT player, game, COUNT(*), SUM(won), SUM(score), SUM(words_found),
    SUM(words_possible), SUM(bonus_words), MAX(best_streak), SUM(played_ms)
FROM results GROUP BY player, game;

CREATE INDEX results_by_longest_word ON results (player, game, LENGTH(longest_word) DESC, ended_at, id)
WHERE longest_word <> '';
