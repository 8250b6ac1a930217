-- Each is [channel, the ladder that is the default there].
ALTER TABLE servers ADD COLUMN channel_ladders TEXT NOT NULL DEFAULT '[]';
