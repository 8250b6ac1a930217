"""The `drafts` table. A draft's content is a dataclass, which its button knows."""

import sqlite3
from collections.abc import Sequence

from bot.db.scope import pack
from bot.league.servers import Server
from bot.moments import DAY

LIFETIME = DAY
MOST_OF_A_MEMBER, MOST_FILES, MOST_OF_A_SERVER = 25, 3, 2000


def insert(
    server: Server,
    draft: int,
    author: int,
    content: object,
    about: Sequence[int | str] | None,
    file: bytes | None,
) -> None:
    server.run(
        """INSERT OR IGNORE INTO drafts (id, server, author, at, content, about, file)
           VALUES (:id, :server, :author, :at, :content, :about, :file)""",
        about=None if about is None else pack(about),
        id=draft,
        author=author,
        at=server.now,
        content=pack(content),
        file=file,
    )


def author_and_content(server: Server, draft: int) -> tuple[int, str] | None:
    sql = "SELECT author, content FROM drafts WHERE id = :id AND server = :server AND at > :oldest"
    return server.first(tuple[int, str], sql, id=draft, oldest=server.now - LIFETIME)


def file_of(server: Server, draft: int) -> bytes:
    sql = "SELECT file FROM drafts WHERE id = :id AND server = :server"
    return bytes(server.run(sql, id=draft).fetchone()[0])


def revise(server: Server, draft: int, content: object, about: Sequence[int | str] | None) -> None:
    server.update(
        "drafts", {"id": draft}, content=pack(content), about=None if about is None else pack(about)
    )


def delete(server: Server, draft: int) -> None:
    server.delete("drafts", id=draft)


def drop_oldest(server: Server, author: int, has_file: bool) -> None:
    """Those past the limits. Outside servers, only the one for each member holds."""
    limits = {"author = :author": MOST_OF_A_MEMBER}
    if server.id:
        limits |= {"file IS NOT NULL": MOST_FILES} if has_file else {"true": MOST_OF_A_SERVER}
    for condition, kept in limits.items():
        theirs = f"FROM drafts WHERE server = :server AND {condition}"
        sql = f"""DELETE FROM drafts WHERE id IN (
                      SELECT id {theirs} ORDER BY id
                      LIMIT max(0, (SELECT count(*) {theirs}) - {kept}))"""
        server.run(sql, author=author)


def expired_in(db: sqlite3.Connection, now: int) -> list[int]:
    rows = db.execute("SELECT DISTINCT server FROM drafts WHERE at <= ?", [now - LIFETIME])
    return [server for (server,) in rows]


def expire(server: Server) -> None:
    sql = "DELETE FROM drafts WHERE server = :server AND at <= :oldest"
    server.run(sql, oldest=server.now - LIFETIME)
