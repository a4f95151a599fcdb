"""The wording of something that the rules know by a key."""

from crowns_desktop.model.values import Value


class Described(Value):
    name: str
    text: str
