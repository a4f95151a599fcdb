"""The dice-drop: a whole map from a handful of dice and a seed."""

from collections.abc import Sequence
from random import Random

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.maps.atlas import has_map, settlement_at, world_of
from crowns_desktop.engine.maps.editing import SCREEN, miles_between
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.model.maps import Caption, Route, Site
from crowns_desktop.model.referee_record import references
from crowns_desktop.model.values import replace
from crowns_desktop.systems.crowns.character.names import unused_place_name
from crowns_desktop.systems.crowns.place.records import Settlement
from crowns_desktop.systems.crowns.referee.settlements import towns
from crowns_desktop.systems.crowns.referee.world.route_drawing import Pair, join
from crowns_desktop.systems.crowns.referee.world.scatter import SIZES, DiceCluster, paper_for, scatter
from crowns_desktop.systems.crowns.referee.world.sites import ABANDONED, kind_between, new_complex, new_landmark
from crowns_desktop.systems.crowns.referee.world.tables import tables
from crowns_desktop.systems.crowns.trade import services

USUAL_HANDFUL, LARGEST_HANDFUL = 14, 35
MAX_SEED = 999_999
HIDDEN_FROM = 5
_SIZE_ODDS = (3, 2, 1)


def ask_and_drop(play: Play) -> Asking[None]:
    form, world = Form(), world_of(play.campaign)
    # A new id is the same each time this question is asked again, and different for the next drop.
    fresh = int(play.new_id(), 16) % MAX_SEED + 1
    text = "Each die is a landmark, and 1d4+1 coins are settlements. The same seed and handful give the same map."
    if has_map(play.campaign):
        text += " It replaces this one, but settlements with property, people or notes stay."

    def question() -> Question:
        form.number("dice", "Dice", world.dice or USUAL_HANDFUL, len(SIZES), LARGEST_HANDFUL)
        form.number("seed", "Seed", fresh, 1, MAX_SEED)
        return Question("A handful of dice", text, confirm="Let them fall")

    yield from form.ask(question)
    drop(play, form["dice"], form["seed"])


def drop(play: Play, dice: int, seed: int) -> None:
    play.name, play.screen = "drop the dice", (SCREEN, "")
    chance = Random(seed)
    coins = chance.randint(1, 4) + 1
    clusters, pairs = _fall(chance, dice, coins)
    hidden = [chance.randint(1, 6) >= HIDDEN_FROM for _ in pairs]
    _clear(play)
    sites = {cluster: _mark(play, chance, cluster) for cluster in clusters}
    _settle(play, chance, [sites[cluster] for cluster in clusters if cluster.coin])
    for pair, secret in zip(pairs, hidden, strict=True):
        start, end = (play.campaign.get(Site, sites[cluster].id) for cluster in pair)
        kind, miles = kind_between(start, end), miles_between(start, end)
        play.add(Route, name=kind.name, way=kind.way, start=start.id, end=end.id, miles=miles, hidden=secret)
    width, height = paper_for(dice)
    world = replace(world_of(play.campaign), width=width, height=height, seed=seed, dice=dice)
    home = next((site.id for site in play.campaign.in_order(Site) if _holds_party(play.campaign, site)), None)
    play.put(replace(world, site=home, route=None, covered=0))
    play.log(f"{dice} dice fall on the map", f"Seed {seed}: {len(clusters)} sites, {coins} of them settled.")


def _holds_party(campaign: Campaign, site: Site) -> bool:
    town = settlement_at(campaign, site)
    return town is not None and town.here


def _fall(chance: Random, dice: int, coins: int) -> tuple[Sequence[DiceCluster], list[Pair]]:
    """Dice that allow no fair routes, or no settlement in the open, are picked up and dropped again."""
    while True:
        clusters = scatter(chance, dice, coins)
        if any(cluster.coin and not cluster.is_complex for cluster in clusters) and (pairs := join(chance, clusters)):
            return clusters, pairs


def _matters(campaign: Campaign, town: Settlement) -> bool:
    """Something has been written about it, or belongs to it."""
    return bool(town.notes.strip()) or any(
        getattr(record, field) == town.id
        for record in campaign.referee_records()
        for field in references(type(record))
        if not isinstance(record, Site)
    )


def _clear(play: Play) -> None:
    for site in play.campaign.in_order(Site):
        town = play.campaign.table(Settlement).get(site.settlement or "")
        if site.coin and town and not _matters(play.campaign, town):
            play.remove(town)
    for record in (*play.campaign.in_order(Route), *play.campaign.in_order(Site), *play.campaign.in_order(Caption)):
        play.remove(record)


def _mark(play: Play, chance: Random, cluster: DiceCluster) -> Site:
    if cluster.is_complex:
        site = new_complex(play.campaign, cluster.dice, chance)
    elif cluster.dice:
        site = new_landmark(play.campaign, tables().landmarks[cluster.faces[0]], chance)
    else:
        site = ABANDONED
    concealed = cluster.coin and cluster.is_complex
    # Everyone has heard of a settlement that lies in the open.
    site = replace(site, hidden=concealed or not cluster.coin)
    return play.append(
        replace(site, x=cluster.at.real, y=cluster.at.imag, dice=tuple(cluster.dice), concealed=concealed)
    )


def _settle(play: Play, chance: Random, sites: Sequence[Site]) -> None:
    """The campaign's own settlements take the coins that lie in the open, before any is founded."""
    waiting = sorted(play.campaign.in_order(Settlement), key=lambda town: not town.here)
    in_the_open: list[Settlement] = []
    for site in sites:
        # Each coin has chance of its own, so that a kept settlement changes no other's name or size.
        own = Random(chance.getrandbits(32))
        kept = waiting.pop(0) if waiting and not site.concealed else None
        town = kept or _found(play, own)
        play.put(replace(site, settlement=town.id, coin=kept is None))
        if not site.concealed:
            in_the_open.append(town)
    if waiting:
        names = ", ".join(town.name for town in waiting)
        play.notices.append(f"No coin was left for {names}. Add a site to put a settlement on the map.")
    if services.here(play.campaign) is None:
        home = play.put(replace(max(in_the_open, key=lambda town: town.size), here=True))
        play.notify(f"The party is in {home.name}", "The market now offers what it has.")


def _found(play: Play, chance: Random) -> Settlement:
    (size,) = chance.choices(range(len(_SIZE_ODDS)), _SIZE_ODDS)
    return towns.found(play, unused_place_name(play.campaign, chance), size)
