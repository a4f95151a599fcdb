"""The kinds of door that a passage can have, and the other obstacles that a referee adds."""

from crowns_desktop.model.dungeons import Obstacle

DOORS = {
    "door": Obstacle(name="Door"),
    "locked-door": Obstacle(name="Locked door", locked=True),
    "stuck-door": Obstacle(name="Stuck door", stuck=True),
    "secret-door": Obstacle(name="Secret door", secret=True, style="concealed"),
    "portcullis": Obstacle(name="Portcullis", sort="portcullis"),
    "double-door": Obstacle(name="Double door", style="double"),
    "steel-door": Obstacle(name="Steel door", style="steel", locked=True),
}
"""In the order in which clicks go round them."""
OBSTACLES = {
    **DOORS,
    "trap": Obstacle(name="Trap", sort="trap", secret=True),
    "overgrown-door": Obstacle(name="Overgrown door", sort="opening", work=2),
    "rockfall": Obstacle(name="Rockfall", sort="opening", work=5, noisy=True),
    "sealed-stone-door": Obstacle(name="Sealed stone door", sort="opening", work=8, noisy=True),
}


def is_door(obstacle: Obstacle) -> bool:
    return obstacle.sort in ("door", "portcullis")


def kind_of(door: Obstacle) -> str:
    """The key in `DOORS` that it is most like."""
    if door.sort == "portcullis":
        return "portcullis"
    if door.secret or door.style == "concealed":
        return "secret-door"
    if door.style != "plain":
        return f"{door.style}-door"
    return "locked-door" if door.locked else "stuck-door" if door.stuck else "door"
