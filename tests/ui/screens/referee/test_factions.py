"""The Factions screen, by real clicks."""

from crowns_desktop.systems.crowns.referee.factions import turn_order
from crowns_desktop.systems.crowns.referee.factions.records import Faction, Goal


def test_a_faction_turn_survives_a_restart_half_way(player):
    player.go_to("Factions")
    player.press("+ Add a faction")
    player.press("+ Add a faction")
    player.press("Begin a faction turn")
    player.rolled("6 1")
    player.press("Scheme")
    player.rolled(5)
    player.pick("Let it stand")
    player.relaunch()
    player.go_to("Factions")
    player.press("Gain resources")
    player.rolled(2)
    player.pick("Let it stand")
    assert player.controller.campaign.in_order(Faction)[0].resources == 3
    player.press("Spend")
    player.choose("3 on Earn")
    assert player.controller.campaign.in_order(Goal)[0].marked == 3
    player.press("Done")
    assert player.box("The Order of the Lantern:").box.badge == "Turn 1"
    player.press("Play the rest")
    player.rolled(50)
    assert turn_order.current(player.controller.campaign) is None
    player.keys("Ctrl+Z")
    assert turn_order.acting(player.controller.campaign)[0].name == "The Order of the Lantern"


def test_the_players_help_a_faction_and_it_gains_a_tag(player):
    player.go_to("Factions")
    player.press("+ Add a faction")
    player.press("Players help")
    player.pick("Mark 2")
    player.press("Tags")
    player.choose("Militant")
    assert player.controller.campaign.in_order(Goal)[0].marked == 2
    assert player.controller.campaign.in_order(Faction)[0].tags == ("Militant", "Piratical")
