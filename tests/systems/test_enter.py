"""Enter never spends or destroys anything when a free choice exists, whatever the system and the question."""

from contextlib import suppress
from random import Random

import pytest

from crowns_desktop.engine.actions import intent
from crowns_desktop.engine.procedure import Procedure
from crowns_desktop.engine.questions import OK, Adjust, Option, Question
from crowns_desktop.model.item import COINS, CONDITION
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.systems.registry import SYSTEMS
from crowns_desktop.views.screens import PageScreen, StoreScreen
from tests.helpers import adjustment, ways_to_answer

FREE, DEAR = Option("free", "Free"), Option("dear", "Dear", costs=True)
LIKED, LIKED_AND_DEAR = Option("liked", "Liked", suggested=True), Option("both", "Both", suggested=True, costs=True)


@pytest.mark.parametrize(
    ("options", "default"),
    [
        ((DEAR, FREE), FREE),
        ((FREE, LIKED), LIKED),
        ((LIKED_AND_DEAR, LIKED), LIKED),
        ((FREE, LIKED_AND_DEAR), None),
        ((DEAR,), None),
    ],
)
def test_enter_takes_the_first_sensible_option_that_is_free(options, default):
    assert Question("Which?", options=options).default == default


def wealth(campaign):
    """Everything that can be spent or lost, as numbers that then fall."""
    owned = {"fund": campaign.settings.extras.get("fund", 0)}
    for who in campaign.characters.values():
        kept = who.extras
        owned[who.id, "alive"] = who.status == "active"
        owned[who.id, "coins"] = who.coins + kept.get("banked", 0)
        owned[who.id, "xp"] = -kept.get("spent_xp", 0)
        owned[who.id, "rerolls"] = kept.get("revel_rerolls", 0) + kept.get("spree_rerolls", 0)
        owned[who.id, "rations"] = -who.tracks["rations"].value if "rations" in who.tracks else 0
        for item in campaign.within(who.id):
            if item.kind not in (CONDITION, COINS):
                owned[item.id] = 1 + item.clear
    return owned


def losses(waiting, answer):
    """What `answer` costs before anything else is asked. None if it is refused, or lets time pass."""
    before, system = waiting.play.campaign, waiting.play.system
    try:
        after = waiting.answered(answer).run(waiting.start, system).play.campaign
    except Refusal:
        return None
    now = wealth(after)
    lost = {key for key, amount in wealth(before).items() if now.get(key, 0) < amount}
    return lost if system.date(after) == system.date(before) else None


class Waiting:
    """A `Progress` that knows the campaign that it started from."""

    def __init__(self, procedure, start, system):
        progress = procedure.run(start, system)
        self.start, self.play, self.question, self.answered = start, progress.play, progress.question, progress.answered


def check(waiting, untouched):
    """Returns whether Enter passed over a first option that would have cost something."""
    question = waiting.question
    if question.default and not (question.confirm or question.dice or question.prompt):
        if losses(waiting, question.default.key):
            assert all(losses(waiting, option.key) != set() for option in question.options), question
        return question.default != question.options[0] and bool(losses(waiting, question.options[0].key))
    # A day's meal has no free alternative: going without brings Starving.
    if untouched and question.confirm and not question.title.startswith("Day ") and losses(waiting, OK):
        for toggle in (one for one in question.controls if one.kind == "toggle" and one.value):
            without = Waiting(waiting.answered(Adjust(toggle.key, 0)), waiting.start, waiting.play.system)
            assert not (without.question.confirm and losses(without, OK) == set()), question
    return False


def on_offer(campaign, system, chance):
    who = chance.choice(campaign.party())
    sheet = system.views.sheet(campaign, who)
    cards = [card for group in system.content.catalog(campaign).values() for card in group if card.kind == CONDITION]
    stores = system.screens_of(StoreScreen) if chance.random() < 0.3 else ()
    stalls = [stall for shop in stores for stall in shop.store(campaign, who).stalls]
    groups = [
        [*system.views.actions(campaign, who), *system.party.clock(campaign)[1]],
        sheet.health.actions,
        [action for stat in sheet.stats for action in stat.actions],
        [action for item in campaign.within(who.id) for action in system.views.item_actions(campaign, item)],
        [action for stall in stalls and [chance.choice(stalls)] for ware in stall.wares for action in ware.actions],
    ]
    rules = [[action.rule for action in group] for group in groups]
    rules.append([intent(system.add_card, card, who.id) for card in cards if chance.random() < 0.1])
    if (screens := system.screens_of(PageScreen)) and chance.random() < 0.5:
        screen = chance.choice(screens)
        tab = chance.choice(list(screen.page(campaign, "").tabs) or [""])
        rules.append(list(screen.page(campaign, tab).rules()))
    return chance.choice(chance.choice([group for group in rules if group]))


def rich_party(path, name):
    with Session.create(path, name, Random(2), sample=name == "crowns") as session:
        session.do(session.system.creation.roll_adventurer)

        def enrich(play):
            play.name = "set up"
            for who in play.campaign.active_adventurers() if name == "crowns" else ():
                play.put(replace(who, xp=3000, extras={**who.extras, "banked": 3000, "spree_rerolls": 2}))

        session.do(enrich)
        return session.campaign, session.system


@pytest.mark.parametrize("name", SYSTEMS)
def test_in_random_play_enter_spends_nothing_that_another_answer_spares(tmp_path, name):
    (first, system), chance, asked, spared = rich_party(tmp_path / "Any.crowns", name), Random(5), 0, set()
    for count in range(300):
        if count % 15 == 0:
            campaign = first
        if not campaign.party():
            continue
        try:
            waiting, untouched = Waiting(Procedure(on_offer(campaign, system, chance), count), campaign, system), True
            for _ in range(25):
                if (question := waiting.question) is None:
                    campaign = waiting.play.campaign
                    break
                asked += 1
                if check(waiting, untouched):
                    spared.add(question.title)
                answers = ways_to_answer(question, chance)
                untouched = bool(answers) and not (question.controls and chance.random() < 0.2)
                answer = chance.choice(answers) if untouched else adjustment(question, chance)
                waiting = Waiting(waiting.answered(answer), campaign, system)
        except Refusal:
            continue
    assert asked > 100
    assert name != "crowns" or len(spared) > 5


@pytest.mark.parametrize("name", SYSTEMS)
def test_enter_through_each_offer_with_the_highest_dice_spends_nothing_that_it_could_spare(tmp_path, name):
    (campaign, system), asked = rich_party(tmp_path / "Any.crowns", name), 0
    for who in campaign.party():
        on_tiles = (action for item in campaign.within(who.id) for action in system.views.item_actions(campaign, item))
        for action in (*system.views.actions(campaign, who), *on_tiles):
            with suppress(Refusal):
                waiting = Waiting(Procedure(action.rule), campaign, system)
                while (question := waiting.question) and (question.confirm or question.dice or question.default):
                    asked += 1
                    check(waiting, untouched=True)
                    answer = OK if question.confirm else question.dice or question.default.key
                    waiting = Waiting(waiting.answered(answer), campaign, system)
    assert asked
