"""furball export and furball check."""

import sys
from argparse import Namespace

from bot.cli.common import counted, open_server, opened
from bot.league import checking, exports, site
from bot.league.exports import Export


def export(args: Namespace) -> None:
    with open_server(args, create=False).reading() as server:
        if args.what == "site":
            sys.stdout.write(site.web_page(server, args.title).decode())
        else:
            exports.export(server, args.ladder, Export(args.what), sys.stdout, args.season)


def check(_: Namespace) -> int:
    checked = list(checking.check(opened(create=False)))
    for ladder, wrong in checked:
        if wrong:
            print(
                f"{ladder}: {counted(wrong, 'stored figure')} at odds with a replay of its games."
            )
    if any(wrong for _, wrong in checked):
        print("Bring back a backup with: furball restore FILE")
        return 1
    print(f"The database is sound, and a replay agrees with {counted(len(checked), 'ladder')}.")
    return 0
