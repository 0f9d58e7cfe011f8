-- What a player's devices and this server tell each other. A device's games are kept only here.
CREATE TABLE facts (
    player TEXT NOT NULL,
    topic TEXT NOT NULL,
    name TEXT NOT NULL,
    number BIGINT NOT NULL,
    fact_json TEXT NOT NULL,
    PRIMARY KEY (player, topic, name)
);
CREATE INDEX facts_in_order ON facts (player, number);

-- Where syncing stands, such as how much each device has been sent.
CREATE TABLE sync_notes (
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (player, name)
);
