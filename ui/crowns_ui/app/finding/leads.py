"""What the finder offers in an open campaign, and how each thing is gone to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain

import crowns_resources
from crowns_desktop.engine.actions import Action, ActionKey
from crowns_desktop.model.item import Card
from crowns_desktop.views import findable
from crowns_desktop.views.findable import Findable, Spot
from crowns_desktop.views.sheet import Entry
from crowns_ui.app.finding.palette import Palette
from crowns_ui.app.finding.results import Errand as Errand
from crowns_ui.app.finding.results import Lead
from crowns_ui.app.help.manual.book import Book
from crowns_ui.app.help.manual.window import open_beside
from crowns_ui.app.workspace import Workspace

_PROMPT = "Find a character, tile, note, place, rule or command"


def find_anything(workspace: Workspace, commands: Sequence[Lead], keys: Mapping[ActionKey, str]) -> None:
    """Or, if the finder is open, close it. `keys` are the shortcuts of the actions that have one."""
    if _dismiss(workspace):
        return
    controller = workspace.controller
    controller.finish_typing()
    system, campaign = controller.system, controller.campaign
    actions, screens = _actions(workspace), list(findable.screens_in(system, campaign))
    every: Iterable[Lead] = chain(
        findable.characters_in(system, campaign),
        screens,
        actions,
        findable.party_actions(system, campaign),
        commands,
        findable.things_in(system, campaign, controller.current or ""),
        list(_manual(workspace)),
    )
    usual = [one for one in actions if one.goal.urgent or one.goal.key in keys]
    _open(workspace, _PROMPT, [*usual, *screens], every, keys)


def act(workspace: Workspace, key: ActionKey, prompt: str) -> None:
    """Run the action of whoever is in front that has this key, or if there are several, ask which."""
    _dismiss(workspace)
    controller = workspace.controller
    controller.finish_typing()
    found = [one for one in _actions(workspace) if one.goal.key == key]
    if len(found) > 1:
        _open(workspace, prompt, found, found, {})
    elif found:
        controller.act(found[0].goal.rule)
    elif controller.character:
        controller.message.emit(f"{controller.character.name} cannot do that just now.")
    else:
        controller.message.emit("Roll an adventurer first.")


def _actions(workspace: Workspace) -> list[Findable[Action]]:
    controller = workspace.controller
    character = controller.character
    return list(findable.actions_of(controller.system, controller.campaign, character)) if character else []


@cache
def _book() -> Book:
    return Book(crowns_resources.manual_folder())


def _manual(workspace: Workspace) -> Iterator[Lead]:
    for page, section in _book().sections:
        errand = Errand(partial(open_beside, workspace.window(), f"{page.link}#{section.anchor}"))
        yield Findable(errand, "Manual", section.heading, page.title, "blank-book")


def _dismiss(workspace: Workspace) -> bool:
    shown = [one for one in workspace.findChildren(Palette) if one.isVisible()]
    for palette in shown:
        palette.dismiss()
    return bool(shown)


def _open(
    workspace: Workspace, prompt: str, first: Sequence[Lead], every: Iterable[Lead], keys: Mapping[ActionKey, str]
) -> None:
    def keys_of(lead: Lead) -> str:
        if isinstance(lead.goal, Action):
            return keys.get(lead.goal.key, "") if lead.goal.key else ""
        return lead.goal.keys if isinstance(lead.goal, Errand) else ""

    palette, controller = Palette(workspace, prompt, first, every, keys_of), workspace.controller
    palette.chosen.connect(partial(_go, workspace))
    for outdated in (controller.changed, controller.selected, controller.asked):
        outdated.connect(palette.dismiss)


def _go(workspace: Workspace, lead: Lead) -> None:
    match lead.goal:
        case Spot(screen, tab, key, character):
            if character:
                workspace.controller.select(character)
            workspace.show_screen(screen, tab)
            workspace.point_at(key)
        case Action(rule=rule):
            workspace.controller.act(rule)
        case Entry() as entry:
            workspace.panel.open_reference(entry)
        case Card(name=name):
            workspace.add_item(name)
        case Errand(run):
            run()
