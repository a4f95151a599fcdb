"""Setting up and reading a fight in Crowns 2e or the Odd hack."""

from crowns_desktop.engine.skirmishes import adding
from crowns_desktop.model.tracker import FIGHT
from crowns_desktop.systems.crowns2.foes import FOES as CROWNS2
from crowns_desktop.systems.odd.foes import FOES as ODD

FOES = {"crowns2": CROWNS2, "odd": ODD}


def foes_of(game, skirmish=FIGHT):
    return FOES[game.system.id].of(game.campaign, skirmish)


def face(game, name="Wolf", count=1, **numbers):
    """Foes join the fight. Returns their ids."""
    foes = FOES[game.system.id]
    game.do(adding.put_in, foes, FIGHT, foes.monster(name=name, **numbers), count)
    return [foe.id for foe in foes_of(game)[-count:]]


def page(game, tab=""):
    return next(screen for screen in game.system.screens if screen.key == "fight").page(game.campaign, tab)


def row(game, key):
    return next(box for box in page(game).boxes() if box.key == key)


def press(game, label, *answers, on=None):
    """One of the screen's buttons, or an entry of a row's menu."""
    shown = page(game)
    attack = [shown.foes_attack.action()] if getattr(shown, "foes_attack", None) else []
    actions = row(game, on).menu if on else (*shown.actions, *attack)
    return game.do(next(one for one in actions if one.label.startswith(label)).rule, answers=answers)


def strike(game, key, *answers):
    """A row's button."""
    return game.do(row(game, key).attack.rule, answers=answers)
