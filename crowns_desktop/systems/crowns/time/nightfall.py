"""The end of a day. Whoever can eats and sleeps, what is lacking is bought, and the rest are named beforehand."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.inventory import slots, tiles
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.engine.together import roll_each
from crowns_desktop.model.character import Character
from crowns_desktop.systems.crowns.catalog import card
from crowns_desktop.systems.crowns.character import conditions, roles
from crowns_desktop.systems.crowns.gear import gear
from crowns_desktop.systems.crowns.place.whereabouts import mode
from crowns_desktop.systems.crowns.state import campaign_state, character_state, is_down
from crowns_desktop.systems.crowns.terms import PACK, RESOLVE
from crowns_desktop.systems.crowns.time import days, lodging, weather
from crowns_desktop.systems.crowns.time.calendar import date
from crowns_desktop.systems.crowns.time.days import Pastime
from crowns_desktop.systems.crowns.trade import money, services
from crowns_desktop.systems.crowns.vocabulary.durations import DAY, WATCH

_FEED = "animal-feed"
_BUNK = "bunkhouse"
_MEAL = "meal"
_WARES = {_FEED: "Feed", _BUNK: "A bunk and supplies", _MEAL: "A meal"}


@dataclass
class _Night:
    """What the night will bring, as the form stands. The question is told from it, and then it is carried out."""

    play: Play
    form: Form
    pastime: Pastime
    bought: dict[str, str] = field(default_factory=dict)
    """The ware that each buys."""
    bills: Counter[str] = field(default_factory=Counter)
    fed: list[Character] = field(default_factory=list)
    marking: list[Character] = field(default_factory=list)
    """Those of the fed who mark a dot."""
    sleepers: list[Character] = field(default_factory=list)
    outside: list[Character] = field(default_factory=list)
    gains: dict[str, dict[str, str]] = field(default_factory=dict)
    """Each one's new conditions, with the reason for each."""

    def plan(self, hungry: list[Character], awake: list[Character], had_time: bool) -> None:
        form = self.form
        provided = bool(hungry) and form.toggle("provided", "Food was provided")
        bedded = bool(awake) and form.toggle("slept", "Beds were provided" if had_time else "Everyone slept after all")
        if bedded or (awake and had_time and not form.toggle("awake", "Nobody sleeps")):
            self.sleepers = awake
        else:
            for one in awake:
                self._gain(one, "exhausted", "no sleep" if had_time else "no watch left for sleep")
        if not (bedded or self.pastime.aboard):
            self._plan_beds([] if provided else hungry)
        if provided:
            self.fed = hungry
        else:
            self._plan_meals(hungry)

    def _plan_beds(self, hungry: list[Character]) -> None:
        """A bunk refills rations too, for less than a meal."""
        campaign, unfed = self.play.campaign, {one.id for one in hungry}
        for one in (one for one in self.sleepers if one.is_adventurer):
            in_need = not gear.supply_left(one, "bedroll") or (one.id in unfed and not days.has_food(campaign, one))
            if in_need and not lodging.lacking(campaign, _BUNK) and self._buys(one, _BUNK):
                continue
            self.outside.append(one)
            if why := weather.hardship(campaign, one, ago=1):
                self._gain(one, "exhausted", why.lower())

    def _plan_meals(self, hungry: list[Character]) -> None:
        campaign = self.play.campaign
        feed = sum(item.clear for item in gear.in_party(campaign, "feed"))
        for one in hungry:
            animal = roles.is_animal(one)
            restocked = self.bought.get(one.id) == _BUNK and one.tracks["rations"].maximum > 0
            if feed > 0 if animal else (restocked or days.has_food(campaign, one)):
                if not self.form.toggle(f"eats {one.id}", f"{one.name} eats", True):
                    self._gain(one, "starving", "no meal")
                    continue
            elif one.id in self.bought or not self._buys(one, _FEED if animal else _MEAL):
                self._gain(one, "starving", "nothing to eat")
                continue
            elif animal:
                feed += card(_FEED).dots
            if animal:
                feed -= 1
            self.fed.append(one)
            if self.bought.get(one.id) != _MEAL:
                self.marking.append(one)

    def _gain(self, one: Character, kind: str, why: str) -> None:
        self.gains.setdefault(one.id, {})[kind] = why

    def price(self, ware: str) -> int:
        return days.MEAL_PRICE if ware == _MEAL else services.price_of(self.play.campaign, card(ware))

    def _buys(self, one: Character, ware: str) -> bool:
        """Offer it if it is to be had and can be paid for. What would take the party's fund starts switched off.

        So does everything for a player, whose app does not know whether anybody sells it here.
        """
        play, price, payer = self.play, self.price(ware), money.payer_for(self.play, one.id)
        sellers = services.sellers_of(card(_FEED)) if ware == _FEED else ()
        if not (self.pastime.aboard or (mode(play.campaign) == "settlement" and services.has(play.campaign, sellers))):
            return False
        own = self.bills[payer.id] + price <= payer.coins + money.savings(play, payer)
        if not own and self.bills.total() + price > money.means(play, payer.id):
            return False
        if not self.form.toggle(
            f"{ware} {one.id}",
            f"{_WARES[ware]} for {one.name}: {price}c",
            own and (play.campaign.is_referees or self.pastime.aboard),
        ):
            return False
        self.bought[one.id] = ware
        self.bills[payer.id] += price
        return True

    def forecast(self) -> Iterator[str]:
        campaign = self.play.campaign
        for who, gains in self.gains.items():
            named = " and ".join(f"{card(kind).name} ({why})" for kind, why in gains.items())
            yield f"{campaign.character(who).name} will gain {named}{self._crowding(campaign.character(who))}."
        for one in self.outside:
            if not gear.supply_left(one, "bedroll"):
                yield f"{one.name} has no bedroll, and will wake at 0 resolve."
        if not self.gains:
            yield "Nobody goes without."
        if self.marking:
            yield f"A dot of rations or feed: {_names(self.marking)}."
        if bedrolls := [one for one in self.outside if gear.supply_left(one, "bedroll")]:
            yield f"Sleeping out, on a bedroll: {_names(bedrolls)}."

    def _crowding(self, one: Character) -> str:
        campaign, pack = self.play.campaign, slots.zones_of(self.play, one.id)[PACK]
        relieved = 0
        if _among(one, self.sleepers) and conditions.has_remedy(campaign, "exhausted"):
            relieved += len(conditions.held(campaign, one.id, ["exhausted"]))
        if _among(one, self.fed) and conditions.has_remedy(campaign, "starving"):
            relieved += len(conditions.held(campaign, one.id, ["starving"])[:1])
        room = pack.columns * pack.rows + relieved - len(self.gains[one.id])
        if len(conditions.held(campaign, one.id)) >= room:
            return ", and be incapacitated by a pack full of conditions"
        return ", and have to drop something" if sum(i.slots for i in campaign.items_of(one.id, PACK)) > room else ""


