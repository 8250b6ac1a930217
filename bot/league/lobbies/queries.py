"""The `lobbies` and `seats` tables."""

import sqlite3
from dataclasses import asdict

from bot.db.paging import Page, page_of_ids
from bot.db.scope import Cell, pack
from bot.league.lobbies.model import IDLE, LobbyState, StoredLobby, StoredSeat, Terms, Ticket
from bot.league.servers import Server
from bot.moments import DAY
from bot.vehicles.grammar import Item

KEPT = 30 * DAY  # for Rematch
_BY_STATE = "FROM lobbies INDEXED BY lobbies_by_state WHERE server = :server"
_LIVE = f"{_BY_STATE} AND state IN ('open', 'playing')"


def stored(server: Server, lobby: int) -> StoredLobby | None:
    sql = "SELECT * FROM lobbies WHERE server = :server AND id = :id"
    return server.first(StoredLobby, sql, id=lobby)


def insert(
    server: Server, lobby: int, ladder: int, host: int, terms: Terms, previous: int | None
) -> None:
    server.insert(
        "lobbies",
        id=lobby,
        ladder=ladder,
        host=host,
        previous=previous,
        state=LobbyState.OPEN,
        touched=server.now,
        **asdict(terms),
    )


def change(server: Server, lobby: int, **columns: Cell) -> None:
    server.update("lobbies", {"id": lobby}, **columns)


def has_open_rematch(server: Server, lobby: int) -> bool:
    sql = """SELECT 1 FROM lobbies INDEXED BY lobbies_by_previous WHERE server = :server
             AND previous = :lobby AND state = 'open' AND touched > :oldest"""
    return bool(server.number(sql, lobby=lobby, oldest=server.now - IDLE))


def live_page(server: Server, number: int) -> Page[int]:
    rest, oldest = f"{_LIVE} AND touched > :oldest", server.now - IDLE
    return page_of_ids(server, number, rest, "state, id DESC", oldest=oldest)


def count_live(server: Server, ladder: int) -> int:
    sql = f"SELECT count(*) {_LIVE} AND touched > :oldest AND ladder = :ladder"
    return server.number(sql, ladder=ladder, oldest=server.now - IDLE)


def count_hosted(server: Server, host: int) -> tuple[int, int]:
    """Those that are live: in all, and this host's."""
    sql = f"SELECT count(*), count(nullif(host = :host, 0)) {_LIVE} AND touched > :oldest"
    return server.rows(tuple[int, int], sql, host=host, oldest=server.now - IDLE)[0]


def expired_in(db: sqlite3.Connection, now: int) -> list[int]:
    sql = """SELECT DISTINCT server FROM lobbies
             WHERE touched <= iif(state IN ('open', 'playing'), ?, ?)"""
    return [server for (server,) in db.execute(sql, [now - IDLE, now - KEPT])]


def open_in(db: sqlite3.Connection) -> list[int]:
    return [x for (x,) in db.execute("SELECT DISTINCT server FROM lobbies WHERE state = 'open'")]


def idle(server: Server) -> list[int]:
    return server.rows(int, f"SELECT id {_LIVE} AND touched <= :oldest", oldest=server.now - IDLE)


def open_ones(server: Server) -> list[int]:
    return server.rows(int, f"SELECT id {_BY_STATE} AND state = 'open'")


def open_with(server: Server, player: int) -> list[int]:
    sql = f"""SELECT id {_BY_STATE} AND state = 'open' AND EXISTS (
                  SELECT 1 FROM seats WHERE server = :server AND lobby = id AND player = :player)"""
    return server.rows(int, sql, player=player)


def delete_old(server: Server) -> list[int]:
    sql = """DELETE FROM lobbies WHERE server = :server AND touched < :oldest AND id NOT IN (
                 SELECT origin FROM reports WHERE server = :server AND origin IS NOT NULL)
             RETURNING id"""
    return [lobby for (lobby,) in server.run(sql, oldest=server.now - KEPT)]


def seats_of(server: Server, lobby: int) -> list[StoredSeat]:
    sql = "SELECT * FROM seats WHERE server = :server AND lobby = :lobby ORDER BY turn"
    return server.rows(StoredSeat, sql, lobby=lobby)


def add_seat(server: Server, lobby: int, player: int) -> None:
    server.run(
        """INSERT INTO seats (server, lobby, player, turn)
           SELECT :server, :lobby, :player, coalesce(max(turn), 0) + 1 FROM seats
           WHERE server = :server AND lobby = :lobby""",
        lobby=lobby,
        player=player,
    )


def change_seat(server: Server, lobby: int, player: int, **columns: Cell) -> None:
    server.update("seats", {"lobby": lobby, "player": player}, **columns)


def set_ticket(server: Server, lobby: int, player: int, ticket: Ticket) -> None:
    change_seat(server, lobby, player, lineup=pack(ticket.items), **asdict(ticket.admission))


def remove_seat(server: Server, lobby: int, player: int) -> None:
    server.delete("seats", lobby=lobby, player=player)


def lineup_in(server: Server, lobby: int | None, player: int | None) -> list[Item]:
    sql = """SELECT lineup FROM seats WHERE server = :server AND lobby = :lobby AND player = :player
             AND lineup IS NOT NULL"""
    return server.first(list[Item], sql, lobby=lobby, player=player) or []
