"""Editing a character by hand, and the roster's own actions. The referee may overrule any number."""

import re

from crowns_desktop.engine import likenesses
from crowns_desktop.engine.inventory.tiles import marks_after_click
from crowns_desktop.engine.naming import numbered
from crowns_desktop.engine.play import Play
from crowns_desktop.model.character import Character, Crop, Status
from crowns_desktop.model.values import replace

BACKGROUND = "background"


def enrol(play: Play, newcomer: Character) -> Character:
    """Add a character at the end of the roster."""
    position = max((character.position + 1 for character in play.campaign.characters.values()), default=0)
    likeness = newcomer.likeness or likenesses.least_used(play.campaign)
    return play.put(replace(newcomer, position=position, likeness=likeness))


def unused_name(play: Play, name: str) -> str:
    """`name`, with a number after it if someone already has it."""
    taken = (character.name for character in play.campaign.characters.values())
    return numbered(name, taken, stem=re.sub(r" \d{1,2}$", "", name))


def _edit(play: Play, character_id: str, what: str) -> Character:
    """Name the step, and give the character to be changed."""
    character = play.character(character_id)
    play.name = f"change {character.name}’s {what}"
    return character


def rename(play: Play, character_id: str, name: str) -> None:
    play.put(replace(_edit(play, character_id, "name"), name=name))


def set_detail(play: Play, character_id: str, key: str, text: str) -> None:
    character = _edit(play, character_id, key)
    if key == BACKGROUND:
        play.put(replace(character, background=text))
    else:
        play.put(replace(character, details={**character.details, key: text}))


def set_notes(play: Play, character_id: str, notes: str) -> None:
    play.put(replace(_edit(play, character_id, "notes"), notes=notes))


def set_attribute(play: Play, character_id: str, key: str, value: int) -> None:
    character = _edit(play, character_id, key)
    play.put(replace(character, attributes={**character.attributes, key: value}))


def set_track(play: Play, character_id: str, key: str, value: int, maximum: int | None = None) -> None:
    """Set a track. Given no maximum, a value past the old one raises it, as when copying from paper."""
    character = _edit(play, character_id, key)
    most = max(value, character.tracks[key].maximum) if maximum is None else maximum
    play.put(character.with_track(key, value, most))


def click_counter(play: Play, character_id: str, key: str, dot: int) -> None:
    character = play.character(character_id)
    marked = character.tracks[key].value
    play.name = f"{'clear' if dot < marked else 'mark'} a dot on {key}"
    play.put(character.with_track(key, marks_after_click(marked, dot)))


def set_coins(play: Play, character_id: str, coins: int) -> None:
    play.put(replace(_edit(play, character_id, "purse"), coins=coins))


def set_xp(play: Play, character_id: str, xp: int) -> None:
    play.put(replace(_edit(play, character_id, "xp"), xp=xp))


def set_portrait(play: Play, character_id: str, image: bytes | None) -> None:
    portrait = None if image is None else play.keep_image(image)
    play.put(replace(_edit(play, character_id, "portrait"), portrait=portrait, crop=Crop()))


def set_crop(play: Play, character_id: str, crop: Crop) -> None:
    play.put(replace(_edit(play, character_id, "portrait"), crop=crop))


def set_likeness(play: Play, character_id: str, likeness: str) -> None:
    """Show one of our faces, in place of any picture."""
    set_portrait(play, character_id, None)
    play.put(replace(play.character(character_id), likeness=likeness))


_STATUS_WORDS: dict[Status, tuple[str, str]] = {
    "active": ("bring {} back", "{} returns to the party"),
    "retired": ("retire {}", "{} retires"),
    "dead": ("mark {} dead", "{} dies"),
}


def set_status(play: Play, character_id: str, status: Status) -> None:
    character = play.character(character_id)
    if character.status != status:
        step, line = _STATUS_WORDS[status]
        play.name = step.format(character.name)
        play.tell(line.format(character.name), mark="event")
        play.put(replace(character, status=status, absent=False))


def duplicate(play: Play, character_id: str) -> None:
    """Copy a character with their tiles and followers."""
    original = play.character(character_id)
    copy = _copy(play, original, original.leader)
    play.name, play.focus = f"duplicate {original.name}", copy.id
    play.log(f"{copy.name} joins the party", f"A copy of {original.name}")


def _copy(play: Play, original: Character, leader: str | None) -> Character:
    copy = enrol(play, replace(original, id=play.new_id(), name=unused_name(play, original.name), leader=leader))
    copies: dict[str | None, str] = {original.id: copy.id}
    for item in play.campaign.within(original.id):
        copies[item.id] = play.new_id()
        play.put(replace(item, id=copies[item.id], place=replace(item.place, owner=copies[item.place.owner])))
    for follower in play.campaign.followers_of(original.id):
        _copy(play, follower, copy.id)
    return copy


def delete(play: Play, character_id: str) -> None:
    """Remove a character with their tiles and followers."""
    character = play.character(character_id)
    followers = play.campaign.followers_of(character_id)
    play.name = f"delete {character.name}"
    company = "".join(f" and {follower.name}" for follower in followers)
    play.notify(f"{character.name}{company} deleted", "Undo brings everything back.")
    for member in (*followers, character):
        for item in play.campaign.within(member.id):
            play.remove(item)
        play.remove(member)


def rename_campaign(play: Play, name: str) -> None:
    play.name = "rename the campaign"
    play.put(replace(play.campaign.settings, name=name))
