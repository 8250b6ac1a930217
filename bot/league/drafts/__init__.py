"""What a Confirm button or a menu is about, kept so that it works once, and after a restart."""

from bot.league.drafts.queries import expire, expired_in, file_of, revise
from bot.league.drafts.service import discard, keep, peek, take
