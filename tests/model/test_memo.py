import weakref

from crowns_desktop.model.character import Character
from crowns_desktop.model.memo import per_value
from crowns_desktop.model.values import replace


def test_work_is_done_once_for_a_value_and_forgotten_with_it():
    class Result:
        pass

    work, edith = per_value(lambda character: Result()), Character(id="1", name="Edith")
    first = weakref.ref(work(edith))
    assert work(edith) is first() and work(replace(edith, xp=1)) is not first()
    del edith
    assert first() is None
