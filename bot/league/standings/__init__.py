"""Leaderboards, profiles and head-to-heads."""

from bot.league.standings.boards import board, board_with
from bot.league.standings.honours import Honours, honours_of
from bot.league.standings.model import Board, BoardLine, Career, Placings, Rivalry, is_over
from bot.league.standings.profiles import career, of_player, profile
from bot.league.standings.queries import lines, size
from bot.league.standings.rivalries import NotSummedUp, rivalry, tally_regulars
