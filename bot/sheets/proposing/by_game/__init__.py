"""A table with a row for each game, and names in its cells."""
