"""A server's ladders, each with ratings of its own."""

from bot.league.ladders.actions import (
    ArchiveLadder,
    ChangeScoring,
    CreateLadder,
    MakeChannelDefault,
    MakeDefault,
    RenameLadder,
)
from bot.league.ladders.model import Ladder, NameOrId
from bot.league.ladders.plans import (
    archiving,
    creating,
    making_default,
    making_default_in,
    renaming,
)
from bot.league.ladders.queries import (
    change,
    every,
    large_servers,
    servers_needing_replay,
    set_progress,
    total_games,
    touch_all,
)
from bot.league.ladders.service import closing, exists, find, find_open, shelved
