"""All SQL.

Most functions here are plain and take a `Server` first. `Database` runs one of them, as a whole
transaction, on a connection's own thread. The terminal calls the same functions directly.
"""
