"""Handing a member all that a server stores about them."""

from collections.abc import Iterator, Sequence

import orjson

from bot.league import games, ladders, players
from bot.league.ladders import Ladder
from bot.league.privacy import queries
from bot.league.privacy.model import Source
from bot.league.privacy.person import Person
from bot.league.servers import Server
from bot.moments import time_of
from bot.rules.rating.places import QUIT
from bot.text import readable


def export(server: Server, discord_id: int) -> bytes:
    person, every = (
        Person(server, players.find(server, discord_id), discord_id),
        ladders.every(server),
    )
    stored = {
        "server": str(server.discord_id),
        "discord_id": str(discord_id),
        "ladders": {str(ladder.id): ladder.name for ladder in every},
        **dict(queries.records(server, person.ids or [0], [entry.id for entry in person.log])),
        "notes_and_reasons": list(_texts(person)),
        "games": [game for ladder in every for game in _games(server, ladder, person.ids)],
    }
    return orjson.dumps(stored, option=orjson.OPT_INDENT_2)


def _texts(person: Person) -> Iterator[dict[str, object]]:
    for text, concerns_them in person.concerning():
        if text.source is Source.REPORT and text.game:  # the game has the same note
            continue
        own = text.author in person.ids
        is_about_them = concerns_them or person.struck_from(text.text, False) != text.text
        if own or (is_about_them and not person.is_for_moderators(text)):
            yield {"on": text.source, "game": text.game, "yours": own, "text": readable(text.text)}


def _games(server: Server, ladder: Ladder, ids: Sequence[int]) -> Iterator[dict[str, object]]:
    for game in games.all_of(server, ladder, ids):
        seat = game.seat_of(ids[0])
        yield {
            "number": game.number,
            "ladder": ladder.name,
            "utc": f"{time_of(game.played):%Y-%m-%d %H:%M:%S}",
            "void": game.void,
            "place": seat.place if seat.place > 0 else None,
            "left_early": seat.place == QUIT,
            "rating_before": None if game.void else seat.before,
            "rating_after": None if game.void else seat.after,
        }
