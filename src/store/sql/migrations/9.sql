-- A card's times beside its JSON, so that finding today's cards reads no others.
-- The program fills them in, since the two databases have no JSON function in common.
ALTER TABLE cards ADD COLUMN due_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE cards ADD COLUMN reviewed_at BIGINT;

CREATE INDEX cards_by_turn ON cards (player, (reviewed_at IS NULL), due_at, word, reviewed_at);
CREATE INDEX cards_by_review ON cards (player, reviewed_at) WHERE reviewed_at IS NOT NULL;
