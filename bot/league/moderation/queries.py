"""The `log` table."""

from collections.abc import Iterable

from bot.db.scope import pack
from bot.jobs.backlogs import Backlog
from bot.league.actions import Action
from bot.league.moderation.model import StoredEntry, Undo
from bot.league.servers import Server

_UNSENT = "FROM log INDEXED BY log_unsent WHERE send_to IS NOT NULL"
UNSENT = Backlog("log", f"(SELECT server {_UNSENT} UNION ALL SELECT server FROM notices)")
SYSTEM_CHANNEL = 0  # as `send_to`


def next_entry(server: Server) -> int:
    return server.next_id("log")


def insert(
    server: Server,
    actor: int | None,
    action: Action,
    reason: str | None,
    final: bool,
    send_to: int | None,
) -> int:
    number = next_entry(server)
    server.insert(
        "log",
        id=number,
        at=server.now,
        actor=actor,
        kind=action.tag,
        details=pack(action),
        ladder=action.about.ladder,
        game=action.about.game,
        topic=action.topic,
        reason=reason,
        final=final,
        send_to=send_to,
    )
    return number


def stored(server: Server, entry: int) -> StoredEntry | None:
    return server.first(
        StoredEntry, "SELECT * FROM log WHERE server = :server AND id = :id", id=entry
    )


def counting_down(server: Server, first: int, length: int) -> list[StoredEntry]:
    sql = "SELECT * FROM log WHERE server = :server AND id <= :first ORDER BY id DESC LIMIT :length"
    return server.rows(StoredEntry, sql, first=first, length=length)


def about_game(server: Server, game: int) -> list[StoredEntry]:
    """The latest eight, oldest first."""
    sql = """SELECT * FROM log INDEXED BY log_by_game WHERE server = :server AND game = :game
             ORDER BY id DESC LIMIT 8"""
    return server.rows(StoredEntry, sql, game=game)[::-1]


def standing(server: Server, kind: type[Action], ladder: int) -> list[StoredEntry]:
    """A ladder's entries of one kind that are not undone, oldest first."""
    sql = """SELECT * FROM log WHERE server = :server AND kind = :kind AND ladder = :ladder
             AND NOT undone ORDER BY id"""
    return server.rows(StoredEntry, sql, kind=kind.tag, ladder=ladder)


def undoable_before(server: Server, below: int) -> StoredEntry | None:
    sql = """SELECT * FROM log WHERE server = :server AND id < :below
             AND NOT undone AND NOT final AND kind != :undo ORDER BY id DESC LIMIT 1"""
    return server.first(StoredEntry, sql, below=below, undo=Undo.tag)


def stands_after(server: Server, entry: int, topic: str | None) -> bool:
    sql = """SELECT 1 FROM log INDEXED BY log_by_topic
             WHERE server = :server AND topic = :topic AND id > :entry AND NOT undone"""
    return bool(server.number(sql, topic=topic, entry=entry))


def last_logged(server: Server, topic: str) -> int:
    sql = """SELECT max(at) FROM log INDEXED BY log_by_topic
             WHERE server = :server AND topic = :topic AND NOT undone"""
    return server.number(sql, topic=topic)


def set_undone(server: Server, entry: int, undone: bool) -> None:
    server.update("log", {"id": entry}, undone=undone)


def amend(server: Server, entry: int, action: Action) -> None:
    """Only erasure changes what the log says."""
    server.update("log", {"id": entry}, details=pack(action))


def make_final(server: Server, entry: int) -> None:
    server.update("log", {"id": entry}, final=True)


def next_unsent(server: Server) -> tuple[int, list[StoredEntry]]:
    """The next entries to post, all for one channel."""
    unsent = f"{_UNSENT} AND server = :server"
    channel = server.number(f"SELECT send_to {unsent} ORDER BY id")
    sql = f"SELECT * {unsent} AND send_to = :channel ORDER BY id LIMIT 5"
    return channel, server.rows(StoredEntry, sql, channel=channel)


def mark_sent(server: Server, entries: Iterable[int]) -> None:
    for entry in entries:
        server.update("log", {"id": entry}, send_to=None)


def insert_notice(server: Server, actor: int | None, notice: Action) -> None:
    key, details = server.next_id("notices"), pack(notice)
    server.insert("notices", id=key, at=server.now, actor=actor, kind=notice.tag, details=details)


def next_notices(server: Server) -> list[StoredEntry]:
    sql = """SELECT *, NULL AS reason, false AS undone, true AS final FROM notices
             WHERE server = :server ORDER BY id LIMIT 5"""
    return server.rows(StoredEntry, sql)


def delete_notices(server: Server, ids: Iterable[int]) -> None:
    for key in ids:
        server.delete("notices", id=key)
