"""Game data, drawings, type and the manual: the one place that knows where they are on disk."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import fontpkg_spectral

_ROOT = Path(__file__).parent
ICON = _ROOT / "icon.svg"
OLD_CAMPAIGN = _ROOT / "format-1.sql"
_FONTS = {"regular": "Regular", "bold": "Bold", "italic": "Italic"}


def table(system: str, name: str) -> dict[str, Any]:
    return tomllib.loads((_ROOT / system / f"{name}.toml").read_text(encoding="utf-8"))


@cache
def art_names() -> frozenset[str]:
    return frozenset(path.stem for path in (_ROOT / "art").glob("*.svg"))


def art(name: str) -> str:
    return (_ROOT / "art" / f"{name}.svg").read_text(encoding="utf-8")


def manual_folder() -> Path:
    """An installed app has the manual inside this package; a checkout has it in docs/manual/."""
    return packaged if (packaged := _ROOT / "manual").is_dir() else _ROOT.parent.parent / "docs" / "manual"


def font_files() -> dict[str, Path]:
    """Spectral's files, by style."""
    return {style: Path(fontpkg_spectral.ROOT, "files", f"Spectral-{cut}.ttf") for style, cut in _FONTS.items()}


def font_characters() -> set[str]:
    """Those that every style of Spectral has. reportlab has no public way to ask, so a test holds this list true."""
    runs = (run.split("-") for run in (_ROOT / "spectral-characters.txt").read_text(encoding="utf-8").split())
    return {chr(code) for first, last in runs for code in range(int(first, 16), int(last, 16) + 1)}
