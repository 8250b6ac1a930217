"""Games that are in the ledger: looking at them, and correcting them."""

from bot.league.games.actions import Backdated, EditGame, GameCorrection, RestoreGame, VoidGame
from bot.league.games.model import Game, GameSeat, History
from bot.league.games.moving import MoveGame, moving
from bot.league.games.plans import editing, voiding
from bot.league.games.service import (
    all_of,
    as_it_stands,
    counts_as,
    find,
    history,
    latest,
    recent_twin,
    standings_now,
    with_changes,
)
