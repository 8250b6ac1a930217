"""furball erase."""

from argparse import Namespace
from functools import partial

import bot.league.features  # noqa: F401
from bot.cli.common import confirmed, open_server
from bot.db import files, homes, residue
from bot.errors import OperatorError
from bot.league import privacy


def erase(args: Namespace) -> None:
    access, who = open_server(args, create=False), args.guest or args.member or "everything"
    if not access.is_stored():
        raise OperatorError(f"Nothing is stored for server {args.server}.")
    if confirmed(args, f"Erase {who} from server {args.server}? This cannot be undone."):
        if args.guest is not None:
            access.write(privacy.erase_guest, args.guest)
        elif args.member:
            access.write(privacy.erase_member, args.member)
        else:
            privacy.erase_server(access.path, access.guild, access.now)
        print(f"Erased {who}. Earlier backups keep it until they are deleted.")
        homes.finish(access.path, access.guild, access.now)
        # Rewriting a large file would hold up a running bot's servers, so it picks its own time.
        now = access.now if files.is_in_use(access.path) else None
        if not all([*map(partial(residue.clear, now=now), {access.path, access.home()})]):
            print("The running bot will clear the last bytes from the file within twelve hours.")
