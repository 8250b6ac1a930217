-- Every row belongs to one server, and ids count from 1 within it, so a server can be exported,
-- erased or moved whole. Times are microseconds since 1970, UTC. Lists are JSON.

CREATE TABLE servers (
    id             INTEGER PRIMARY KEY,
    discord_id     INTEGER NOT NULL UNIQUE,
    default_ladder INTEGER NOT NULL DEFAULT 1,
    moderator_role INTEGER,
    recording      TEXT NOT NULL DEFAULT 'confirm',
    log_channel    INTEGER,
    min_games      INTEGER NOT NULL DEFAULT 1,
    roles_ladder   INTEGER,                     -- the ladder that rank roles follow, if they are on
    rank_roles     TEXT NOT NULL DEFAULT '[]',  -- role ids, from no stars to five
    joined         INTEGER NOT NULL DEFAULT 0,  -- whether the bot has ever been in it
    removed_at     INTEGER
) STRICT;

CREATE TABLE ladders (
    server         INTEGER NOT NULL REFERENCES servers,
    id             INTEGER NOT NULL,
    name           TEXT NOT NULL,
    scoring        TEXT NOT NULL DEFAULT 'standard' CHECK (scoring IN ('standard', 'classic')),
    archived       INTEGER NOT NULL DEFAULT 0,
    season         INTEGER NOT NULL DEFAULT 1,  -- derived
    games          INTEGER NOT NULL DEFAULT 0,  -- derived: those in its history, voided ones too
    revision       INTEGER NOT NULL DEFAULT 0,  -- rises with every change
    board_channel  INTEGER,
    board_message  INTEGER,
    board_revision INTEGER NOT NULL DEFAULT 0,  -- the revision that the live board shows
    board_digest   TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (server, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX boards_behind ON ladders (server)
    WHERE board_message IS NOT NULL AND board_revision != revision;

-- A guest has no Discord id. A linked guest's games count for the player it is linked to.
CREATE TABLE players (
    server     INTEGER NOT NULL REFERENCES servers,
    id         INTEGER NOT NULL,
    discord_id INTEGER,
    name       TEXT NOT NULL,
    name_key   TEXT,
    username   TEXT,
    linked_to  INTEGER,
    erased     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, id)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX players_by_discord_id ON players (server, discord_id);
CREATE INDEX players_by_name ON players (server, name_key);
CREATE INDEX players_by_username ON players (server, username) WHERE username IS NOT NULL;
CREATE INDEX players_by_link ON players (server, linked_to) WHERE linked_to IS NOT NULL;

-- The ledger. `moment` is both an entry's time and its place in the order.
CREATE TABLE entries (
    server      INTEGER NOT NULL,
    ladder      INTEGER NOT NULL,
    moment      INTEGER NOT NULL,
    kind        TEXT NOT NULL CHECK (kind IN ('game', 'adjustment', 'reset', 'season')),
    players     TEXT NOT NULL,               -- winners first
    value       INTEGER NOT NULL,            -- see EntryKind
    scoring     TEXT NOT NULL CHECK (scoring IN ('standard', 'classic')),
    void        INTEGER NOT NULL DEFAULT 0,
    undone      INTEGER NOT NULL DEFAULT 0,  -- the action that made it was taken back
    ratings     TEXT,                        -- derived: the players' ratings before the game
    number      INTEGER,                     -- a game's number
    places      TEXT,                        -- the losers', 0 for none; NULL if simply in order
    note        TEXT,                        -- a game's note or a season's name
    reporter    INTEGER,
    confirmers  TEXT,
    action      INTEGER,                     -- the log entry that made it
    fingerprint INTEGER,                     -- recognises an imported game in a later import
    PRIMARY KEY (server, ladder, moment),
    FOREIGN KEY (server, ladder) REFERENCES ladders
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX games_by_number ON entries (server, number) WHERE number IS NOT NULL;
CREATE INDEX noted_entries ON entries (server) WHERE note IS NOT NULL;
CREATE INDEX void_games ON entries (server, ladder) WHERE void AND NOT undone;
CREATE INDEX turning_points ON entries (server, ladder, moment) WHERE kind IN ('reset', 'season');

-- Derived: an index from players to their games, voided ones included and undone ones not.
CREATE TABLE appearances (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    ladder INTEGER NOT NULL,
    moment INTEGER NOT NULL,
    PRIMARY KEY (server, player, ladder, moment)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER game_changed AFTER UPDATE OF players, moment, undone ON entries
WHEN new.kind = 'game' BEGIN
    DELETE FROM appearances
    WHERE server = old.server AND ladder = old.ladder AND moment = old.moment
        AND player IN (SELECT value FROM json_each(old.players));
    INSERT INTO appearances
    SELECT new.server, value, new.ladder, new.moment FROM json_each(new.players)
    WHERE NOT new.undone;
END;

-- Derived: where every thousandth game is, so that any page of the history is near one.
CREATE TABLE bookmarks (
    server   INTEGER NOT NULL,
    ladder   INTEGER NOT NULL,
    position INTEGER NOT NULL,
    moment   INTEGER NOT NULL,
    PRIMARY KEY (server, ladder, position)
) STRICT, WITHOUT ROWID;

-- Derived: what a replay of the ledger gives.
CREATE TABLE standings (
    server INTEGER NOT NULL,
    ladder INTEGER NOT NULL,
    season INTEGER NOT NULL,
    player INTEGER NOT NULL,
    rating INTEGER NOT NULL CHECK (rating >= 0),
    games  INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    peak   INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    listed INTEGER NOT NULL,  -- whether the player is on the board
    PRIMARY KEY (server, ladder, season, player),
    FOREIGN KEY (server, ladder) REFERENCES ladders
) STRICT, WITHOUT ROWID;
CREATE INDEX board ON standings (server, ladder, season, listed, rating DESC, player);

-- Derived: how many listed players have a rating in each band of ten. A place or a page is found
-- by adding up a few hundred bands, not by counting players.
CREATE TABLE bands (
    server  INTEGER NOT NULL,
    ladder  INTEGER NOT NULL,
    season  INTEGER NOT NULL,
    floor   INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (server, ladder, season, floor)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER standing_added AFTER INSERT ON standings WHEN new.listed BEGIN
    INSERT INTO bands VALUES (new.server, new.ladder, new.season, new.rating / 10 * 10, 1)
    ON CONFLICT DO UPDATE SET players = players + 1;
END;
CREATE TRIGGER standing_removed AFTER DELETE ON standings WHEN old.listed BEGIN
    UPDATE bands SET players = players - 1
    WHERE (server, ladder, season, floor) = (old.server, old.ladder, old.season, old.rating / 10 * 10);
END;
CREATE TRIGGER standing_changed AFTER UPDATE OF rating, listed ON standings BEGIN
    UPDATE bands SET players = players - old.listed
    WHERE (server, ladder, season, floor) = (old.server, old.ladder, old.season, old.rating / 10 * 10);
    INSERT INTO bands VALUES (new.server, new.ladder, new.season, new.rating / 10 * 10, new.listed)
    ON CONFLICT DO UPDATE SET players = players + new.listed;
END;

-- A reported game, until it has counted and can no longer be disputed.
CREATE TABLE reports (
    server   INTEGER NOT NULL,
    id       INTEGER NOT NULL,  -- the interaction's id, so one delivered twice counts once
    ladder   INTEGER NOT NULL,
    reporter INTEGER NOT NULL,
    players  TEXT NOT NULL,
    winners  INTEGER NOT NULL,
    placed   INTEGER NOT NULL,  -- whether the losers are in finishing order
    note     TEXT,
    backers  TEXT NOT NULL,
    state    TEXT NOT NULL,     -- see reports.State
    since    INTEGER NOT NULL,  -- when it was reported, or once it has, when it counted
    disputer INTEGER,
    number   INTEGER,
    twin     INTEGER,           -- the number of an equal game just before
    lobby    INTEGER,
    channel  INTEGER,
    message  INTEGER,
    stale    INTEGER NOT NULL DEFAULT 0,  -- its message needs drawing again
    PRIMARY KEY (server, id),
    FOREIGN KEY (server, ladder) REFERENCES ladders
) STRICT, WITHOUT ROWID;
CREATE INDEX reports_by_state ON reports (server, state, since);
CREATE INDEX reports_stale ON reports (server) WHERE stale;

-- What moderators and admins did. `patches` holds the values before and after, for undoing.
CREATE TABLE log (
    server  INTEGER NOT NULL REFERENCES servers,
    id      INTEGER NOT NULL,
    at      INTEGER NOT NULL,
    actor   INTEGER,        -- NULL for the terminal and the bot itself
    kind    TEXT NOT NULL,
    ladder  INTEGER,
    game    INTEGER,
    details TEXT NOT NULL,  -- names players by id only, so erasing one leaves nothing here
    reason  TEXT,
    patches TEXT NOT NULL,
    undone  INTEGER NOT NULL DEFAULT 0,
    send_to INTEGER,        -- the channel that it has yet to reach; 0 for the system channel
    PRIMARY KEY (server, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX log_by_game ON log (server, game) WHERE game IS NOT NULL;
CREATE INDEX log_unsent ON log (server) WHERE send_to IS NOT NULL;

CREATE TABLE lineups (
    server   INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    name_key TEXT NOT NULL,
    name     TEXT NOT NULL,
    items    TEXT NOT NULL,
    PRIMARY KEY (server, player, name_key),
    FOREIGN KEY (server, player) REFERENCES players
) STRICT, WITHOUT ROWID;

CREATE TABLE lobbies (
    server   INTEGER NOT NULL,
    id       INTEGER NOT NULL,  -- the id of the interaction that opened it
    ladder   INTEGER NOT NULL,
    host     INTEGER NOT NULL,
    size     INTEGER NOT NULL,
    mode     TEXT,
    rules    TEXT NOT NULL,
    min_step INTEGER,
    max_step INTEGER,
    teams    INTEGER NOT NULL,
    state    TEXT NOT NULL,     -- see lobbies.State
    touched  INTEGER NOT NULL,
    previous INTEGER,           -- the lobby that this is a rematch of
    number   INTEGER,           -- its game, once that has counted
    channel  INTEGER,
    message  INTEGER,
    stale    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (server, id),
    FOREIGN KEY (server, ladder) REFERENCES ladders
) STRICT, WITHOUT ROWID;
CREATE INDEX lobbies_by_state ON lobbies (server, state, touched);
CREATE INDEX lobbies_by_previous ON lobbies (server, previous) WHERE previous IS NOT NULL;
CREATE INDEX lobbies_stale ON lobbies (server) WHERE stale;

CREATE TABLE seats (
    server INTEGER NOT NULL,
    lobby  INTEGER NOT NULL,
    player INTEGER NOT NULL,
    turn   INTEGER NOT NULL,  -- the order of joining
    lineup TEXT,
    step   INTEGER,
    bomber INTEGER NOT NULL DEFAULT 0,
    squad  INTEGER,
    side   INTEGER,
    PRIMARY KEY (server, lobby, player),
    FOREIGN KEY (server, lobby) REFERENCES lobbies ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The rank role that each member should have, and whether Discord may not know yet.
CREATE TABLE role_holders (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    stars  INTEGER,
    stale  INTEGER NOT NULL,
    PRIMARY KEY (server, player),
    FOREIGN KEY (server, player) REFERENCES players
) STRICT, WITHOUT ROWID;
CREATE INDEX role_holders_stale ON role_holders (server) WHERE stale;

-- What a Confirm button or a menu is about. Kept for a day. `server` is 0 outside a server.
CREATE TABLE drafts (
    id      INTEGER PRIMARY KEY,
    server  INTEGER NOT NULL,
    author  INTEGER NOT NULL,  -- a Discord id
    at      INTEGER NOT NULL,
    content TEXT NOT NULL,
    file    BLOB
) STRICT;

-- The slash commands that Discord was last given.
CREATE TABLE synced_commands (
    application INTEGER PRIMARY KEY,
    digest      TEXT NOT NULL
) STRICT;