def _among(one: Character, characters: list[Character]) -> bool:
    """By id, since comparing whole characters is slow."""
    return any(other.id == one.id for other in characters)


def _names(characters: list[Character]) -> str:
    return ", ".join(one.name for one in characters)


def eat_and_sleep(play: Play, pastime: Pastime, to_go: int) -> Asking[None]:
    """`to_go` is how many more turns of this `pastime` follow, in which a late sleep can still be had."""
    now, party, form = campaign_state(play.campaign).turn, play.campaign.party(), Form()
    hungry = [one for one in party if days.eats(one) and character_state(one).fed_until < now]
    unslept = (one for one in party if days.eats(one) and character_state(one).slept_until < now)
    awake = [one for one in unslept if not is_down(one) and one.id not in pastime.asleep]
    if not (hungry or awake):
        return
    had_time = DAY - campaign_state(play.campaign).busy + (0 if pastime.busy else to_go) >= WATCH
    ending = f"Day {date(play.campaign, ago=1).day} ends"

    def planned() -> _Night:
        night = _Night(play, form, pastime)
        night.plan(hungry, awake, had_time)
        return night

    def question() -> Question:
        night = planned()
        bill = night.bills.total()
        ahead = days.shortage(play.campaign, 1 + to_go // DAY) if to_go >= DAY and not form["provided"] else ""
        return Question(
            ending,
            "\n".join(filter(None, (*night.forecast(), ahead))),
            confirm=f"Pay {money.crowns(bill)} and go on" if bill else "On to the morning",
        )

    yield from form.ask(question)
    night = planned()
    had = {"Fed": night.fed, "Slept": night.sleepers}
    play.tell(ending, " ".join(f"{what}: {_names(who)}." for what, who in had.items() if who))
    yield from _eat(play, night)
    yield from _sleep(play, night)
    for who, gains in night.gains.items():
        for kind in gains:
            yield from conditions.inflict(play, who, kind)


def _eat(play: Play, night: _Night) -> Asking[None]:
    """The night's purchases, then its meals. Feed that nobody has room for is eaten where it lies."""
    sacks: list[str] = []
    for who, ware in night.bought.items():
        name = play.character(who).name
        if ware == _BUNK:
            play.tell(f"{name} sleeps", (yield from lodging.take_bed(play, who, ware)))
            continue
        yield from money.pay(play, who, night.price(ware), _WARES[ware])
        play.tell(f"{_WARES[ware]} is bought for {name}", f"For {money.crowns(night.price(ware))}.")
        if ware == _FEED:
            sack, party = slots.new_item(play, card(_FEED)), [one.id for one in play.campaign.party()]
            carrier = next((one for one in (who, *party) if slots.room_for(play, sack, one)), who)
            sacks.append(tiles.gain(play, card(_FEED), carrier).id)
    feed = gear.in_party(play.campaign, "feed")
    for one in night.marking:
        if not days.use_ration(play, one.id, feed):
            gear.mark(play, next(sack for sack in sacks if play.item(sack).clear))
    for one in night.fed:
        if relief := days.after_meal(play, one.id):
            play.tell(f"{one.name} eats", relief)


def _sleep(play: Play, night: _Night) -> Asking[None]:
    for one in night.sleepers:
        if relief := days.after_sleep(play, one.id):
            play.tell(f"{one.name} sleeps", relief)
    for one in night.outside:
        if not gear.supply_left(one, "bedroll"):
            play.put(play.character(one.id).with_track(RESOLVE, 0))
            play.tell(f"{one.name} sleeps", "No bedroll: wakes at 0 resolve.")
    if bedded := [one for one in night.outside if gear.supply_left(one, "bedroll")]:
        rolls = [Question(f"{one.name}’s bedroll", "It marks a dot on 5–6.", (6,)) for one in bedded]
        faces = [face for (face,) in (yield from roll_each(play, "Bedrolls", rolls))]
        worn = [one for one, face in zip(bedded, faces, strict=True) if face >= days.BEDROLL_WEARS]
        for one in worn:
            gear.mark_supply(play, one.id, "bedroll")
        play.tell("Bedrolls", f"A dot is marked for {_names(worn)}." if worn else "None is the worse for it.", faces)
