"""The rules under numba.

Set NUMBA_BOUNDSCHECK=1 before Python starts to have every index checked.
"""

from __future__ import annotations

import hashlib
import inspect
import sys
from contextlib import suppress
from enum import EnumMeta
from functools import cache, lru_cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

import llvmlite.binding
import numba
import numpy as np
from numba.extending import overload, register_jitable

from ghostwidgets.analysis.execution import loops
from ghostwidgets.analysis.execution.native import compiled_network
from ghostwidgets.core import bots, engine, limits, luck, network
from ghostwidgets.core.rules import AnyRules

# Nothing here is called from C, and numba would optimize each function a second time for that.
_NOT_FOR_C: Any = {"no_cfunc_wrapper": True}
_jit: Any = partial(numba.njit, nogil=True, **_NOT_FOR_C)
_register = cache(register_jitable(**_NOT_FOR_C))


@overload(int, strict=False)
def _int_of_enum(member: Any) -> Any:
    """numba lacks `int(member)`, which the rules use to keep an action all plain ints."""
    return (lambda member: member.value) if isinstance(member, numba.types.IntEnumMember) else None


@overload(engine.copies, strict=False)
def _copies(state: Any, count: Any) -> Any:
    record = state.dtype

    def copies(state: Any, count: Any) -> Any:
        return np.empty(count, record)

    return copies


@cache
def _register_switch(call: Any) -> None:
    """Compiles an `engine.switch` as a chain of ifs."""
    *cases, last = call.cases
    names = {f"case_{number}": case for number, case in enumerate(call.cases)}
    arguments = ", ".join(inspect.signature(last).parameters)
    lines = [f"def chain(number, {arguments}):"]
    for number, case in enumerate(cases):
        if case is not call.cases[number + 1]:  # Equal neighbours share a call.
            lines.append(f"    if number <= {number}: return case_{number}({arguments})")
    lines.append(f"    return case_{len(cases)}({arguments})")
    exec("\n".join(lines), names)
    overload(call, strict=False, jit_options=_NOT_FOR_C)(lambda *types: names["chain"])


def register_engine(game: engine.Engine[Any, Any, Any]) -> None:
    """Lets compiled code call the functions and the networks of a game."""
    for module in (luck, *game.modules):
        for function in _functions(module):
            _register(function)
        for value in vars(module).values():
            if inspect.isfunction(value) and hasattr(value, "cases"):
                _register_switch(value)
    for stored in game.expert.networks if game.expert else ():
        compiled_network.build_in(stored)


def shorten_compiling() -> None:
    """Only for the process that fills the cache.

    This holds for the whole process, and an LLVM that lacked the option would end it.
    """
    # The rules' loops are short, so unrolling them makes both the compile and the games slower.
    llvmlite.binding.set_option("", "--unroll-runtime=false")
    # For every pass over every function, numba spells out all the fields of the state.
    record: Any = numba.types.Record
    record.__repr__ = lru_cache(record.__repr__)


class CompiledLoop:
    """`loops.play_games` for one game, whatever its options. Calls release the GIL."""

    def __init__(self, rules: AnyRules, expert: bool) -> None:
        register_engine(rules.engine)
        # numba's own check sees only the file of the entry point, so the name carries the rest.
        self._family = f"_{rules.name.replace('-', '_')}_{_bounds_label()}_"
        self._version = self._family + _fingerprint(rules.engine)
        self._bots = "_all" if expert else "_untrained"
        self._label = self._version + self._bots
        loop = loops.loop_for(rules.engine, self._label, expert=expert)
        shared = (bots.bot_luck, loops.game_seed, loops.fill_seating, loop.set_up, loop.write_down)
        for function in shared:
            _register(function)
        try:
            self.play_games = _jit(cache=True)(loop.play_games)
        except RuntimeError:  # Neither the package's folder nor the user's cache can be written.
            self.play_games = _jit(loop.play_games)

    @property
    def folder(self) -> Path | None:
        """Where the machine code is kept."""
        path = self.play_games.stats.cache_path
        return Path(path) if path else None

    @property
    def lock_file(self) -> Path:
        """For processes to take turns at compiling."""
        return Path(f"{self.folder}/{self._family}{self._bots}.lock")

    def is_on_disk(self) -> bool:
        return bool(self.folder and any(self.folder.glob(f"*{self._label}*.nbi")))

    def compile_for(self, arguments: tuple[Any, ...]) -> None:
        """Loads the machine code, or makes it."""
        signature = tuple(map(numba.typeof, arguments))
        try:
            self.play_games.compile(signature)
        except Exception:
            if self.folder is None:
                raise
            # The disk is full or a cached file is damaged. A fault in the rules raises again.
            self._delete(self._label)
            self.play_games = _jit(self.play_games.py_func)
            self.play_games.compile(signature)
        self.play_games.disable_compile()

    def forget_older_rules(self) -> None:
        self._delete(self._family, but=self._version)

    def _delete(self, label: str, but: str = "\0") -> None:
        for path in self.folder.glob(f"*{label}*.nb[ic]") if self.folder else ():
            if but not in path.name:
                with suppress(OSError):
                    path.unlink()


def _functions(module: ModuleType) -> list[Any]:
    defined = filter(inspect.isfunction, vars(module).values())
    return [function for function in defined if function.__module__ == module.__name__]


def _bounds_label() -> str:
    return "checked" if numba.config.BOUNDSCHECK else "fast"  # type: ignore[attr-defined]


def _fingerprint(game: engine.Engine[Any, Any, Any]) -> str:
    digest = hashlib.sha256(numba.__version__.encode())
    for stored in game.expert.networks if game.expert else ():
        weights = stored()
        digest.update(b"".join(map(bytes, weights.first)) + repr(weights[1:]).encode())
    shared = (engine, limits, loops, network, compiled_network, sys.modules[__name__])
    functions = [bots.bot_luck]
    for module in (luck, *game.modules, *shared):
        digest.update(Path(inspect.getfile(module)).read_bytes())
        # What was imported from a file outside this list is compiled in too.
        constants = [(name, _constant(value)) for name, value in vars(module).items()]
        digest.update(repr([each for each in constants if each[1] is not None]).encode())
        functions += _functions(module)
    # A file may have been edited or upgraded since it was imported.
    for code in (function.__code__ for function in functions):
        digest.update(code.co_code + repr((code.co_names, _constant(code.co_consts))).encode())
    return digest.hexdigest()[:16]


def _constant(value: object) -> object:
    """What machine code would hold of this value, or None."""
    if isinstance(value, int | float):
        return value
    if isinstance(value, tuple):
        return [_constant(each) for each in value]
    if isinstance(value, EnumMeta):
        return list(value.__members__.values())
    return getattr(value, "_fields", None) if isinstance(value, type) else None
