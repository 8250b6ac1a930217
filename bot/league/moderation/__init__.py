"""Previewing, committing, logging and undoing actions."""

from bot.league.moderation.log import entry, of_game, page, tick_off, unsent
from bot.league.moderation.model import (
    Committed,
    Impact,
    LogEntry,
    Move,
    Proposal,
    StoredEntry,
    Undo,
    Unsent,
)
from bot.league.moderation.proposals import confirm, preview, propose
from bot.league.moderation.queries import (
    SYSTEM_CHANNEL,
    UNSENT,
    amend,
    counting_down,
    last_logged,
    next_entry,
    standing,
    stands_after,
    stored,
)
from bot.league.moderation.service import (
    commit,
    cut_ties_to_discord,
    effect_of,
    note_trouble,
    notify,
    record,
    took_effect,
    undoing,
)
