import importlib.util
import os
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent
LISTING = "installed libgl1 \ninstalled libglib2.0-0t64 libglib2.0-0 (= 2.80), other\nconfig-files libegl1 \n"
WANTED = ["libgl1", "libglib2.0-0", "libegl1", "xvfb"]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    (built,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"])
    with ZipFile(built) as archive:
        yield archive


def test_the_wheel_installs_only_our_own_names(wheel):
    top = {name.split("/")[0] for name in wheel.namelist() if ".dist-info/" not in name}
    assert top == {"crowns_desktop", "crowns_ui", "crowns_resources"}


def test_the_wheel_holds_all_the_data_and_art(wheel):
    resources = ROOT / "resources"
    files = {path.relative_to(resources).as_posix() for kind in ("*.toml", "*.svg") for path in resources.rglob(kind)}
    assert {"crowns_resources/crowns/items.toml", "crowns_resources/art/rope.svg"} <= files <= set(wheel.namelist())


def test_the_wheel_holds_the_manual(wheel):
    docs = ROOT / "docs"
    files = {f"crowns_resources/manual/{path.relative_to(docs).as_posix()}" for path in docs.rglob("*.*")}
    assert {"crowns_resources/manual/images/sheet.png"} <= files <= set(wheel.namelist())


def test_the_wheel_has_both_commands_and_their_modules(wheel):
    points = wheel.read(next(name for name in wheel.namelist() if name.endswith("entry_points.txt"))).decode()
    assert "[console_scripts]\ncrowns = crowns_desktop.cli:main" in points
    assert "[gui_scripts]\ncrowns-desktop = crowns_ui.launch:main" in points
    assert {"crowns_desktop/cli.py", "crowns_ui/launch.py"} <= set(wheel.namelist())


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "packaging/constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = {canonicalize_name(name): pin for name, pin in (line.split("==") for line in lines if line[0] != "#")}
    for needed in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert pins[canonicalize_name(needed.name)] in needed.specifier


@pytest.fixture
def bootstrap():
    spec = importlib.util.spec_from_file_location("bootstrap", ROOT / "packaging/bootstrap.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture
def debian(tmp_path, monkeypatch):
    """A PATH of nothing but stand-ins. Returns a function that lists what apt-get was asked to do."""

    def make(user, sudo=None, apt_exit=0, venv=True):
        asked = tmp_path / "asked"
        asked.touch()
        scripts = {
            "dpkg-query": f"printf '{LISTING}'",
            "apt-get": f'echo "$*" >> "{asked}"; exit {apt_exit}',
            "env": 'shift; "$@"',
            "sudo": {None: None, "asks for a password": "exit 1", "allows": 'shift; "$@"'}[sudo],
        }
        for name, script in scripts.items():
            if script:
                (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
                (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setattr(os, "geteuid", lambda: 0 if user == "root" else 1000)
        monkeypatch.setattr(importlib.util, "find_spec", lambda name: venv or None)
        return lambda: asked.read_text().splitlines()

    return make


def farewell(action, *args):
    with pytest.raises(SystemExit) as stopped:
        action(*args)
    return stopped.value.code


@pytest.mark.parametrize("sudo", [None, "asks for a password"])
def test_bootstrap_names_the_command_when_it_may_not_install(bootstrap, debian, sudo):
    asked = debian("player", sudo)
    words = farewell(bootstrap.install_system_packages, WANTED)
    assert words.endswith("try again: sudo apt-get update && sudo apt-get install libegl1 xvfb")
    assert asked() == []


@pytest.mark.parametrize(("user", "sudo"), [("root", None), ("player", "allows")])
def test_bootstrap_installs_only_what_is_missing_when_it_may(bootstrap, debian, user, sudo):
    asked = debian(user, sudo)
    bootstrap.install_system_packages(WANTED)
    assert asked() == ["-qq update", "-qq install -y --no-install-recommends libegl1 xvfb"]


def test_a_failed_install_names_the_command_without_sudo_for_root(bootstrap, debian):
    debian("root", apt_exit=100)
    words = farewell(bootstrap.install_system_packages, WANTED)
    assert words.endswith("try again: apt-get update && apt-get install libegl1 xvfb")


def test_bootstrap_asks_for_debians_separate_venv_package(bootstrap, debian):
    debian("player", venv=False)
    assert farewell(bootstrap.install_system_packages, []).endswith(f"install python3.{sys.version_info.minor}-venv")


def test_bootstrap_leaves_apt_alone_when_nothing_is_missing_or_off_debian(bootstrap, debian, tmp_path):
    asked = debian("root")
    bootstrap.install_system_packages(WANTED[:2])
    (tmp_path / "dpkg-query").unlink()
    bootstrap.install_system_packages(WANTED)
    assert asked() == []


def test_an_older_python_is_told_what_is_needed(bootstrap, monkeypatch):
    assert bootstrap.call.__annotations__["command"] == "str | Path", "Python 3.9 cannot evaluate this"
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 2))
        words = farewell(bootstrap.main)
    assert words == "Crowns Desktop needs Python 3.11 or later."
