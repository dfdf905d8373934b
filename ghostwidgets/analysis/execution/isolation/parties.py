"""Divides a job's bots among processes."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from ghostwidgets.analysis.execution.isolation.file_bots import FileBot
from ghostwidgets.analysis.execution.jobs import Job
from ghostwidgets.analysis.execution.pickling import serialize


class Party(NamedTuple):
    """The functions that share one process. Rivals never do."""

    key: tuple[int, ...]
    """Parties with one key may use the same process, in one job after another."""
    entries: tuple[int, ...]
    """Their places in the job's list of bots."""
    pickled: bytes
    """The job, without any other party's functions."""
    file_bot: FileBot | None


class DividedJob(NamedTuple):
    """A job, pickled for each process that plays it."""

    for_referee: bytes
    parties: tuple[Party, ...]
    """Only a guarded job has any. Otherwise the referee calls the functions itself."""


def divided(job: Job) -> DividedJob:
    """Raises NotSerializable if a function cannot be taken to another process."""
    if not job.is_guarded:
        return DividedJob(serialize(job), ())
    functions = {entry: id(bot) for entry, bot in enumerate(job.bots) if callable(bot)}
    distinct = tuple(dict.fromkeys(functions.values()))
    keys = [distinct] if job.rules.cooperative else [(each,) for each in distinct]
    parties = tuple(
        _party(job, key, tuple(entry for entry, each in functions.items() if each in key))
        for key in keys
    )
    return DividedJob(serialize(job.with_functions_of(())), parties)


def _party(job: Job, key: tuple[int, ...], entries: tuple[int, ...]) -> Party:
    first = job.bots[entries[0]]
    file_bot = first if isinstance(first, FileBot) else None
    own = replace(job.with_functions_of(entries), until=None)
    if file_bot:  # Its files reach the process through the disk, and only once.
        light = replace(file_bot, files={})
        own = replace(own, bots=tuple(light if bot is file_bot else bot for bot in own.bots))
    return Party(key, entries, serialize(own), file_bot)
