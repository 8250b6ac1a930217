-- An entry keeps its players' whole standings before it, so that a replay can start anywhere.
ALTER TABLE entries RENAME COLUMN ratings TO prior;
CREATE INDEX additions ON entries (server, action) WHERE kind != 'game';

-- A migration knows no rules, so it marks the ladders whose derived figures must be worked out anew.
ALTER TABLE ladders ADD COLUMN needs_replay INTEGER NOT NULL DEFAULT 0;
UPDATE ladders SET needs_replay = 1;
