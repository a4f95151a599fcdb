"""`crowns print`, with a flag for each option that a print job declares."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random

from crowns_desktop.commands.naming import characters_named, dungeons_named, plain, room_named
from crowns_desktop.diagnosis import blaming_damage
from crowns_desktop.engine.content import library
from crowns_desktop.files import write_output
from crowns_desktop.model.item import Card
from crowns_desktop.model.numbers import read_number
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.printing.job import IMAGE_KINDS, OPTIONS, WHATS, PrintJob, What, usual_paper
from crowns_desktop.printing.options import MOST_COPIES, Choice, Group, Option, Setting, Several, Switch
from crowns_desktop.session import Session

_NOBODYS = ("library", "referee", "dungeons")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    parser.add_argument(
        "--images",
        type=str.lower,
        choices=IMAGE_KINDS,
        help="instead of a PDF, an image of each card and page, in the folder that -o names",
    )
    parser.add_argument(
        "--what",
        type=str.lower,
        choices=WHATS,
        help="library: every kind of card; referee: the party, monsters, factions, maps and so on; "
        "dungeons: maps, keys, trackers, foes and treasure",
    )
    parser.add_argument("--character", metavar="NAME", help="only this character and their followers")
    parser.add_argument("--dungeon", metavar="NAME", help="only this dungeon")
    parser.add_argument(
        "--room",
        action="append",
        default=[],
        metavar="ROOM",
        help="only this room, by number or name, at one inch to five feet; repeat it for others",
    )
    parser.add_argument(
        "--card",
        action="append",
        default=[],
        metavar="NAME[=N]",
        help="add N of this library or catalog card; repeat it for others",
    )
    for name, option in OPTIONS.items():
        hint = option.hint[0].lower() + option.hint[1:].replace("%", "%%")
        if isinstance(option, Switch):
            parser.add_argument(_flag(name), action=argparse.BooleanOptionalAction, help=hint)
        elif isinstance(option, Choice):
            parser.add_argument(_flag(name), type=str.lower, choices=list(option.choices), help=hint)
        elif isinstance(option, Several):
            hint = f"{hint}: all, or some of {', '.join(option.choices)}"
            parser.add_argument(_flag(name), type=partial(_read, option), metavar="A,B", help=hint)
        else:
            parser.add_argument(_flag(name), type=partial(_read, option), metavar="N", help=hint)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed rolls the same kit")
    parser.set_defaults(command=_print)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _read(option: Option, text: str) -> Setting:
    try:
        return option.read(text)
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(f"not “{text}”. {refusal}") from refusal


def _print(arguments: argparse.Namespace) -> None:
    from crowns_desktop.printing.document import render  # reportlab is slow to load
    from crowns_desktop.printing.images.files import write_images

    if (suffix := arguments.output.suffix.lower()[1:]) in IMAGE_KINDS and not arguments.images:
        raise Refusal(f"Each card and page is an image of its own. Use --images {suffix}, and give -o a folder.")
    given = {name: setting for name in OPTIONS if (setting := getattr(arguments, name)) is not None}
    if arguments.room and given.setdefault("dungeon_view", "room") != "room":
        raise Refusal(f"--room does not go with --dungeon-view {given['dungeon_view']}.")
    if given.get("dungeon_view") == "room" and not arguments.room:
        raise Refusal("Say which room with --room.")
    of_dungeons = arguments.dungeon is not None or any(OPTIONS[name].group is Group.DUNGEON for name in given)
    what: What = arguments.what or ("dungeons" if of_dungeons else "all")
    if of_dungeons and what != "dungeons":
        raise Refusal(f"--what {what} prints no dungeon. Leave it out, or use --what dungeons.")
    for name, setting in list(given.items()):
        needed = OPTIONS[name].only_with
        if needed and setting != getattr(PrintJob(), name) and given.setdefault(*needed) != needed[1]:
            raise Refusal(f"{_flag(name)} does not go with {_flag(needed[0])} {given[needed[0]]}.")
    if arguments.kit and (arguments.character is not None or what in _NOBODYS):
        raise Refusal("--kit rolls adventurers of its own. Leave out --character and --what.")
    seed = Random(arguments.seed).getrandbits(32) if arguments.kit else 0
    with Session.read(arguments.file) as session, blaming_damage(session):
        if what in _NOBODYS and arguments.character is not None:
            raise Refusal(f"--what {what} belongs to no character. Leave out --character.")
        chosen = None if arguments.character is None else characters_named(session.campaign, arguments.character)
        cards = [card for group in library.catalog(session.system, session.campaign).values() for card in group]
        picked = tuple(_picked(cards, text) for text in arguments.card)
        dungeons = None if arguments.dungeon is None else dungeons_named(session.campaign, arguments.dungeon)
        rooms = tuple(room_named(session.campaign, dungeons, name) for name in arguments.room)
        job = PrintJob(what, usual_paper(), chosen, picked, dungeons, rooms, kit_seed=seed).with_settings(given)
        printed = render(session.campaign, session.system, job, session.file.image)
    if arguments.images:
        write_images(arguments.output, printed.pieces, arguments.images, job.colour)
    else:
        write_output(arguments.output, printed.pdf)
    for warning in printed.warnings:
        print(f"crowns: warning: {warning}", file=sys.stderr)


def _picked(cards: Sequence[Card], text: str) -> tuple[Card, int]:
    """The library's card comes before the catalog's of the same name, and a whole name before a name and a count."""
    named = {plain(card.name): card for card in reversed(cards)}
    name, sign, count = text.rpartition("=")
    if plain(text) in named or not sign:
        name, count = text, "1"
    if plain(name) not in named:
        raise Refusal(f"No card is called “{name.strip()}”. crowns catalog lists them.")
    if (copies := read_number(count, 0)) not in range(1, MOST_COPIES + 1):
        raise Refusal(f"--card takes from 1 to {MOST_COPIES} copies of “{name}”.")
    return named[plain(name)], copies
