"""The words that people use for headers: in lower case, without spaces or punctuation."""

import re

from bot.sheets.cells import ORDINALS
from bot.text import name_key

# Best first.
FOR_ROLE = {
    role: words.split()
    for role, words in {
        "game": "gameid matchid gamenumber gameno gamenr matchnumber matchno raceid battleid"
        " roundid game# match# game match battle race round session lobby spiel partie event"
        " id no nr #",
        "date": "date datetime timestamp gamedate matchdate dateplayed playedat playedon datum"
        " fecha data дата when day played time",
        "player": "player playername name username nickname nick user member pilot pilotname driver"
        " participant competitor gamertag ign discordname spieler joueur игрок playerid",
        "discord_id": "discordid discorduserid userid memberid playerid",
        "place": "place position pos rank placement placing finish finishingposition finalposition"
        " finishposition standing platz место",
        "score": "score points pts totalscore finalscore vp punkte очки",
        "winner": "winner winners won win iswinner wonby victor champion winnername result outcome"
        " sieger gewinner победитель",
        "losers": "losers loser defeated opponents opponent others otherplayers beaten lost"
        " verlierer last lastplace",
        "players": "players participants",
        "note": "note notes comment comments",
        "scoring": "scoring",
    }.items()
}
ALSO_NAMES = {"nick", "victor", "data", "champion", "pilot"}  # over places, these are players
PART_OF_GAME = {*FOR_ROLE["game"], "week", "season", "table", "night", "heat", "group", "time"}
_NOBODY = (
    "map mode br maxbr minbr year month total sum count duration minutes length rounds turns"
    " server host location venue numplayers numberofplayers playercount ranked rated games wins"
    " losses draws kills airkills groundkills deaths assists rating elo"
)
_NOT_PLAYERS = {*_NOBODY.split(), *PART_OF_GAME, *(w for ws in FOR_ROLE.values() for w in ws)}
_ORDINAL = re.compile(
    r"(?:place|position|pos|rank|platz|#)?(\d{1,3})(?:st|nd|rd|th)?(?:place|platz)?"
)


def word(title: str) -> str:
    return re.sub(r"\(.*\)|[^\w#]|_", "", name_key(title))


def ordinal(word: str) -> int:
    """The place that a header such as `2nd` stands for, or 0."""
    if match := _ORDINAL.fullmatch(word):
        return int(match[1])
    return 2 if word == "runnerup" else ORDINALS.get(word.removesuffix("place"), 0)


def could_be_player(title: str) -> bool:
    """Not a known header, a question, a number or a date, or something like `Game 2`."""
    stem = word(title).rstrip("0123456789")
    is_number = title and not any(map(str.isalpha, title)) and any(map(str.isdigit, title))
    known = stem in _NOT_PLAYERS and stem not in ALSO_NAMES and stem != "player"
    return bool(title) and not (
        known or word(title) == "player" or is_number or title.endswith("?")
    )
