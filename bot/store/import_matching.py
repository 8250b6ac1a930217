"""Telling which of a sheet's games a ladder already has, so that none counts twice."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import PurePath

from orjson import dumps, loads

from bot.errors import Refusal
from bot.moments import DAY, SECOND
from bot.sheets.sheet import Sheet
from bot.store import log, players
from bot.store.ladders import Ladder
from bot.store.servers import Server
from bot.text import count, listed, name_key

_GAMES = """FROM entries WHERE server = :server AND ladder = :ladder
            AND kind = 'game' AND NOT undone"""


@dataclass(frozen=True, slots=True)
class Matching:
    new: Sequence[int]  # indexes into the sheet's games
    continues: Sequence[int] = ()  # the earlier imports of this sheet
    missing: int = 0  # games of those that the sheet no longer has


def fingerprints(sheet: Sheet) -> list[int]:
    """Equal for games with the same date and result, however the file spells them."""
    keys = [str(player.discord_id or name_key(player.name)) for player in sheet.players]
    found = []
    for game in sheet.games:
        named = [keys[player] for player in game.players]
        winners, losers = sorted(named[: game.winners]), named[game.winners :]
        placed = sorted(zip(game.places, losers, strict=True)) if game.places else losers
        gist = dumps((game.moment, winners, placed))
        found.append(int.from_bytes(blake2b(gist, digest_size=8).digest(), signed=True))
    return found


def match(
    server: Server,
    ladder: Ladder,
    sheet: Sheet,
    prints: Sequence[int],
    ids: Sequence[int],
    file: str,
    separate: bool,
) -> Matching:
    """`ids` has the player id of each of the sheet's players. Refuses a sheet with changed rows."""
    if not ladder.games:
        return Matching(range(len(prints)))
    earlier: dict[int, list[tuple[int, int]]] = defaultdict(list)
    sql = f"SELECT action, fingerprint, moment {_GAMES} AND fingerprint IS NOT NULL"
    for action, fingerprint, moment in server.run(sql, ladder=ladder.id):
        earlier[action].append((fingerprint, moment))

    dates = [game.moment for game in sheet.games if game.moment is not None]
    dated = {p for p, game in zip(prints, sheet.games, strict=True) if game.moment is not None}
    unmatched, known = Counter(prints), Counter[int]()
    matched: set[int] = set()  # the moments of the ladder's games that are accounted for
    continues: list[int] = []
    changed = 0
    for entry in log.select(
        server, "kind = 'import' AND NOT undone AND ladder = :id", id=ladder.id
    ):
        games, details = earlier[entry.id], entry.change.details
        found = Counter(fingerprint for fingerprint, _ in games) & unmatched
        # A file of the same name for other days is next month's sheet.
        covers = (
            not dates
            or not details["last"]
            or (details["first"] <= dates[-1] and dates[0] <= details["last"])
        )
        same_sheet = not separate and (
            2 * found.total() >= len(games)
            or not set(details["continues"]).isdisjoint(continues)
            or (covers and _stem(details["file"]) == _stem(file))
            or _resembles(server, ladder, entry, sheet, ids, _stem(details["file"]) == _stem(file))
        )
        if not same_sheet:  # an equal undated row in another sheet is a rematch
            found = Counter({p: times for p, times in found.items() if p in dated})
        unmatched -= found
        known += found
        missing = 0
        for fingerprint, moment in games:
            found[fingerprint] -= 1
            if found[fingerprint] >= 0:
                matched.add(moment)
            else:
                missing += 1
        if same_sheet:
            continues.append(entry.id)
            changed += missing

    new = []
    for index, fingerprint in enumerate(prints):
        known[fingerprint] -= 1
        if known[fingerprint] < 0:
            new.append(index)
    if changed and new:
        entries = listed(f"entry {number}" for number in sorted(continues, reverse=True))
        raise Refusal(
            f"This sheet was imported before, and {count(changed, 'game')} of it changed or "
            f"went missing since. So that none counts twice, take back {entries} with /admin undo, "
            "then import it again. If its new rows really are new games, use the separate option."
        )
    return Matching(_not_recorded(server, ladder, sheet, ids, new, matched), continues, changed)


def _resembles(
    server: Server,
    ladder: Ladder,
    earlier: log.Entry,
    sheet: Sheet,
    ids: Sequence[int],
    same_name: bool,
) -> bool:
    """Whether the sheet is an earlier one with its dates, its ids or some names corrected."""
    size: int = earlier.change.details["games"]
    if size < 3 and not same_name:  # so few games are alike by chance
        return False
    sql = f"SELECT moment, players, value {_GAMES} AND action = :action ORDER BY moment"
    stored = [
        (at, loads(p), w) for at, p, w in server.run(sql, ladder=ladder.id, action=earlier.id)
    ]
    # A player is known by id, or else by name, since a column of ids may have been added.
    by_name = dict(
        server.run(
            "SELECT name_key, id FROM players WHERE server = :server AND discord_id IS NULL"
        ).fetchall()
    )
    known = [
        by_name.get(name_key(p.name), each) for p, each in zip(sheet.players, ids, strict=True)
    ]
    games = [(game, [known[player] for player in game.players]) for game in sheet.games]

    results = Counter((*seated, game.winners) for game, seated in games[:size])
    if results == Counter((*seated, winners) for _, seated, winners in stored):
        return True
    alike = sum(
        (game.moment is None or game.moment // DAY == at // DAY)
        and len(now) == len(then)
        and 2 * sum(map(int.__eq__, now, then)) >= len(then)
        for (game, now), (at, then, _) in zip(games, stored, strict=False)
    )
    return alike >= 0.8 * size


def _stem(file: str) -> str:
    """`League (2).xlsx` and `league.csv` are the same sheet."""
    return name_key(PurePath(file).stem.replace("_", " ")).split(" (")[0]


def _not_recorded(
    server: Server,
    ladder: Ladder,
    sheet: Sheet,
    ids: Sequence[int],
    new: list[int],
    matched: set[int],
) -> list[int]:
    """Leave out games that the ladder has at that very second, as in its own export."""
    seconds = {moment // SECOND for index in new if (moment := sheet.games[index].moment)}
    links = players.links(server)

    def gist(moment: int, seated: Sequence[int], winners: int) -> tuple[object, ...]:
        resolved = [links.get(player, player) for player in seated]
        return moment // SECOND, frozenset(resolved[:winners]), frozenset(resolved[winners:])

    rows = (
        server.run(f"SELECT moment, players, value {_GAMES}", ladder=ladder.id) if seconds else ()
    )
    stored = Counter(
        gist(moment, loads(seated), winners)
        for moment, seated, winners in rows
        if moment // SECOND in seconds and moment not in matched
    )
    kept = []
    for index in new:
        game = sheet.games[index]
        key = stored and gist(game.moment or 0, [ids[p] for p in game.players], game.winners)
        if isinstance(key, tuple) and stored[key] > 0:
            stored[key] -= 1
        else:
            kept.append(index)
    return kept
