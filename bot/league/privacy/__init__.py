"""What a server stores about one member: handing it over, and erasing it."""

from bot.league.privacy.erasing import (
    ask,
    confirm,
    erase_again_in_export,
    erase_all_again,
    erase_guest,
    erase_member,
    erase_server,
)
from bot.league.privacy.exporting import export
from bot.league.privacy.model import Erased
