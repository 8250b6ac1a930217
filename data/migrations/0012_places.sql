-- The losers' places, as in `entries`. From here on, -1 in either marks a player who left early.
ALTER TABLE reports ADD COLUMN places TEXT;
UPDATE reports SET places = (SELECT json_group_array(0) FROM json_each(players) WHERE key >= winners)
WHERE NOT placed;
ALTER TABLE reports DROP COLUMN placed;
