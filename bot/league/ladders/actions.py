"""Creating, renaming, archiving and scoring ladders."""

from dataclasses import replace

from bot.db.scope import pack
from bot.errors import Refusal
from bot.language.messages import msg
from bot.league import servers
from bot.league.actions import About, Action
from bot.league.ladders import queries, service
from bot.league.ladders.model import MAX_LADDERS
from bot.league.servers import Server
from bot.rules.rating.scoring import Scoring
from bot.text import name_key


class _LadderChange(Action):
    ladder: int

    def apply(self, server: Server, entry: int) -> None:
        self.write(server)
        if service.find(server, server.settings.default_ladder).archived:
            raise Refusal(
                msg("The default ladder cannot be an archived one. See /admin ladder default.")
            )

    def write(self, server: Server) -> None:
        raise NotImplementedError


def _check_name(server: Server, ladder: int, name: str) -> None:
    if any(x.id != ladder and name_key(x.name) == name_key(name) for x in queries.every(server)):
        raise Refusal(
            msg("Another ladder has that name. Choose another, or rename that one first.")
        )


def _check_count(server: Server) -> None:
    every = queries.every(server)
    if sum(not ladder.unused for ladder in every) > MAX_LADDERS or len(every) > 2 * MAX_LADDERS:
        raise Refusal(
            msg("A server has at most {most} ladders. Rename an unused one.", most=MAX_LADDERS)
        )


class ArchiveLadder(_LadderChange, tag="ladder archived"):
    name: str
    archived: bool

    @property
    def topic(self) -> str:
        return f"archive {self.ladder}"

    def holds(self, server: Server) -> bool:
        return service.find(server, self.ladder).archived != self.archived

    def write(self, server: Server) -> None:
        queries.change(server, self.ladder, archived=self.archived)
        service.shelved.send(server)
        if self.archived:
            service.closing.send(server, service.find(server, self.ladder))
        else:
            _check_name(server, self.ladder, service.find(server, self.ladder).name)
            _check_count(server)

    def undoing(self, entry: int) -> Action:
        return replace(self, archived=not self.archived)


class CreateLadder(_LadderChange, tag="ladder created"):
    """Undoing it archives the ladder, so that nothing recorded on it is lost."""

    name: str
    scoring: Scoring

    @property
    def topic(self) -> str:
        return f"archive {self.ladder}"

    def write(self, server: Server) -> None:
        _check_name(server, self.ladder, self.name)
        queries.put(server, self.ladder, self.name, self.scoring)
        _check_count(server)

    def undoing(self, entry: int) -> Action:
        return ArchiveLadder(self.ladder, self.name, archived=True)

    def redoing(self, entry: int) -> Action:
        return ArchiveLadder(self.ladder, self.name, archived=False)


class RenameLadder(_LadderChange, tag="ladder renamed"):
    old: str
    new: str

    @property
    def topic(self) -> str:
        return f"name {self.ladder}"

    def holds(self, server: Server) -> bool:
        return service.find(server, self.ladder).name == self.old

    def write(self, server: Server) -> None:
        _check_name(server, self.ladder, self.new)
        queries.change(server, self.ladder, name=self.new)

    def undoing(self, entry: int) -> Action:
        return RenameLadder(self.ladder, self.new, self.old)


class MakeDefault(_LadderChange, tag="ladder default"):
    name: str
    old: int

    @property
    def topic(self) -> str:
        return "default ladder"

    def holds(self, server: Server) -> bool:
        return server.settings.default_ladder == self.old

    def write(self, server: Server) -> None:
        servers.change(server, default_ladder=self.ladder)

    def undoing(self, entry: int) -> Action:
        return replace(self, ladder=self.old, old=self.ladder)


class MakeChannelDefault(Action, tag="ladder channel"):
    channel: int
    name: str
    old: int | None  # None for the server's default
    new: int | None

    @property
    def topic(self) -> str:
        return f"ladder in {self.channel}"

    @property
    def names_discord(self) -> bool:
        return True

    def holds(self, server: Server) -> bool:
        return dict(server.settings.channel_ladders).get(self.channel) == self.old

    def apply(self, server: Server, entry: int) -> None:
        pairs = (dict(server.settings.channel_ladders) | {self.channel: self.new}).items()
        servers.change(server, channel_ladders=pack([pair for pair in pairs if pair[1]]))

    def undoing(self, entry: int) -> Action:
        return replace(self, old=self.new, new=self.old)


class ChangeScoring(_LadderChange, tag="scoring"):
    old: Scoring
    new: Scoring

    @property
    def about(self) -> About:
        return About(self.ladder)

    @property
    def topic(self) -> str:
        return self.topic_of(self.ladder)

    @staticmethod
    def topic_of(ladder: int) -> str:
        return f"scoring {ladder}"

    def holds(self, server: Server) -> bool:
        return service.find(server, self.ladder).scoring == self.old

    def write(self, server: Server) -> None:
        queries.change(server, self.ladder, scoring=self.new)

    def undoing(self, entry: int) -> Action:
        return ChangeScoring(self.ladder, self.new, self.old)
