"""Wandering monsters and omens: every third turn in a dungeon, and at sunrise and sunset in the wilds."""

from crowns_desktop.engine import questions
from crowns_desktop.engine.dungeons import tabs
from crowns_desktop.engine.exploring import place, wanderers
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import REFEREE, Asking, Option, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.dungeons import Obstacle, Wanderer
from crowns_desktop.systems.crowns.combat.records import Encounter
from crowns_desktop.systems.crowns.house_rules import ruled
from crowns_desktop.systems.crowns.place.records import PendingEncounter
from crowns_desktop.systems.crowns.place.whereabouts import is_reckless, journey, mode, set_journey
from crowns_desktop.systems.crowns.referee.encounter import meeting, preparing
from crowns_desktop.systems.crowns.referee.journey import areas
from crowns_desktop.systems.crowns.state import campaign_state
from crowns_desktop.systems.crowns.time import weather
from crowns_desktop.systems.crowns.time.happenings import Outcome
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, HOUR

HALF_DAY = DAY // 2
CAREFUL_TURNS = 3


def turns_to_next(campaign: Campaign) -> int:
    """Until something is rolled or springs. In a settlement nothing ever does."""
    known, now = journey(campaign), campaign_state(campaign).turn
    if mode(campaign) == "dungeon":
        return max(1, (ruled(campaign, "reckless turns") if is_reckless(campaign) else CAREFUL_TURNS) - known.unchecked)
    if mode(campaign) == "wilderness":
        return min([HALF_DAY - now % HALF_DAY, *(one.at - now for one in known.lurking if one.at > now)])
    return DAY


def look_ahead(play: Play) -> Asking[None]:
    """In the wilds, roll whatever is not yet known: the day's weather, and the encounters until the sun next turns."""
    if mode(play.campaign) != "wilderness":
        return
    if weather.today(play.campaign) is None:
        yield from weather.roll(play)
    known, now = journey(play.campaign), campaign_state(play.campaign).turn
    since = now - now % HALF_DAY
    rolled = known.checks if known.checked_until == since + HALF_DAY else 0
    if rolled >= known.danger:
        return
    title = f"Encounters after {'sunset' if since % DAY else 'sunrise'}"
    lurking = [one for one in known.lurking if rolled and one.at > now]
    for face in (
        yield from questions.roll(title, (6,) * (known.danger - rolled), f"In secret. {wanderers.ODDS}", whose=REFEREE)
    ):
        if face >= 5:
            what = "encounter" if face == 6 else "omen"
            hour = yield from questions.die(
                f"The hour of the {what}", 12, "An hour already gone brings nothing.", whose=REFEREE
            )
            if (at := since + hour * HOUR) > now:
                lurking.append(PendingEncounter(at=at, omen=face == 5))
    lurking.sort(key=lambda one: one.at)
    set_journey(play, checked_until=since + HALF_DAY, checks=known.danger, lurking=tuple(lurking))
    play.log(title, "The referee rolls in secret.")


def after(play: Play, turns: int, due: bool) -> Asking[Outcome]:
    """What the last `turns` bring. They are `due` if they are all that `turns_to_next` gave."""
    known, now = journey(play.campaign), campaign_state(play.campaign).turn
    if mode(play.campaign) == "dungeon":
        set_journey(play, unchecked=0 if due else known.unchecked + turns)
        return (yield from check(play)) if due else ""
    if mode(play.campaign) != "wilderness":
        return ""
    springing = [one for one in known.lurking if one.at == now]
    set_journey(play, lurking=tuple(one for one in known.lurking if one.at > now))
    outcome: Outcome = ""
    if springing:
        outcome = yield from spring(play, all(one.omen for one in springing))
    yield from look_ahead(play)
    return outcome


def check(play: Play) -> Asking[Outcome]:
    """A dungeon's roll for wandering monsters."""
    face = yield from wanderers.roll(play)
    if face == wanderers.OMEN:
        yield from wanderers.give_omen(play)
        return "omen"
    if face != wanderers.ENCOUNTER:
        return ""
    row = yield from wanderers.draw(play, "What comes?")
    return (yield from _from_the_table(play, row) if row else _dungeon_encounter(play))


def _from_the_table(play: Play, row: Wanderer) -> Asking[Outcome]:
    """A row brings its prepared encounter, or else any monster that it names."""
    plan, name = play.campaign.table(Encounter).get(row.encounter), play.name
    if plan and (not preparing.survivors(play.campaign, plan.id) or preparing.is_at_hand(play.campaign, plan.id)):
        play.notify("Nothing comes", f"{plan.name} has no more foes to send.")
        return ""
    play.notify("An encounter", row.text or (plan.name if plan else row.omen))
    if plan:
        preparing.bring_on(play, plan.id)
        yield from meeting.roll_distance(play)
        yield from meeting.roll_disposition(play)
        play.name = name
    elif monster := meeting.named_in(play.campaign, row.text):
        yield from _meet(play, monster, dungeon=True)
    return "encounter"


def _dungeon_encounter(play: Play) -> Asking[Outcome]:
    options = (Option("monsters", "Monsters"), Option("trap", "A trap"), Option("nothing", "Nothing after all"))
    answer = yield Question(
        "An encounter", "Choose, or roll: 1–2 is a trap, and 3–6 monsters.", (6,), options, whose=REFEREE
    )
    if isinstance(answer, tuple):
        answer = "trap" if answer[0] <= 2 else "monsters"
    if answer == "nothing":
        return ""
    if answer == "trap":
        room = place.party_room(play.campaign)
        play.add(Obstacle, name="Trap ahead", sort="trap", secret=True, save="COR", room=room.id if room else None)
        tabs.show(play, "play", "")
        play.notices.append("A trap lies ahead. It is listed on the Dungeon screen.")
    else:
        yield from _meet(play, "", dungeon=True)
    return "encounter"


def spring(play: Play, omen: bool = False) -> Asking[Outcome]:
    """Roll on the area's table. An omen gives signs of what is rolled."""
    area = areas.present(play.campaign)
    play.name = play.name or "roll an encounter"
    odds = " ".join(f"{face}: {line.rstrip('.')}." for face, line in enumerate(area.encounters, start=1))
    face = yield from questions.die(f"{'An omen' if omen else 'An encounter'}: {area.name}", 6, odds, whose=REFEREE)
    if omen:
        play.log("An omen", "There are signs of trouble.")
        play.notices.append(f"An omen. Give signs of this: {area.encounters[face - 1]}")
        return "omen"
    yield from begin(play, area.encounters[face - 1], (face,))
    return "encounter"


def begin(play: Play, line: str, faces: tuple[int, ...] = ()) -> Asking[None]:
    """One line of a table happens. If it names a monster, the party meets it."""

    play.name = play.name or "begin an encounter"
    play.log("An encounter", line, faces)
    play.notices.append(f"An encounter. {line}")
    if monster := meeting.named_in(play.campaign, line):
        yield from _meet(play, monster, dungeon=False)


def _meet(play: Play, monster: str, dungeon: bool) -> Asking[None]:

    name = play.name
    yield from meeting.meet(play, monster, dungeon)
    play.name = name


def call_off(play: Play, at: int) -> None:
    play.name = "call off what was coming"
    set_journey(play, lurking=tuple(one for one in journey(play.campaign).lurking if one.at != at))
