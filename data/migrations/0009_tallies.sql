-- Derived: two players' games against each other between two moments, summed up for /versus.
CREATE TABLE tallies (
    server INTEGER NOT NULL,
    ladder INTEGER NOT NULL,
    one    INTEGER NOT NULL,  -- the lower id
    other  INTEGER NOT NULL,
    start  INTEGER NOT NULL,
    until  INTEGER NOT NULL,
    tally  TEXT NOT NULL,
    PRIMARY KEY (server, ladder, one, other, start)
) STRICT, WITHOUT ROWID;
