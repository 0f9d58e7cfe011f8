-- `key_hash` is of the teacher's key. `salt` went into the first key, for a request that is repeated.
CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    key_hash TEXT NOT NULL,
    salt TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    used_at BIGINT NOT NULL
);
CREATE INDEX classes_by_use ON classes (used_at);

-- `number` keeps the order in which they were added.
CREATE TABLE pupils (
    id TEXT PRIMARY KEY,
    class TEXT NOT NULL,
    number BIGINT NOT NULL,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE
);
CREATE INDEX pupils_of_class ON pupils (class, number);

CREATE TABLE sign_ins (
    cookie_hash TEXT PRIMARY KEY,
    pupil TEXT NOT NULL,
    at BIGINT NOT NULL
);
CREATE INDEX sign_ins_of_pupil ON sign_ins (pupil, at);
CREATE INDEX sign_ins_by_age ON sign_ins (at);

-- Each has its own copy of its words, which neither outlives it nor is pruned. `started` and `done`
-- count rows of `homework`, so that a class's page reads none of those.
CREATE TABLE assignments (
    id TEXT PRIMARY KEY,
    class TEXT NOT NULL,
    number BIGINT NOT NULL,
    started BIGINT NOT NULL,
    done BIGINT NOT NULL,
    terms_json TEXT NOT NULL,
    words_json TEXT NOT NULL
);
CREATE INDEX assignments_of_class ON assignments (class, number);

-- One pupil's game at one assignment. The rest is derived from `record_json`, so that no report
-- replays a game.
CREATE TABLE homework (
    assignment TEXT NOT NULL,
    pupil TEXT NOT NULL,
    is_done BIGINT NOT NULL,
    summary_json TEXT NOT NULL,
    attempts_json TEXT NOT NULL,
    record_json TEXT NOT NULL,
    PRIMARY KEY (assignment, pupil)
);
CREATE INDEX homework_of_pupil ON homework (pupil);
