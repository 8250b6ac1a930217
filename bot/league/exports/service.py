"""Writing each kind of export."""

import io
from collections.abc import Iterator
from enum import StrEnum
from typing import TextIO

from bot import allowance
from bot.errors import Refusal
from bot.language.messages import msg
from bot.league import ladders, ledger, standings
from bot.league.exports import queries, transfer
from bot.league.ladders import Ladder, NameOrId
from bot.league.ledger import FOREVER, Finish, Season
from bot.league.servers import Server
from bot.rules.rating.ranks import Row
from bot.rules.rating.scoring import Scoring, settle
from bot.sheets import writing
from bot.sheets.sheet import SheetPlayer
from bot.sheets.writing import Finisher
from bot.text import readable

_COST_OF_A_GAME = 1000  # its rows are gone through one by one, which the allowance does not see


class Export(StrEnum):
    STANDINGS = "standings"
    GAMES = "games"
    ALL = "all"

    @property
    def file_name(self) -> str:
        return "server.json" if self is Export.ALL else f"{self}.csv"


def export(
    server: Server, which: NameOrId, what: Export, file: TextIO, season: NameOrId = None
) -> None:
    """Without a season: the running one's standings, and the games of all."""
    if not server.id:
        raise Refusal(
            msg(
                "Nothing is stored for server {id}, so there is no export.",
                id=server.discord_id or 0,
            )
        )
    if what is Export.ALL:
        transfer.write(server, file)
        return
    ladder = ladders.find(server, which)
    wanted = ledger.season(server, ladder, season)
    if what is Export.STANDINGS:
        _write_standings(server, ladder, wanted, file)
    else:
        _write_games(server, ladder, wanted if season else Season(0, None), file)


def _write_standings(server: Server, ladder: Ladder, season: Season, file: TextIO) -> None:
    lines = standings.lines(server, ladder.id, season.number)
    writing.write_standings(
        file,
        (
            (x.place, SheetPlayer(x.player.name, x.player.discord_id), x.rating, x.games, x.wins)
            for x in lines
        ),
    )


def _write_games(server: Server, ladder: Ladder, season: Season, file: TextIO) -> None:
    named = queries.everyone(server).__getitem__

    def finishers(finish: Finish, before: list[Row], scoring: Scoring) -> Iterator[Finisher]:
        after = settle(before, finish.winners, scoring, finish.places)
        ratings = [row[0] for row in before]
        return zip(map(named, finish.players), finish.all_places, ratings, after, strict=True)

    stored = queries.counting_games(server, ladder.id, season)
    games = (
        (
            number,
            moment,
            scoring,
            readable(note) if note else "",
            finishers(finish, before, scoring),
        )
        for number, moment, scoring, note, finish, before in stored
    )
    writing.write_games(file, games)


class _Capped(io.BytesIO):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    def write(self, data: bytes, /) -> int:  # type: ignore[override]
        if self.tell() > self.limit:
            self.limit = FOREVER  # so that closing does not fail again
            raise OverflowError
        return super().write(data)


def export_within(
    server: Server, which: NameOrId, season: NameOrId, limit: int
) -> dict[Export, bytes | None]:
    """Each export that fits into `limit` bytes together with those before it; None for the rest."""
    allowance.spend(_COST_OF_A_GAME * ladders.total_games(server))
    found: dict[Export, bytes | None] = dict.fromkeys(Export)
    for what in Export:
        file = io.TextIOWrapper(buffer := _Capped(limit), "utf-8", newline="")
        try:
            export(server, which, what, file, season)
            file.flush()
        except OverflowError:
            continue
        if buffer.tell() <= limit:
            found[what], limit = buffer.getvalue(), limit - buffer.tell()
    return found
