"""A file that comes through Discord. Both steps run in a process of their own."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.errors import Refusal
from bot.language.arranging import Figure
from bot.language.messages import msg
from bot.league import drafts, ladders, players
from bot.league.direct import DirectAccess
from bot.league.imports import queries, service
from bot.league.imports.model import Summary, is_export
from bot.league.imports.summary import namesakes, summarise
from bot.league.ladders import NameOrId
from bot.league.players import Member, Player
from bot.league.servers import Server
from bot.sheets.questions import Unclear
from bot.sheets.sheet import DISCORD, Columns, Options, Sheet
from bot.text import name_key

# The number of games, the log entry, and each guest with their namesake member.
Done = tuple[int, int | None, list[tuple[Player, Player]]]


@dataclass(frozen=True, slots=True)
class _Waiting:
    """The draft behind Confirm, which also holds the file."""

    ladder: int
    file: str
    options: Options


@dataclass(frozen=True, slots=True)
class Preview:
    file: str
    outcome: Summary | Refusal
    columns: Columns | None


def _read(access: DirectAccess, waiting: _Waiting, content: bytes) -> Sheet:
    from bot.sheets.reading import read  # its libraries are not for the bot's own process

    with access.reading() as server:
        remembered = service.readings(server, ladders.find_open(server, waiting.ladder))
    return read(content, waiting.options, DISCORD, access.now, remembered)


def _preview(
    access: DirectAccess, waiting: _Waiting, content: bytes, most: int
) -> tuple[Preview, list[int | str] | None]:
    """With the key of each person whom the file names, if it can be read."""
    try:
        sheet = _read(access, waiting, content)
    except Unclear as unclear:
        return Preview(waiting.file, unclear, unclear.columns), None
    with access.reading() as server:
        ladder = ladders.find_open(server, waiting.ladder)
        planned = service.plan(server, ladder, sheet, waiting.options, waiting.file)
        if planned.games:
            _check_room(server, len(planned.games), most)
        summary = summarise(server, planned)
    about = [player.discord_id or name_key(player.name) for player in sheet.players]
    return Preview(waiting.file, summary, sheet.columns), about


def preview_upload(
    access: DirectAccess,
    draft: int,
    author: int,
    which: NameOrId,
    file: str,
    content: bytes,
    options: Options,
    most: int,
) -> Preview:
    """Read an uploaded sheet, and keep it unless the ladder has all of it already.

    `most` is the number of games that a server may import in this way.
    """
    if is_export(content):
        raise Refusal(msg("A whole server is restored at the terminal, with furball import."))
    waiting = _Waiting(access.read(ladders.find_open, which).id, file, options)
    preview, about = _preview(access, waiting, content, most)
    if not isinstance(outcome := preview.outcome, Summary) or outcome.new:
        access.write(drafts.keep, draft, author, waiting, about, content)
    return preview


def _kept(access: DirectAccess, draft: int, author: int) -> tuple[_Waiting, bytes]:
    with access.reading() as server:
        return drafts.peek(server, _Waiting, draft, author), drafts.file_of(server, draft)


def revise_upload(
    access: DirectAccess, draft: int, author: int, change: Callable[[Options], Options], most: int
) -> Preview:
    kept, content = _kept(access, draft, author)
    waiting = replace(kept, options=change(kept.options))
    preview, about = _preview(access, waiting, content, most)
    access.write(drafts.revise, draft, waiting, about)
    return preview


def confirm_upload(access: DirectAccess, draft: int, actor: Member, most: int) -> Done:
    kept, content = _kept(access, draft, actor.discord_id)
    return access.write(_store, draft, actor, kept, _read(access, kept, content), most)


def _store(
    server: Server, draft: int, actor: Member, kept: _Waiting, sheet: Sheet, most: int
) -> Done:
    service.announce_size(sheet)
    drafts.discard(server, draft, actor.discord_id)
    ladder = ladders.find_open(server, kept.ladder)
    planned = service.plan(server, ladder, sheet, kept.options, kept.file)
    _check_room(server, len(planned.games), most)
    entry = service.carry_out(server, actor, planned)
    pairs = [
        (players.guest(server, name), member) for name, member in namesakes(server, planned)[:25]
    ]
    return len(planned.games), entry, pairs


def _check_room(server: Server, new: int, most: int) -> None:
    if (total := queries.games_uploaded(server) + new) > most:
        raise Refusal(
            msg(
                "That would make {total} games imported through Discord, undone ones included, "
                "and a server may have {most}. Whoever runs the bot can use furball import, "
                "or raise FURBALL_IMPORT_LIMIT.",
                total=Figure(total),
                most=Figure(most),
            )
        )
