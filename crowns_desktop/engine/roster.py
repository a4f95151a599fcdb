"""Whose campaign it is, who is here tonight, and the order in which they stand."""

from crowns_desktop.engine.actions import Action, intent
from crowns_desktop.engine.play import Play
from crowns_desktop.model.campaign import Campaign, Role
from crowns_desktop.model.character import Character
from crowns_desktop.model.values import replace

ROLES: dict[Role, str] = {"player": "I play", "referee": "I referee"}


def set_role(play: Play, role: Role) -> None:
    """The other role's records stay, out of sight."""
    play.name = f"make it a {role}’s campaign"
    play.put(replace(play.campaign.settings, role=role))


def set_absent(play: Play, character_id: str, absent: bool) -> None:
    """A follower comes and goes with their leader."""
    leader = play.character(play.character(character_id).leader or character_id)
    if leader.absent != absent:
        play.name = f"mark {leader.name} {'absent' if absent else 'present'}"
        play.put(replace(leader, absent=absent))
        play.log(f"{leader.name} is {'absent tonight' if absent else 'back'}")


def coming_back(character: Character) -> Action:
    hint = "While they are absent, time, rests, fights and xp pass them by"
    return Action("Here tonight", intent(set_absent, character.id, False), hint, urgent=True)


def peers(campaign: Campaign, character: Character) -> list[Character]:
    """Those among whom a character can be moved, in order. The retired and the dead stand apart."""
    playing = character.status == "active"
    return [one for one in campaign.followers_of(character.leader) if (one.status == "active") == playing]


def move(play: Play, character_id: str, by: int) -> None:
    """Down the roster by so many peers, or up if it is negative, as far as there are any."""
    character = play.character(character_id)
    order = peers(play.campaign, character)
    was = order.index(character)
    if (to := max(0, min(was + by, len(order) - 1))) == was:
        return
    play.name = f"move {character.name} {'down' if to > was else 'up'}"
    order.insert(to, order.pop(was))
    play.put_all(replace(one, position=at) for at, one in enumerate(order))
