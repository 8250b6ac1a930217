"""Reading the standings. A place or a page costs about the same among ten players and 100,000."""

from collections.abc import Sequence

from bot.db.scope import among, pack
from bot.league import players
from bot.league.ladders import Ladder
from bot.league.ledger import BOOKMARK_EVERY, FOREVER
from bot.league.players import Player
from bot.league.servers import Server
from bot.league.standings.model import BoardLine, Placings
from bot.rules.rating.places import QUIT
from bot.rules.rating.ranks import NEWCOMER

_SCOPE = "server = :server AND ladder = :ladder AND season = :season"
_BOARD = f"standings INDEXED BY board WHERE {_SCOPE} AND listed = 1"
_BAND = 10  # as in the schema


def size(server: Server, ladder: int, season: int) -> int:
    return server.number(
        f"SELECT sum(players) FROM bands WHERE {_SCOPE}", ladder=ladder, season=season
    )


def place_of(server: Server, ladder: int, season: int, rating: int) -> int:
    """Equal ratings share a place: 1, 2, 2, 4."""
    return 1 + server.number(
        f"""SELECT (SELECT total(players) FROM bands WHERE {_SCOPE} AND floor > :rating)
                 + (SELECT count(*) FROM {_BOARD} AND rating > :rating AND rating < :above)""",
        ladder=ladder,
        season=season,
        rating=rating,
        above=rating // _BAND * _BAND + _BAND,
    )


def position_of(server: Server, ladder: int, season: int, player: int | None) -> int | None:
    """How many lines of the board are above this player's, if they are on it."""
    key = {"ladder": ladder, "season": season, "player": player}
    sql = f"SELECT rating FROM standings WHERE {_SCOPE} AND player = :player AND +listed"
    if (rating := server.first(int, sql, **key)) is None:
        return None
    sql = f"SELECT count(*) FROM {_BOARD} AND rating = :rating AND player < :player"
    return place_of(server, ladder, season, rating) - 1 + server.number(sql, **key, rating=rating)


def lines(
    server: Server, ladder: int, season: int, offset: int = 0, limit: int = -1
) -> list[BoardLine]:
    ceiling, skip = _band_at(server, ladder, season, offset) if offset else (FOREVER, 0)
    rows = server.rows(
        tuple[int, str, int | None, str | None, int, int, int],
        f"""SELECT player, name, discord_id, {players.SUFFIX}, rating, wins, games
            FROM (SELECT server, ladder, season, player, rating FROM {_BOARD} AND rating < :ceiling
                  ORDER BY rating DESC, player LIMIT :limit OFFSET :skip) AS page
            CROSS JOIN standings USING (server, ladder, season, player, rating)
            CROSS JOIN players AS p ON (p.server, p.id) = (page.server, player)
            ORDER BY rating DESC, player""",
        ladder=ladder,
        season=season,
        ceiling=ceiling,
        limit=limit,
        skip=skip,
    )
    found: list[BoardLine] = []
    for position, (player, name, discord_id, suffix, rating, wins, games) in enumerate(
        rows, offset + 1
    ):
        if found:
            place = found[-1].place if found[-1].rating == rating else position
        else:
            place = place_of(server, ladder, season, rating) if offset else 1
        found.append(
            BoardLine(place, Player(player, name, discord_id, suffix), rating, wins, games)
        )
    return found


def _band_at(server: Server, ladder: int, season: int, offset: int) -> tuple[int, int]:
    """The rating that the band with this line ends below, and the band's lines above it."""
    ceiling, sql = (
        FOREVER,
        f"SELECT floor, players FROM bands WHERE {_SCOPE} AND players ORDER BY floor DESC",
    )
    for floor, in_band in server.rows(tuple[int, int], sql, ladder=ladder, season=season):
        if offset < in_band:
            break
        ceiling, offset = floor, offset - in_band
    return ceiling, offset


def sample(
    server: Server, ladder: int, player: int, start: int, end: int, every: int
) -> list[tuple[int, int, int]]:
    """Of about every so many of their games: (moment, their rating and their games before it)."""
    following = """SELECT moment FROM appearances
                   WHERE server = :server AND player = :player AND ladder = :ladder
                       AND moment > {} AND moment < :end ORDER BY moment LIMIT 1 OFFSET {}"""
    later = f"SELECT ({following.format('at', ':every - 1')}) FROM picked WHERE at"
    if every > BOOKMARK_EVERY // 5:  # counting them off would grow with history
        later = f"""SELECT ({following.format("mark.moment", 0)}) FROM bookmarks AS mark
                    WHERE server = :server AND ladder = :ladder AND moment BETWEEN :start AND :end
                        AND position / {BOOKMARK_EVERY} % (:every / {BOOKMARK_EVERY} + 1) = 0"""
    rows = server.rows(
        tuple[int, list[int] | None],
        f"""WITH RECURSIVE picked(at) AS (SELECT ({following.format(":start", 0)}) UNION {later})
            SELECT moment, json_extract(prior, '$[' || seat.key || ']')
            FROM picked CROSS JOIN entries ON (server, ladder, moment) = (:server, :ladder, at)
            CROSS JOIN json_each(players) AS seat
            WHERE seat.value = :player AND prior IS NOT NULL""",
        ladder=ladder,
        player=player,
        start=start,
        end=end,
        every=every,
    )
    return [(moment, (row or NEWCOMER)[0], (row or NEWCOMER)[1]) for moment, row in rows]


def is_listed(server: Server, ladder: int, season: int, player: int) -> bool:
    sql = f"SELECT listed FROM standings WHERE {_SCOPE} AND player = :player"
    return bool(server.number(sql, ladder=ladder, season=season, player=player))


def listed_players(server: Server, ladder: int, season: int) -> list[int]:
    return server.rows(int, f"SELECT player FROM {_BOARD}", ladder=ladder, season=season)


def placings(server: Server, ladder: int, ids: Sequence[int], start: int, end: int) -> Placings:
    sql = f"""SELECT avg(rank) AS average, count(nullif(place BETWEEN 1 AND 3, 0)) AS podiums,
                     count(nullif(place = {QUIT}, 0)) AS quits
              FROM appearances WHERE server = :server AND {among("player", "ids")}
                  AND ladder = :ladder AND moment > :start AND moment < :end"""
    return server.rows(Placings, sql, ids=pack(ids), ladder=ladder, start=start, end=end)[0]


def medals(server: Server, ladder: Ladder, player: int) -> list[tuple[int, int]]:
    """(place, season), the latest first."""
    sql = """SELECT (SELECT count(*) + 1 FROM (
                    SELECT 1 FROM standings INDEXED BY board
                    WHERE (server, ladder, season, listed) = (:server, :ladder, own.season, 1)
                        AND rating > own.rating LIMIT 3)) AS place, season
             FROM standings AS own WHERE server = :server AND ladder = :ladder AND player = :player
                 AND season IN (SELECT value FROM json_each(:closed)) AND +listed AND place <= 3
             ORDER BY season DESC"""
    closed = pack(list(range(1, ladder.season)))
    return server.rows(tuple[int, int], sql, ladder=ladder.id, player=player, closed=closed)


def elsewhere(server: Server, ladder: int, player: int) -> list[tuple[str, int, int]]:
    """(name, rating, games) on the other ladders, the most played first."""
    sql = """SELECT name, rating, own.games FROM ladders CROSS JOIN standings AS own
                 ON (own.server, ladder, own.season, player)
                     = (:server, id, ladders.season, :player)
             WHERE ladders.server = :server AND id != :ladder ORDER BY own.games DESC"""
    return server.rows(tuple[str, int, int], sql, ladder=ladder, player=player)
