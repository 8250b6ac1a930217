"""The `furball` command. Each subcommand imports only what it needs, so that `br` starts fast."""

import argparse
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from bot.errors import OperatorError, Refusal
from bot.rules.battle.modes import Mode, Rules
from bot.sheets.sheet import ROLES


def main(argv: Sequence[str] | None = None) -> int:
    args = parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
        if (
            args.run == "reading.export"
        ):  # as a file is written: buffered, and with its own line ends
            sys.stdout.reconfigure(newline="", write_through=False, line_buffering=False)
    module, function = args.run.split(".")
    if module != "serve":  # these make many small objects and no cycles, and then end
        gc.disable()
        logging.getLogger("bot").addHandler(logging.NullHandler())  # or errors are printed twice
    try:
        status: int | None = getattr(import_module(f"bot.cli.{module}"), function)(args)
        sys.stdout.flush()
    except BrokenPipeError:  # as with `furball export ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (Refusal, OperatorError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except (KeyboardInterrupt, EOFError):
        print("\nStopped.", file=sys.stderr)
        return 130
    finally:
        gc.freeze()  # or exiting would search all of it for garbage
        gc.enable()
    return status or 0


def _discord_id(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and 0 < int(text) < 2**63):
        raise argparse.ArgumentTypeError(
            "with Discord's Developer Mode on, right-click and Copy ID"
        )
    return int(text)


def _add_vehicles(vehicles: argparse.ArgumentParser) -> None:
    actions = vehicles.add_subparsers(title="actions", metavar="ACTION", required=True)
    actions.add_parser("update", help="fetch it").set_defaults(run="vehicles.update")
    changes = actions.add_parser("changes", help="a year's BR changes, the latest first")
    changes.set_defaults(run="vehicles.changes")
    changes.add_argument("--nation", default="")
    listing = actions.add_parser("list", help="what a nation has at and just under a BR")
    listing.set_defaults(run="vehicles.listing")
    listing.add_argument("nation", metavar="NATION")
    listing.add_argument("br", metavar="BR")
    listing.add_argument("--class", dest="role", metavar="CLASS", help="such as SPAA")
    for each in (changes, listing):
        each.add_argument("--mode", choices=[mode.value for mode in Mode], type=str.lower)
        each.add_argument("--json", action="store_true", help="answer in JSON")


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="furball",
        description="A Discord bot for War Thunder battle ratings and free-for-all leaderboards. "
        "Without a command, it runs the bot.",
    )
    root.set_defaults(run="serve.bot")
    commands = root.add_subparsers(title="commands", metavar="COMMAND")

    def command(name: str, run: str, about: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=about, description=about)
        made.set_defaults(run=run)
        return made

    demo = command("demo", "serve.demo", "try the bot in a browser, with no token")
    demo.add_argument("--port", type=int, help="by default, any free one")

    br = command("br", "battle.br", "work out a lineup's battle rating")
    modes = [mode.value for mode in Mode]
    br.add_argument("mode", choices=modes, type=str.lower, metavar="MODE", help=", ".join(modes))
    br.add_argument("lineup", nargs="+", metavar="LINEUP", help="BRs or vehicle names")
    br.add_argument("--rules", choices=[rules.value for rules in Rules])
    br.add_argument("--allowed", help="Simulator: the lobby's BR ranges or vehicles")
    br.add_argument("--required", help="Simulator: what the lobby requires")
    br.add_argument("--json", action="store_true", help="answer in JSON")

    _add_vehicles(command("vehicles", "", "fetch the vehicle list, or look into it"))

    load = command("import", "importing.import_file", "import a spreadsheet, or a whole server")
    export = command("export", "reading.export", "write a server's data to standard output")
    for each in (load, export):
        each.add_argument("--server", required=True, type=_discord_id, metavar="ID")
        each.add_argument("--ladder", metavar="NAME")
    export.add_argument("--season", metavar="NAME", help="only this season")
    export.add_argument("--title", default="", help="of the site")
    export.add_argument("what", choices=["standings", "games", "all", "site"])
    load.add_argument("file", type=Path, metavar="FILE", help="CSV, TSV, xlsx, or an export of all")
    load.add_argument("--yes", action="store_true", help="do not ask for confirmation")
    load.add_argument(
        "--scoring", choices=["standard", "classic", "placement"], help="of a new ladder"
    )
    load.add_argument("--dates", choices=["day-first", "month-first", "year-first"], default="")
    load.add_argument("--undated", choices=["last", "first"], default="last")
    for role in ROLES:
        about = f"the {role.replace('_', ' ')} column, if its header is unusual"
        load.add_argument(f"--{role.replace('_', '-')}", metavar="HEADER", help=about)
    load.add_argument("--ignore", default="", metavar="HEADERS", help="columns to leave out")
    load.add_argument("--lowest-wins", action="store_true", help="the lowest score wins")
    load.add_argument("--reading", default="", metavar="CODE", help="one that a question offered")
    load.add_argument(
        "--skip", action="append", default=[], type=int, metavar="N", help="leave out column N"
    )
    load.add_argument("--count-now", action="store_true", help="put the games after all others")
    load.add_argument("--tab", default="", help="the workbook's tab")
    load.add_argument("--encoding", default="", help="such as cp1250, if accents come out wrong")
    load.add_argument(
        "--separate", action="store_true", help="not a changed copy of an earlier import"
    )

    erase = command("erase", "erasing.erase", "erase a member, a guest or a whole server")
    erase.add_argument("--server", required=True, type=_discord_id, metavar="ID")
    erase.add_argument("--yes", action="store_true", help="do not ask for confirmation")
    what = erase.add_mutually_exclusive_group(required=True)
    what.add_argument("--member", type=_discord_id, metavar="ID")
    what.add_argument("--guest", metavar="NAME")
    what.add_argument("--everything", action="store_true")

    command("backup", "backups.backup", "back the database up now")
    restore = command("restore", "backups.restore", "put a backup in the database's place")
    restore.add_argument("file", type=Path, metavar="FILE")
    command("check", "reading.check", "check the database, and replay every ladder")
    return root
