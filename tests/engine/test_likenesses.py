import crowns_resources
from crowns_desktop.engine import likenesses
from crowns_desktop.model.character import Character
from crowns_desktop.model.values import replace


def test_every_face_that_we_have_drawn_can_be_picked():
    assert set(likenesses.ALL) == {name for name in crowns_resources.art_names() if name.startswith("portrait")}


def test_a_face_that_we_lack_gives_one_that_does_not_follow_the_roster():
    stranger = Character(id="ida", name="Ida", likeness="from a later version")
    (face,) = {likenesses.likeness(replace(stranger, position=position)) for position in range(12)}
    assert face in likenesses.ALL
