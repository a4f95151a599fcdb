import json
from contextlib import suppress
from random import Random

import pytest

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import chart_edits, house_rule_edits, library
from crowns_desktop.engine.inventory import moves
from crowns_desktop.engine.table_habits import set_dice_mode
from crowns_desktop.exchange.merge.importing import Import
from crowns_desktop.exchange.readers import sources
from crowns_desktop.model.item import Place
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.systems.registry import SYSTEMS
from tests.exchange.trade import SAMPLES, jpeg, whole


def play_a_while(path, system_id, seed):
    """A party with pictures, homebrew and changed rules, after some of whatever is offered. Gives one's name."""
    chance = Random(seed)
    with Session.create(path, system_id, chance) as session:
        system = session.system

        def picture(play):
            play.name = "set up"
            play.put(replace(library.cards(play.campaign)[0], picture=play.keep_image(jpeg("blue"))))

        session.do(Import(sources.read(SAMPLES / "item-card-studio.json", system)))
        session.do(picture)
        for _ in range(3):
            session.do(system.creation.roll_adventurer)
        first = session.campaign.adventurers[0].id
        session.do(intent(characters.rename, first, "Þóra"))
        session.do(intent(characters.set_portrait, first, jpeg()))
        session.do(intent(set_dice_mode, "app"))
        for key in system.content.charts():
            with suppress(Refusal):
                session.do(intent(chart_edits.add_row, key))
        for _ in range(60):
            campaign = session.campaign
            who, tile = (
                chance.choice(campaign.party() or campaign.adventurers),
                chance.choice([*campaign.items.values()]),
            )
            card = chance.choice(chance.choice([*library.catalog(system, campaign).values()]))
            rule = chance.choice([*system.content.house_rules().values()])
            actions = (
                *system.views.actions(campaign, who),
                *system.views.item_actions(campaign, tile),
                *system.party.clock(campaign)[1],
            )
            rules = [
                *[intent(system.add_card, card, who.id)] * 2,
                *(action.rule for action in chance.sample(actions, min(3, len(actions)))),
                intent(moves.drop, tile.id),
                intent(characters.set_coins, who.id, chance.randrange(400)),
                intent(house_rule_edits.set_house_rule, rule.key, rule.default + 1),
            ]
            with suppress(Refusal):
                session.do(chance.choice(rules))
    return "Þóra"


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("system", SYSTEMS)
def test_export_import_and_export_again_gives_the_same_bytes(trader, system, seed):
    name = play_a_while(trader.folder / "played.crowns", system, seed)
    for count, part in enumerate(((), ("--library",), ("--character", name))):
        trader.output("export", "played.crowns", "-o", "out.json", *part)
        first = (trader.folder / "out.json").read_bytes()
        assert json.loads(first)["images"]
        for _ in range(2):
            trader.output("import", f"{count}.crowns", "out.json")
            assert trader.output("export", f"{count}.crowns", *part).encode() == first


def test_the_vault_and_the_tiles_in_a_cache_come_back(trader, game):
    edith = game.adventurer()
    cache, chalk = game.give(edith, "lockable-cache"), game.give(edith, "chalk")
    game.put(replace(game.item(cache), place=Place(zone="bank", x=4)))
    game.put(replace(game.item(chalk), place=Place(owner=cache, zone="contents", x=2, y=1)))
    (trader.folder / "a.json").write_text(json.dumps(document := whole(game)))
    trader.output("import", "a.crowns", "a.json")
    assert json.loads(trader.output("export", "a.crowns")) == document
    assert document["stored"][0]["contents"][0]["name"] == "Chalk"


def test_the_library_goes_out_as_csv_by_its_name_and_the_catalog_lists_it(trader):
    assert trader.output("import", "a.crowns", SAMPLES / "items.csv").endswith("Smoke Pot\n4 added.\n")
    trader.output("export", "a.crowns", "--library", "-o", "out.CSV")
    assert (trader.folder / "out.CSV").read_bytes().startswith(b"\xef\xbb\xbfname,kind,")
    trader.output("import", "b.crowns", "out.CSV")
    assert trader.output("catalog", "b.crowns") == trader.output("catalog", "a.crowns") != trader.output("catalog")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("import new.crowns gone.csv", "Could not import gone.csv: No such file"),
        ("import new.crowns bad.csv", "Could not import bad.csv: Line 2: "),
        ("import new.crowns bad.json", "Could not import bad.json: Character 1, “Edith”: "),
        ("import a.crowns bad.json", "Could not import bad.json: Character 1, “Edith”: "),
        ("import new.crowns a.crowns", "It is a campaign"),
        ("import bad.csv a.crowns", "It is a campaign or another database"),
        ("export a.crowns -o out.csv", "Only the library can be CSV"),
        ("export a.crowns --character Nemo", "Nobody is called"),
        ("export a.crowns --character Nemo --library", "not allowed with"),
    ],
)
def test_a_refusal_is_one_line_and_leaves_no_file(trader, words, cause):
    trader.output("new", "a.crowns")
    (trader.folder / "bad.csv").write_text("name,slots\nHat,many\n")
    (trader.folder / "bad.json").write_text('{"format": 1, "system": "crowns", "characters": [{"name": "Edith"}]}')
    before = {path: path.read_bytes() for path in trader.folder.iterdir()}
    code, output, errors = trader(*words.split())
    assert (code, output, errors.count("\n")) == (1, "", 1) and cause in errors
    assert {path: path.read_bytes() for path in trader.folder.iterdir()} == before
