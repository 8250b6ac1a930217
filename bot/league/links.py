"""Giving a guest's games to a member."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Self

from bot.errors import Refusal
from bot.language.messages import msg
from bot.league import ledger, players
from bot.league.actions import About, Action, WithNewcomers
from bot.league.ledger import Rewrite
from bot.league.players import Member, Player
from bot.league.servers import Server


class Link(Rewrite, tag="link"):
    guest: int
    player: int
    linked: bool = True

    @property
    def about(self) -> About:
        return About(players=[self.player], guest=self.guest)

    @property
    def topic(self) -> str:
        return f"link {self.guest}"

    def holds(self, server: Server) -> bool:
        expected = None if self.linked else self.player
        unchanged = players.links(server).get(self.guest) == expected
        return unchanged and not any(
            players.is_erased(server, p) for p in (self.guest, self.player)
        )

    def renumbered(self, ids: Mapping[int, int]) -> Self:
        return replace(self, player=ids.get(self.player, self.player))

    def replays(self, server: Server) -> Mapping[int, int]:
        return ledger.first_played(server, self.guest)

    def movers(self, server: Server) -> Collection[int]:
        return self.guest, self.player

    def relinked(self, links: Mapping[int, int]) -> Mapping[int, int]:
        others = {guest: member for guest, member in links.items() if guest != self.guest}
        return {**others, self.guest: self.player} if self.linked else others

    def write(self, server: Server) -> None:
        players.set_link(server, self.guest, self.player if self.linked else None)
        ledger.check_links(server)

    def undoing(self, entry: int) -> Action:
        return replace(self, linked=not self.linked)


def linking(server: Server, guest_name: str, member: Member) -> WithNewcomers:
    guest = players.guest(server, guest_name)
    [player], newcomers = players.tentative_ids(server, [member])
    return WithNewcomers(_link(server, guest, player, member.name), newcomers)


def linking_ids(server: Server, guest: int, player: int) -> Link:
    found = players.load(server, [guest, player], follow_links=False)
    unlinked = players.guest(server, found[guest].name)
    if not found[player].discord_id:
        raise Refusal(msg("That member has been erased since."))
    return _link(server, unlinked, player, found[player].name)


def _link(server: Server, guest: Player, player: int, name: str) -> Link:
    if game := ledger.game_between(server, [guest.id, *players.identities(server, player)]):
        raise Refusal(
            msg(
                "{guest} and {member} both played in game {game}, so they cannot be one player. "
                "If that game is wrong, correct it with /game edit.",
                guest=guest.label,
                member=name,
                game=game,
            )
        )
    return Link(guest.id, player)
