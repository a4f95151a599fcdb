"""The bestiary at warband scale: a monster that is large enough alone, or a warband of smaller ones."""

from crowns_desktop.engine.forms import Form
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option, Question
from crowns_desktop.systems.crowns.combat import foe_traits
from crowns_desktop.systems.crowns.referee.encounter import bestiary
from crowns_desktop.systems.crowns.referee.encounter.records import Monster
from crowns_desktop.systems.crowns.referee.warbands import forming
from crowns_desktop.systems.crowns.referee.warbands.records import Warband, WarbandWeapon

_TYPED = ""
_BLANK = Monster(id="blank", name="Great beast", resolve=12, defiance=3, morale=12)
_VETERANS = "Man-at-Arms"


def _carried_over(monster: Monster) -> dict[str, object]:
    arms = {one.name: WarbandWeapon(**one.model_dump(exclude={"area", "used_in"})) for one in monster.strikes}
    return {
        "ours": False,
        "art": monster.art,
        "morale": monster.morale,
        "armor": monster.armor,
        "arms": tuple(arms.values()) or (WarbandWeapon(name="Claws"),),
        "notes": monster.notes,
    }


def add(play: Play, faction: str | None = None, hidden: bool = False) -> Asking[None]:
    large, form = {_TYPED: _BLANK, **bestiary.warband_scale(play.campaign)}, Form()
    small = {name: entry.monster for name, entry in bestiary.kinds(play.campaign).items() if name not in large}

    def question() -> Question:
        many = form.pick("many", "Add", ("A great monster", "A warband of…"))
        options = (
            Option(
                name,
                name or "One of your own",
                foe_traits.numbers(one) if name else "Type its numbers in",
                one.art,
                True,
            )
            for name, one in (small if many else large).items()
        )
        text = "It has 2d6 resolve, and their MOR, armor and attacks." if many else ""
        return Question("From the bestiary", text, options=tuple(options))

    name = str((yield from form.ask(question)))
    monster = (small if form["many"] else large)[name]
    fields = {**_carried_over(monster), "faction": faction, "hidden": hidden}
    play.name = f"add {name or 'a monster'}"
    if form["many"]:
        yield from forming.muster(play, f"{name} warband", veteran=name == _VETERANS, **fields)
        return
    play.append(
        Warband.from_fields(
            {
                "name": forming.unused_name(play.campaign, name or monster.name),
                "monster": True,
                "resolve": monster.resolve,
                "max_resolve": monster.resolve,
                "defiance": monster.defiance,
                "max_defiance": monster.defiance,
                "fearless": "immune to peril" in monster.traits,
                **fields,
            }
        )
    )
