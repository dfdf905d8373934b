"""Pickles that users keep must not name the package's inner modules, which may move."""

from __future__ import annotations

import copyreg
import pkgutil
from abc import ABCMeta
from contextlib import suppress
from typing import Any, NoReturn


class PublicClass(ABCMeta):
    """The metaclass of a class that a pickle should name as `ghostwidgets.Name`.

    Setting `__module__` would do that too, but `inspect.getsource` then finds no source.
    """


def _reduce_class(cls: PublicClass) -> Any:
    public_name = f"ghostwidgets:{cls.__name__}"
    with suppress(AttributeError):
        if pkgutil.resolve_name(public_name) is cls:
            return pkgutil.resolve_name, (public_name,)
    return cls.__qualname__  # A subclass, which pickle finds in the usual way.


copyreg.pickle(PublicClass, _reduce_class)


class ReadOnlyDict(dict[str, Any]):
    """Like a MappingProxyType, but it pickles, as a plain dict."""

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError("This dict cannot be changed. Change a copy, made with dict().")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)
