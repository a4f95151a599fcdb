"""What a child process does until it is killed."""

import _sqlite3
import ctypes
import os
import signal
import sqlite3
import sys
from contextlib import redirect_stdout
from io import BytesIO, TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from crowns_desktop.cli import main
from crowns_desktop.model.values import replace
from crowns_desktop.session import Session
from crowns_desktop.storage.backups import backups, restoring
from tests.storage.migrations.old_files import old_file

_INT, _TEXT, _POINTER = ctypes.c_int, ctypes.c_char_p, ctypes.c_void_p
_WRITES = {
    b"pwrite64": ctypes.CFUNCTYPE(ctypes.c_ssize_t, _INT, _POINTER, ctypes.c_size_t, ctypes.c_int64),
    b"pwrite": ctypes.CFUNCTYPE(ctypes.c_ssize_t, _INT, _POINTER, ctypes.c_size_t, ctypes.c_int64),
    b"write": ctypes.CFUNCTYPE(ctypes.c_ssize_t, _INT, _POINTER, ctypes.c_size_t),
    b"ftruncate": ctypes.CFUNCTYPE(_INT, _INT, ctypes.c_int64),
    b"unlink": ctypes.CFUNCTYPE(_INT, _TEXT),
}
_hooks = []


class _Vfs(ctypes.Structure):
    """`sqlite3_vfs`, whose last members let a test stand between SQLite and the system."""

    _fields_ = (
        ("numbers", _INT * 3),
        ("pointers", _POINTER * 16),
        ("set_call", ctypes.CFUNCTYPE(_INT, _POINTER, _TEXT, _POINTER)),
        ("get_call", ctypes.CFUNCTYPE(_POINTER, _POINTER, _TEXT)),
    )


def _sqlite():
    return ctypes.CDLL(getattr(_sqlite3, "__file__", None))


def can_count_writes():
    return sys.platform == "linux" and hasattr(_sqlite(), "sqlite3_vfs_find")


def die_at_write(number):
    """Kill this process just before its `number`th write, renaming or removal, be it SQLite's or Python's."""
    left = [number]

    def count():
        left[0] -= 1
        if not left[0]:
            os.kill(os.getpid(), signal.SIGKILL)

    find = _sqlite().sqlite3_vfs_find
    find.restype = ctypes.POINTER(_Vfs)
    vfs = find(None)
    for name, kind in _WRITES.items():
        if address := vfs.contents.get_call(vfs, name):
            _hooks.append(kind(lambda *arguments, real=kind(address): count() or real(*arguments)))  # noqa: B008
            assert vfs.contents.set_call(vfs, name, ctypes.cast(_hooks[-1], _POINTER)) == sqlite3.SQLITE_OK

    def audit(event, arguments):
        if event in ("os.rename", "os.remove") or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            count()

    sys.addaudithook(audit)


def numbered_step(play):
    """One action over several rows and pages, each of which tells which action it was."""
    number = play.campaign.adventurers[0].xp + 1
    play.name = f"step {number}"
    for character in play.campaign.adventurers:
        play.put(replace(character, xp=number, notes=f"{number} " * (number * 997 % 3000)))
    play.log(play.name)


def act(path, number):
    with Session.open(path) as session:
        die_at_write(number)
        session.do(numbered_step)


def undo(path, number):
    with Session.open(path) as session:
        die_at_write(number)
        session.undo()


def bring_in(path, number):
    die_at_write(number)
    assert main(["import", str(path), str(Path(path).with_name("party.json"))]) == 0


def restore(path, number):
    oldest = backups.listed()[-1]
    die_at_write(number)
    restoring.restore(oldest, path)


def upgrade(path, number):
    die_at_write(number)
    Session.open(path).close()


def run(deed, data_folder, *arguments):
    os.environ["CROWNS_DATA"] = str(data_folder)
    deed(*arguments)


def play_on(path, shown):
    """Act without end, and say when each action would be on screen."""
    with Session.open(path) as session:
        session.listeners.append(lambda _: shown.send(session.campaign.adventurers[0].xp))
        while True:
            session.do(numbered_step)


def warm_up():
    """Children are forked from a process that has done this, and so reach their first write at once."""
    with (
        TemporaryDirectory() as folder,
        patch.dict(os.environ, CROWNS_DATA=folder),
        redirect_stdout(TextIOWrapper(BytesIO(), "utf-8")),
    ):
        path, party = Path(folder, "a.crowns"), str(Path(folder, "party.json"))
        for words in (("new", "--characters", "2"), ("export", "-o", party), ("import", party)):
            assert main([words[0], str(path), *words[1:]]) == 0
        restoring.restore(backups.listed()[0], path)
        Session.open(old_file(Path(folder))).close()
