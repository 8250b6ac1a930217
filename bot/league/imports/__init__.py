"""Bringing a spreadsheet's games into a ladder."""

from bot.league.imports.actions import Imported
from bot.league.imports.model import Plan, Summary, is_export
from bot.league.imports.service import announce_size, carry_out, plan, readings, still_holds
from bot.league.imports.summary import summarise
from bot.league.imports.uploads import Preview, confirm_upload, preview_upload, revise_upload
