"""The ledger: each ladder's ordered entries, and the standings that are derived from them."""

from bot.league.ledger.actions import Addition, Rewrite, SetUndone
from bot.league.ledger.model import (
    AHEAD,
    BOOKMARK_EVERY,
    FOREVER,
    PLAYED_AT,
    UNSTORED,
    Entry,
    Finish,
    NewGame,
    Season,
    as_entry,
)
from bot.league.ledger.queries import (
    check_kinds,
    entries,
    finish_of,
    first_played,
    free_moment,
    game_between,
    game_entry,
    index_games,
    ladder_of,
    last_scoring,
    next_moment,
    next_number,
    scoring_runs,
    set_finish,
    set_ladder,
    set_scoring,
    set_void,
    turning_points,
)
from bot.league.ledger.rerun import Priors, Rerun, rewritten, standings_changed
from bot.league.ledger.seasons import record_start, season, seasons, seasons_of
from bot.league.ledger.service import (
    add_game,
    check_links,
    disagreements,
    ratings,
    relist,
    replay_marked,
    standings_now,
)
from bot.league.ledger.standing_queries import has_standings, rows, table, unlist
