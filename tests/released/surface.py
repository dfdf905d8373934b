"""Ways to say that a public name is still there."""

import inspect


def assert_accepts(function, arguments):
    """Arguments that end in "=" are passed by name, "_" by place, and the others in both ways."""
    parameters, names = inspect.signature(function).parameters, arguments.split()
    by_place = [name for name in names if not name.endswith("=")]
    for name, parameter in zip(by_place, list(parameters.values())[: len(by_place)], strict=True):
        assert name in ("_", parameter.name) and parameter.kind.name == "POSITIONAL_OR_KEYWORD"
    assert {name.rstrip("=") for name in names} - {"_"} <= set(parameters)


def assert_has(value, attributes):
    assert [name for name in attributes.split() if not hasattr(value, name)] == []


def assert_columns(frame, columns):
    assert [name for name in columns.split() if name not in frame.columns] == []
