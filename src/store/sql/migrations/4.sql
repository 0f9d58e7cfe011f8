-- When each player last came, to the hour. Those from before this table count as having come now.
CREATE TABLE visits (
    player TEXT PRIMARY KEY,
    at BIGINT NOT NULL
);
INSERT INTO visits SELECT player, :now FROM (
    SELECT id AS player FROM players
    UNION SELECT player FROM games
    UNION SELECT player FROM seen_racks
    UNION SELECT player FROM results
    UNION SELECT player FROM high_scores
    UNION SELECT player FROM imported_scores
    UNION SELECT player FROM corrections
    UNION SELECT player FROM dailies
    UNION SELECT player FROM cards
    UNION SELECT player FROM facts
    UNION SELECT player FROM sync_notes
) AS everyone;

-- When a player last sent a list, and its size. Player '' stands for anyone who has opened it.
CREATE TABLE list_uses (
    list TEXT NOT NULL,
    player TEXT NOT NULL,
    at BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    PRIMARY KEY (list, player)
);
CREATE INDEX list_uses_of_player ON list_uses (player, at);
INSERT INTO list_uses SELECT id, '', :now, 0 FROM lists;
