"""Finding the header row, and telling from it which layout a sheet has."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from bot.errors import Refusal
from bot.sheets.cells import ORDINALS, is_place, place
from bot.sheets.sheet import Options
from bot.text import listed, name_key, tidy

# For each role its usual headers, best first, in lower case and without spaces or punctuation.
_WORDS = {
    "game": "gameid matchid gamenumber gameno gamenr matchnumber matchno raceid battleid roundid"
    " game# match# game match battle race round session lobby spiel partie event id no nr #",
    "date": "date datetime timestamp gamedate matchdate dateplayed playedat playedon datum fecha"
    " data дата when day played time",
    "player": "player playername name username nickname nick user member pilot driver participant"
    " competitor gamertag ign discordname spieler joueur игрок playerid",
    "discord_id": "discordid discorduserid userid memberid playerid",
    "place": "place position pos rank placement placing finish finishingposition finalposition"
    " finishposition standing platz место",
    "score": "score points pts totalscore finalscore vp punkte очки kills",
    "winner": "winner winners won win iswinner wonby victor champion winnername result outcome"
    " sieger gewinner победитель",
    "losers": "losers loser defeated opponents opponent others otherplayers beaten lost verlierer",
    "players": "players participants",
    "note": "note notes comment comments",
    "scoring": "scoring",
}
_VERDICTS = ("place", "score", "winner")
_NOBODY = (
    "map mode br season week year month total sum count duration minutes length rounds turns"
    " table server host location venue numplayers numberofplayers playercount"
)
_NOT_PLAYERS = {word for words in (*_WORDS.values(), _NOBODY) for word in words.split()}
_ORDINAL = re.compile(
    r"(?:place|position|pos|rank|platz|#)?(\d{1,3})(?:st|nd|rd|th)?(?:place|platz)?"
)


class Layout(StrEnum):
    BY_PLAYER = "a row for each player of a game"
    BY_GAME = "a row for each game"
    BY_COLUMN = "a column for each player"


@dataclass(slots=True)
class Header:
    layout: Layout
    titles: Sequence[str]
    roles: dict[str, int]
    ranked: list[tuple[int, int]] = field(default_factory=list)  # (place, column)
    losers: list[int] = field(default_factory=list)  # columns, in finishing order
    players: list[int] = field(default_factory=list)  # columns, in no order

    @property
    def used(self) -> set[int]:
        return {*self.roles.values(), *(c for _, c in self.ranked), *self.losers, *self.players}

    def title(self, role: str) -> str:
        return self.titles[self.roles[role]]


def find(rows: Sequence[Sequence[str]], options: Options) -> tuple[int, Header] | None:
    """The header among a table's first rows, with its index."""
    candidates = [(i, row) for i, row in enumerate(rows) if sum(map(bool, map(str.strip, row))) > 1]
    for index, row in candidates[:-1][:30]:  # a header has something under it
        titles = [tidy(title) for title in row]
        header = _recognise(titles, rows[index + 1 :], options)
        if header:
            _check_repeats(header)
            return index, header
    return None


def _word(title: str) -> str:
    return re.sub(r"\(.*\)|[^\w#]|_", "", name_key(title))


def _recognise(
    titles: list[str], below: Sequence[Sequence[str]], options: Options
) -> Header | None:
    ignored = {name_key(title) for title in options.ignore.split(",")}
    keys = [name_key(title) for title in titles]
    words = ["" if key in ignored else _word(key) for key in keys]
    if not all(name_key(title) in keys for title in options.columns.values()):
        return None
    roles = {role: keys.index(name_key(title)) for role, title in options.columns.items()}
    settled = _VERDICTS if roles.keys() & _VERDICTS else ()
    for role, usual in _WORDS.items():
        free = [word if column not in roles.values() else "" for column, word in enumerate(words)]
        known = [free.index(word) for word in usual.split() if word in free]
        if known and role not in roles and role not in settled:
            roles[role] = known[0]

    def keeping(*wanted: str) -> dict[str, int]:
        return {r: c for r, c in roles.items() if r in (*wanted, "date", "note", "scoring")}

    def numbered(pattern: str) -> list[int]:
        return [column for column, word in enumerate(words) if re.fullmatch(pattern, word)]

    ranked = sorted((nth, column) for column, word in enumerate(words) if (nth := _ordinal(word)))
    losers = numbered(r"(loser|opponent)\d+") or [roles[r] for r in ("losers",) if r in roles]
    players = numbered(r"(player|p)\d+") or [roles[r] for r in ("players",) if r in roles]
    # These columns should hold names. With numbers, they are a head count or a player called P1.
    players = [column for column in players if not _holds_places(below, column, 10**6)]
    ranked = [pair for pair in ranked if not _holds_places(below, pair[1], 10**6)]
    by_player = roles.keys() & {"player", "discord_id"} and roles.keys() & _VERDICTS

    if by_player and roles.keys() & {"game", "date"}:
        return Header(Layout.BY_PLAYER, titles, keeping("game", "player", "discord_id", *_VERDICTS))
    has_first = "winner" in roles or (ranked and ranked[0][0] == 1)
    if has_first and (losers or players or (ranked and ranked[-1][0] > 1)):
        return Header(Layout.BY_GAME, titles, keeping("winner"), ranked, losers, players)
    if by_player:
        raise Refusal(
            "There is a row for each player, but no column says which game it belongs to. "
            "Add one called Game, or name it with the game option."
        )
    unknown = [
        column
        for column, title in enumerate(titles)
        if keys[column] not in ignored
        and words[column] not in _NOT_PLAYERS
        and column not in roles.values()
        and not is_place(title, len(titles), words=False)
    ]
    named = [column for column in unknown if _holds_places(below, column, len(titles), True)]
    if sum(_holds_places(below, column, len(titles)) for column in named) < 2:
        return None
    # Beside a column of text, two of small numbers may be a game and a place under other headers.
    if len(named) < len(unknown) and not _hold_games(below, named):
        return None
    return Header(Layout.BY_COLUMN, titles, keeping("winner"), players=named)


def _hold_games(below: Sequence[Sequence[str]], columns: list[int]) -> bool:
    """Whether most rows have a winner and a loser in these columns."""
    rows = [
        {place(row[c]) for c in columns if len(row) > c and is_place(row[c], 10**6)} - {None}
        for row in below
    ]
    return 2 * sum(1 in places and len(places) > 1 for places in rows) > sum(map(bool, rows))


def _ordinal(word: str) -> int:
    if match := _ORDINAL.fullmatch(word):
        return int(match[1])
    return ORDINALS.get(word.removesuffix("place"), 0)


def _holds_places(
    below: Sequence[Sequence[str]], column: int, most: int, if_empty: bool = False
) -> bool:
    """Whether most of a column's cells are places. A few others are typing mistakes."""
    cells = [row[column] for row in below if len(row) > column and row[column].strip(" -–—")]
    return 2 * sum(is_place(cell, most) for cell in cells) > len(cells) if cells else if_empty


def _check_repeats(header: Header) -> None:
    keys = [name_key(title) for title in header.titles]
    if twice := {header.titles[c] for c in header.used if keys.count(keys[c]) > 1}:
        raise Refusal(f"Two columns are called {listed(sorted(twice))}. Rename or delete one.")
