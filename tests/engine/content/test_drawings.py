import pytest

import crowns_resources
from crowns_desktop.engine.content import drawings, library
from crowns_desktop.systems.registry import SYSTEMS, system_named


@pytest.mark.parametrize(
    ("name", "kind", "art"),
    [
        ("Humming key", "gear", "key"),
        ("KEYS (3)", "gear", "key"),
        ("Key to the tower", "gear", "key"),
        ("Letter from the bank", "gear", "letter"),
        ("Ring of +1 WIL", "gear", "ring"),
        ("Bone mask", "gear", "mask"),
        ("Bunch of dried herbs", "gear", "herb"),
        ("Jade statuette", "treasure", "idol"),
        ("Old portrait", "gear", "painting"),
        ("Bone cleaver", "weapon", "light-weapon"),
        ("Leather armour", "armor", "leather-armor"),
        ("Something nameless", "gear", "bundle"),
        ("?!", "gear", "bundle"),
    ],
)
def test_a_name_finds_its_drawing(name, kind, art):
    assert drawings.best_for(name, kind, 1) == art


def test_every_other_word_leads_to_one_drawing_that_exists():
    also = crowns_resources.table("common", "drawings")["also"]
    assert [(word, art) for art, words in also.items() for word in words if drawings.named(word) != art] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_all_the_loot_is_in_each_catalog_once(system):
    names = [card.name.lower() for group in library.catalog(system_named(system), None).values() for card in group]
    assert {names.count(art) for art in drawings.loot()} == {1}
    assert set(drawings.loot()) <= drawings.for_tiles()
