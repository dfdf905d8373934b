"""Serializes a job for another process, with any function that the process could not import."""

from __future__ import annotations

import io
import pickle
import sys
import threading
from itertools import accumulate
from types import FunctionType, ModuleType
from typing import Any

from ghostwidgets.analysis.execution.jobs import Job
from ghostwidgets.core.errors import BadValue

_registry_lock = threading.Lock()


class NotSerializable(BadValue):
    """A user's function cannot be taken to another process."""

    @classmethod
    def because(cls, error: BaseException) -> NotSerializable:
        return cls(
            "With time_limit or executor, bots and until run in another process, and one of them "
            f"cannot be copied there: {type(error).__name__}: {error}."
        )


def serialize(job: Job) -> bytes:
    try:
        return _cloudpickled(job)
    except Exception as error:
        raise NotSerializable.because(error) from error


def deserialize(pickled: bytes) -> Job:
    try:
        job: Job = pickle.loads(pickled)
    except Exception as error:
        raise NotSerializable.because(error) from error
    return job


def _cloudpickled(job: Job) -> bytes:
    """cloudpickle trusts that a loaded module can be imported. A student's file often cannot."""
    import cloudpickle  # A page has none, and needs none.

    by_value: list[ModuleType] = []
    seen = {"__main__", *cloudpickle.list_registry_pickle_by_value()}

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, value: object) -> Any:
            if isinstance(value, FunctionType | type | ModuleType):
                name = value.__name__ if isinstance(value, ModuleType) else value.__module__
                module = sys.modules.get(name)
                if name not in seen and module and not _can_be_imported(module):
                    cloudpickle.register_pickle_by_value(module)
                    by_value.append(module)
                seen.add(name)
            return super().reducer_override(value)

    file = io.BytesIO()
    with _registry_lock:
        try:
            Pickler(file).dump(job)
        finally:
            for module in by_value:
                cloudpickle.unregister_pickle_by_value(module)
    return file.getvalue()


def _can_be_imported(module: ModuleType) -> bool:
    package = module.__name__.partition(".")[0]
    if package == "ghostwidgets" or package in sys.builtin_module_names:
        return True
    # Python takes any folder for a package, so the first part that is no bare folder decides.
    folders: list[str] | None = None
    for name in accumulate(module.__name__.split("."), "{}.{}".format):
        specs = (finder.find_spec(name, folders) for finder in sys.meta_path)
        if name not in sys.modules or not (spec := next(filter(None, specs), None)):
            return False
        if spec.has_location:
            return spec.origin == getattr(sys.modules[name], "__file__", None)
        if not (folders := list(spec.submodule_search_locations or ())):
            break
    return True
