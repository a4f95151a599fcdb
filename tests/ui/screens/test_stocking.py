from crowns_desktop.model.dungeons import Adventure
from crowns_desktop.model.journal import Rumor
from crowns_desktop.systems.crowns.gear import gear
from tests.ui.player import RIGHT


def test_a_hoard_is_rolled_onto_the_ground_and_the_referee_can_see_what_its_magic_is(player):
    player.press("Treasure")
    player.choose("Roll a hoard…")
    player.press("A potion")
    player.rolled(12)
    lying = player.controller.campaign.items_of(None)
    assert sum(item.coins or item.price for item in lying if item.kind != "potion") == 250
    (potion,) = filter(gear.is_unknown, lying)
    before = player.controller.campaign
    player.click(player.tile(potion.name), RIGHT)
    player.choose("What is it really?")
    assert potion.name in player.toast and player.controller.campaign.items == before.items


def test_research_offers_an_adventures_rumors(player):
    def prepare(play):
        play.name = "prepare"
        play.add(Rumor, text="Eels are dear this year.")
        play.add(Rumor, text="Old news.", heard="Day 1")
        play.add(Rumor, text="The king walks.", adventure=play.add(Adventure, name="The barrow").id)

    player.controller.act(prepare)
    player.go_to("Overview")
    player.press("Rest")
    player.pick("Full rest")
    player.press("Rest a week")
    player.pick("Research")
    offered = player.controller.waiting.question.options
    assert [one.hint for one in offered] == ["The king walks.", "Eels are dear this year."]
    player.pick("The barrow")
    while player.controller.waiting:
        player.pick("Nothing more")
    assert [one.heard is not None for one in player.controller.campaign.in_order(Rumor)] == [False, True, True]
    assert "The king walks." in player.controller.campaign.adventurers[0].notes
