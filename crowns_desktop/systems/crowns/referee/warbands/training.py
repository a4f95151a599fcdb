"""What a warband spends weeks on: becoming veterans, and building siege gear."""

from typing import Literal

from crowns_desktop.engine.play import Play
from crowns_desktop.model.refusal import Refusal
from crowns_desktop.model.values import MAX_AMOUNT, MAX_SCORE, replace
from crowns_desktop.systems.crowns.referee.warbands import bands
from crowns_desktop.systems.crowns.referee.warbands.records import Warband

Task = Literal["training", "siege"]
DAYS: dict[Task, int] = {"training": 7, "siege": 14}
DOING: dict[Task, str] = {"training": "training", "siege": "building siege gear"}
VETERAN_MORALE = 3
VETERAN_PAY = 250


def miles_a_watch(band: Warband) -> int:
    return 3 if band.siege else 9 if {"horse", "warhorse"} & set(band.gear) else 6


def begin(play: Play, band_id: str, task: Task) -> None:
    band = bands.able(play.campaign, band_id)
    if band.task:
        raise Refusal(f"{band.name} is already {DOING[band.task]}.")
    play.name = f"set {band.name} to work"
    play.put(replace(band, task=task, task_days=DAYS[task]))
    play.log(f"{band.name} starts {DOING[task]}", f"It takes {DAYS[task]} days.")


def stop(play: Play, band_id: str) -> None:
    band = play.put(replace(play.campaign.get(Warband, band_id), task="", task_days=0))
    play.name = f"stop the work of {band.name}"


def day_ends(play: Play) -> None:
    for band in play.campaign.in_order(Warband):
        if band.task and band.state == "ready":
            set_days(play, band.id, band.task_days - 1)


def set_days(play: Play, band_id: str, days: int) -> None:
    """With none left, the work is done."""
    band = play.put(replace(play.campaign.get(Warband, band_id), task_days=max(0, days)))
    play.name = play.name or f"change the days left to {band.name}"
    if band.task_days or not band.task:
        return
    if band.task == "training":
        set_veteran(play, band_id, True)
    else:
        set_siege(play, band_id, True)
        play.notify(f"{band.name} has siege gear", "Its attacks on walls are enhanced. It marches 3 miles a watch.")


def set_siege(play: Play, band_id: str, siege: bool) -> None:
    band = play.put(replace(play.campaign.get(Warband, band_id), siege=siege))
    play.name = play.name or f"change the siege gear of {band.name}"
    if band.task == "siege":
        play.put(replace(band, task="", task_days=0))


def set_veteran(play: Play, band_id: str, veteran: bool) -> None:
    band = play.campaign.get(Warband, band_id)
    play.name = play.name or f"change whether {band.name} are veterans"
    step = veteran - band.veteran
    morale = max(0, min(MAX_SCORE, band.morale + step * VETERAN_MORALE))
    upkeep = max(0, min(MAX_AMOUNT, band.upkeep + step * VETERAN_PAY))
    band = play.put(replace(band, veteran=veteran, morale=morale, upkeep=upkeep))
    if band.task == "training":
        play.put(replace(band, task="", task_days=0))
    if step > 0:
        pay = f", and {upkeep:,} crowns a week" if band.ours else ""
        play.notify(f"{band.name} are veterans", f"MOR {morale}{pay}.")
