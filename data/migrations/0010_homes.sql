-- The servers that are not, or not only, in this file. Their row in `servers` keeps their id taken.
CREATE TABLE homes (
    guild INTEGER PRIMARY KEY,  -- a Discord id
    stage TEXT NOT NULL,        -- see homes.Stage
    file  TEXT NOT NULL
) STRICT;

CREATE INDEX drafts_by_author ON drafts (server, author);
