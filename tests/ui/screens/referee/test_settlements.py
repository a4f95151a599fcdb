from crowns_desktop.engine import characters
from crowns_desktop.engine.actions import intent
from crowns_desktop.systems.crowns.place.records import Holding, Settlement
from crowns_desktop.systems.crowns.referee.generators.records import Npc, RolledName
from tests.ui.player import settle


def test_a_settlements_services_decide_the_market(player):
    player.controller.act(intent(characters.set_coins, player.me.id, 100))
    player.go_to("Settlements")
    player.press("Add a hamlet")
    (town,) = player.controller.campaign.in_order(Settlement)
    player.go_to("Market")
    player.offer("Not here", "Holy water")
    assert f"{town.name} has no temple" in player.toast
    player.go_to("Settlements")
    player.press_on(town.name, "Temple")
    player.press_on(town.name, "Leave")
    player.go_to("Market")
    assert "not in a settlement" in player.words()
    player.offer("Put the party here")
    player.offer("Buy", "Holy water")
    assert player.me.coins == 70


def test_a_storefront_is_bought_opened_by_hand_and_collected_from(player):
    player.controller.act(intent(characters.set_coins, player.me.id, 100))
    player.go_to("Settlements")
    player.press("Add a hamlet")
    player.press("Buy")
    player.choose("A storefront")
    player.pick("Smithy")
    player.fill("Days to build of Edith’s smithy", "0")
    player.fill("Days to collect of Edith’s smithy", "2")
    player.press_on("Edith’s smithy", "Collect 2d6")
    player.rolled("3 4")
    campaign = player.controller.campaign
    assert (player.me.coins, campaign.in_order(Holding)[0].profit) == (7, 7)
    assert "smith" in campaign.in_order(Settlement)[0].services


def test_a_name_becomes_a_person_who_is_edited_and_deleted(player):
    player.go_to("Settlements")
    player.press("Names")
    player.press("Roll a name")
    name = player.controller.campaign.in_order(RolledName)[0].name
    player.press("Flesh out")
    player.press_on(name, "Hostile")
    player.click(player.named(f"Notes of {name}"))
    player.type("Owes us a favor", enter=False)
    player.controller.finish_typing()
    settle()
    (npc,) = player.controller.campaign.in_order(Npc)
    assert (npc.disposition, npc.notes) == ("hostile", "Owes us a favor")
    player.press_on(name, "•••")
    player.choose("Delete")
    assert "Nobody yet" in player.words()


def test_someone_met_in_a_settlement_lives_there(player):
    player.go_to("Settlements")
    player.press("Add a hamlet")
    player.press("Meet someone")
    campaign = player.controller.campaign
    (npc,) = campaign.in_order(Npc)
    assert npc.settlement == campaign.in_order(Settlement)[0].id and player.box(npc.name)
