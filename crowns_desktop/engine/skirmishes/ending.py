"""The end of a fight, and what becomes of its foes."""

from crowns_desktop.engine import naming, questions
from crowns_desktop.engine.exploring import place
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Option
from crowns_desktop.engine.skirmishes.adding import unnumbered
from crowns_desktop.engine.skirmishes.foes import F, Foes, M, current
from crowns_desktop.model.skirmish import Fate, Skirmish
from crowns_desktop.model.values import replace
from crowns_desktop.model.words import counted

_ENDS: dict[Fate, tuple[str, str]] = {
    "standing": ("They remain", "They wait under Prepared, with their wounds"),
    "fled": ("They flee", ""),
    "surrendered": ("They surrender", ""),
    "dead": ("They are slain", ""),
}


def _ask_fate(play: Play, foes: Foes[M, F]) -> Asking[None]:
    if not (standing := foes.standing(play.campaign)):
        return
    who = standing[0].name if len(standing) == 1 else f"the {counted(len(standing), 'foe')} still standing"
    options = (Option(fate, label, hint, suggested=fate == "standing") for fate, (label, hint) in _ENDS.items())
    text = "For different ends, cancel and set each from its row." if standing[1:] else ""
    answer = yield from questions.choose(f"What became of {who}?", options, text)
    for foe in standing:
        foes.set_fate(play, foe.id, next(fate for fate in _ENDS if fate == answer))


def close(play: Play, foes: Foes[M, F]) -> Asking[None]:
    """Those who remain go back to the prepared fight that they came from, or make a new one."""
    if (fight := current(play.campaign)) is None:
        return
    play.name = play.name or "end the fight"
    yield from _ask_fate(play, foes)
    fought, new_home, room = foes.of(play.campaign), "", place.party_room(play.campaign)
    for foe in fought:
        if foe.fate != "standing":
            play.remove(foe)
            continue
        if not (foe.home or new_home):
            taken = (one.name for one in play.campaign.table(Skirmish).values())
            name = naming.numbered(unnumbered(foe.name), taken)
            new_home = play.add(Skirmish, name=name, room=room.id if room else None).id
        play.put(foe.with_fields({"skirmish": foe.home or new_home, "home": None, "states": (), "spells": ()}))
    for home in dict.fromkeys(foe.home for foe in fought if foe.home):
        play.put(replace(play.campaign.get(Skirmish, home), cleared=not foes.of(play.campaign, home)))
    play.remove(fight)
    place.come_back(play)
