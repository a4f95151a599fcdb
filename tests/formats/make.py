"""Makes the sample files of a new format: `python -m tests.formats.make`. Those of a released one are never remade."""

import io
import json
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

from PIL import Image

from crowns_desktop import pictures
from crowns_desktop.engine import characters, journal_edits, record_edits
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import chart_edits, house_rule_edits, library
from crowns_desktop.engine.inventory import moves, tiles
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.readers import sources
from crowns_desktop.exchange.writers import campaign_json
from crowns_desktop.model.dungeons import Adventure, Box, Dungeon, Hoard, Level, Obstacle, Passage, Room, Wanderer
from crowns_desktop.model.item import Item, Place
from crowns_desktop.model.journal import Handout, Note
from crowns_desktop.model.maps import Caption
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.storage.database.file_format import FORMAT
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.character import advancement
from crowns_desktop.systems.crowns.referee.encounter import infection, rounds
from crowns_desktop.systems.crowns.referee.encounter.records import Infection
from crowns_desktop.systems.crowns.trade import money
from crowns_desktop.systems.registry import SYSTEMS


def picture(colour):
    Image.new("RGB", (8, 8), colour).save(content := io.BytesIO(), "PNG")
    return pictures.read_tile_picture(io.BytesIO(content.getvalue()), "it")


def begin(play):
    """The starting state has only a line in the log, so that undo takes every record away."""
    play.name = "begin"
    play.log("The campaign begins")


def add_a_dungeon(play):
    dungeon = play.add(Dungeon, name="The well", adventure=play.add(Adventure, name="Bad water").id)
    level = play.add(Level, dungeon=dungeon.id, picture=play.keep_image(picture("grey")))
    room = play.add(Room, level=level.id, number=1, box=Box(x=-1, y=0, width=3, height=3), water=((0, 1),))
    way_in = play.add(Passage, start=room.id, outside=True, squares=((2, 1),), stairs="up")
    play.add(Obstacle, name="Grate", sort="portcullis", passage=way_in.id, square=(2, 1))
    hoard = play.add(Hoard, room=room.id, kept="hidden")
    play.add(Wanderer, dungeon=dungeon.id, text="Eels", omen="Ripples")
    play.put(Item(id=play.new_id(), name="Tin cup", place=Place(zone=hoard.zone)))


def in_any_system(play):
    first, second, third = (one.id for one in play.campaign.adventurers[:3])
    characters.set_portrait(play, first, picture("brown"))
    characters.set_notes(play, first, "Þóra’s debt: 50 <b>crowns</b>.\n李")
    characters.set_status(play, third, "retired")
    own = [replace(kind.blank, name=f"Our own {kind.label.lower()}") for kind in play.system.content.card_kinds()]
    shelved = library.shelve(play, [replace(own[0], picture=play.keep_image(picture("teal"))), *own[1:]])
    yield from play.system.add_card(play, shelved[0], second)
    journal_edits.add_note(play, date(2026, 12, 25))
    record_edits.set_field(play, Note, play.cursor, "text", "We went in.")
    journal_edits.add_rumor(play)
    play.add(Handout, name="A letter", text="Come alone.", picture=play.keep_image(picture("tan")))
    add_a_dungeon(play)
    rule = next(
        rule for rule in play.system.content.house_rules().values() if not rule.choices and rule.default < rule.most
    )
    house_rule_edits.set_house_rule(play, rule.key, rule.default + 1)
    for key in play.system.content.charts():
        with suppress(Refusal):
            chart_edits.add_row(play, key)
    play.name = "fill in the rest"


def in_crowns(play):
    who = play.campaign.adventurers[1].id
    yield from advancement.learn(play, who, "scout", free=True)
    for entry in ("sack", "chalk", "whistle"):
        yield from tiles.add(play, card(entry), who)
    held = {item.entry: item for item in play.campaign.items.values()}
    moves.drop(play, held["sack"].id)
    moves.move(play, held["chalk"].id, replace(held["chalk"].place, owner=held["sack"].id, zone="contents", x=0, y=0))
    money.store(play, held["whistle"].id)
    infection.switch(play, True)
    play.add(Infection, character=who, days=4)
    play.add(Caption, name="The Downs", x=20, y=10)
    yield from rounds.begin(play)
    play.name = "use what only Crowns has"


def take_actions(session, count):
    """Play a little, so that the system's own state is stored too."""
    for _ in range(count):
        who = session.chance.choice(session.campaign.party())
        actions = (
            *session.system.views.actions(session.campaign, who),
            *session.system.party.clock(session.campaign)[1][:1],
        )
        with suppress(Refusal):
            session.do(session.chance.choice(actions).rule)


def merge_an_edited_export(session):
    who = session.campaign.adventurers[1].id
    document = json.loads(b"".join(campaign_json.of_character(session.campaign, who, session.file.image)))
    document["characters"][0]["xp"] += 10
    session.do(Import(sources.begin_file(io.BytesIO(json.dumps(document).encode()))(session.system)))


def main():
    (folder := Path(__file__).with_name(str(FORMAT))).mkdir()
    for system in SYSTEMS:
        with Session.create(
            folder / f"{system}.crowns", system, Random(1), f"Format {FORMAT}", start=[begin]
        ) as session:
            for rule in (*session.system.creation.sample, in_any_system):
                session.do(rule)
            session.do(
                intent(characters.set_notes, session.campaign.adventurers[1].id, "Typed, undone and left behind")
            )
            session.undo()
            if system == "crowns":
                session.do(in_crowns)
            else:
                take_actions(session, 12)
            merge_an_edited_export(session)
            session.do(intent(characters.rename_campaign, "Undone"))
            session.undo()
            exported = b"".join(campaign_json.whole(session.campaign, session.file.log(), session.file.image)).decode()
        (folder / f"{system}.json").write_text(exported, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
