"""The libraries of the `analysis` extra, which may be absent."""

from __future__ import annotations

import importlib
import importlib.util
import warnings
from types import ModuleType

from ghostwidgets.core.errors import MissingExtra, install_advice

_warned_about_numba = False


def is_installed(name: str) -> bool:
    """Finds out without the wait for an import."""
    return importlib.util.find_spec(name) is not None


def available(name: str) -> ModuleType | None:
    try:
        return importlib.import_module(name)
    except ImportError:
        return None


def required(name: str, purpose: str) -> ModuleType:
    if module := available(name):
        return module
    raise MissingExtra(f"{purpose} needs {name.partition('.')[0]}. {install_advice('analysis')}")


def warn_about_numba() -> None:
    global _warned_about_numba
    if not _warned_about_numba:
        _warned_about_numba = True
        warnings.warn(
            "Without numba, playouts give the same results but are far slower. "
            + install_advice("analysis"),
            RuntimeWarning,
            stacklevel=2,
        )
