"""A table whose headers are the players' names."""
