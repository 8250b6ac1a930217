-- Each player of each game. `place` is as in `entries`, and NULL in a voided game. `rank` is the
-- place for an average: last for one without a place, and NULL if only the winners are known.
CREATE VIEW seatings AS
SELECT server, player, ladder, moment, place,
       CASE WHEN place IS NULL OR (size > 2 AND json_extract(places, '$[0]') = 0) THEN NULL
            WHEN place > 0 THEN place ELSE size END AS rank,
       number
FROM (
    SELECT server, seat.value AS player, ladder, moment, number, places,
           json_array_length(players) AS size,
           CASE WHEN void THEN NULL WHEN seat.key < entries.value THEN 1
                WHEN places IS NULL THEN seat.key + 1
                ELSE json_extract(places, '$[' || (seat.key - entries.value) || ']') END AS place
    FROM entries, json_each(players) AS seat WHERE number IS NOT NULL AND NOT undone
);

DROP TRIGGER game_changed;
DROP TABLE appearances;
-- Derived: an index from players to their games, voided ones included and undone ones not.
CREATE TABLE appearances (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    ladder INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    place  INTEGER,
    rank   INTEGER,
    PRIMARY KEY (server, player, ladder, moment)
) STRICT, WITHOUT ROWID;
INSERT INTO appearances SELECT server, player, ladder, moment, place, rank FROM seatings ORDER BY 1, 2;
CREATE TRIGGER game_changed AFTER UPDATE OF players, places, value, moment, void, undone ON entries
WHEN new.kind = 'game' BEGIN
    DELETE FROM appearances
    WHERE server = old.server AND ladder = old.ladder AND moment = old.moment
        AND player IN (SELECT value FROM json_each(old.players));
    INSERT INTO appearances SELECT server, player, ladder, moment, place, rank FROM seatings
    WHERE server = new.server AND ladder = new.ladder AND moment = new.moment;
END;

ALTER TABLE servers ADD COLUMN active_days INTEGER NOT NULL DEFAULT 0;  -- 0 for off
-- The time for which the running boards leave out the inactive and the suspended.
ALTER TABLE servers ADD COLUMN listed_at INTEGER NOT NULL DEFAULT 0;

-- Of a player's rows that had begun by some moment, the last says whether they were suspended then.
CREATE TABLE suspensions (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    entry  INTEGER NOT NULL,  -- in the log
    since  INTEGER NOT NULL,
    until  INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    digest TEXT,              -- of the Discord id of one who erased themself, until it ends
    PRIMARY KEY (server, player, entry),
    FOREIGN KEY (server, player) REFERENCES players
) STRICT, WITHOUT ROWID;
