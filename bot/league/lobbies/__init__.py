"""Lobbies, from opening to the report."""

from bot.league.lobbies.model import KIND, Lobby, LobbySeat, LobbyState, Terms
from bot.league.lobbies.queries import expired_in, open_in
from bot.league.lobbies.results import begin_ordering, report, team_result
from bot.league.lobbies.seats import (
    choose_squad,
    find_to_join,
    join,
    leave,
    rematch,
    remove,
    unseat,
)
from bot.league.lobbies.service import (
    cancel,
    expire,
    find,
    find_as_host,
    find_in,
    live,
    open_new,
    redraw_open,
    reopen,
    start,
)
