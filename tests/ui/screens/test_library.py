import pytest
from PIL import Image

from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.content import library
from crowns_ui.widgets.tile_preview import TilePreview


def cards(player):
    return library.cards(player.controller.campaign)


def click_row(player, name, at=0):
    view = player.named(name)
    player.click(player.at(view, view.visualRect(view.model().index(at))))


def start(player, kind, name):
    player.press("Library")
    player.pick(kind)
    player.type(name)


def test_a_weapon_is_made_bought_and_attacks(player):
    player.click(player.roster("Godric"))
    player.controller.act(intent(characters.set_coins, player.me.id, 50))
    start(player, "Weapon", "Marsh <b>blade")
    player.fill("Damage", "d8")
    player.fill("Price", "45")
    player.press("Market")
    player.offer("Buy", "Marsh")
    player.press("Sheet")
    assert player.me.coins == 5
    player.click(player.badge("Marsh <b>blade"))
    player.rolled(4)
    assert player.controller.waiting.question.dice == (8,)
    player.rolled(2)
    assert any("hits for 2" in line for line in player.log())


def test_the_tile_follows_typing_and_a_mistake_stays_to_be_corrected(player):
    start(player, "Weapon", "Pike")
    player.click(player.named("Damage"))
    player.type("d12", enter=False)
    assert (player.one(TilePreview).face.badge, cards(player)[0].damage) == ("d12", "d6")
    player.type("x")
    assert "not a sum that can be worked out" in player.toast
    assert (player.named("Damage").text(), cards(player)[0].damage) == ("d12x", "d6")


def test_starting_from_a_built_in_card_duplicating_removing_and_undoing(player):
    player.press("Library")
    player.press("Built-in cards")
    player.type("fireball", enter=False)
    click_row(player, "Cards")
    player.press("Duplicate")
    assert [card.name for card in cards(player)] == ["Fireball", "Fireball 2"]
    player.press("Remove")
    assert player.named("Name").text() == "Fireball"
    player.keys("Ctrl+Z")
    assert player.named("Name").text() == "Fireball 2"
    click_row(player, "Cards")
    player.click(player.roster("Godric"))
    player.press("Give to Godric")
    assert player.item("Fireball").place.owner == player.character("Godric").id


@pytest.mark.parametrize("system", ["crowns", "crowns2", "odd"])
def test_cards_are_made_before_anyone_is_in_the_party(newcomer, system):
    newcomer.new_campaign(system)
    start(newcomer, "Armor", "Shell")
    newcomer.press("+ New card")
    newcomer.choose("Weapon")
    newcomer.fill("Name", "Pike")
    assert [(card.name, card.kind) for card in cards(newcomer)] == [("Pike", "weapon"), ("Shell", "armor")]


def test_text_being_typed_stays_with_its_card(player):
    start(player, "Item", "Key")
    player.press("Duplicate")
    player.click(player.named("Text"))
    player.type("Opens the crypt", enter=False)
    click_row(player, "Cards")
    assert [card.text for card in cards(player)] == ["", "Opens the crypt"]
    assert player.named("Name").text() == "Key"


def test_a_card_and_a_tile_take_a_drawing_or_a_picture(player, tmp_path):
    Image.new("RGB", (40, 30), "red").save(path := tmp_path / "key.png")
    start(player, "Item", "Key")
    player.press("Picture")
    player.type("padl", enter=False)
    click_row(player, "Drawings")
    assert cards(player)[0].art == "padlock"
    player.press("Picture")
    player.will_choose_file(path)
    player.press("A picture of your own")
    assert player.one(TilePreview).face.picture.startswith(b"\xff\xd8")
    player.press("Give to")
    player.press("Sheet")
    assert player.item("Key").picture == cards(player)[0].picture
    player.controller.editor_wanted.emit(player.item("Key").id)
    player.press("Picture")
    player.type("whistle")
    assert (player.item("Key").art, player.item("Key").picture) == ("whistle", None)
    player.press("Picture")
    player.will_choose_file(path)
    player.press("A picture of your own")
    assert player.item("Key").picture == cards(player)[0].picture
