"""Ways to say that a public name is still there."""

import inspect


def assert_accepts(function, arguments):
    """Arguments that end in "=" are passed by name, and the others also by place."""
    parameters = inspect.signature(function).parameters
    by_place = [name for name in arguments.split() if not name.endswith("=")]
    assert list(parameters)[: len(by_place)] == by_place
    assert all(parameters[name].kind.name == "POSITIONAL_OR_KEYWORD" for name in by_place)
    assert set(arguments.replace("=", "").split()) <= set(parameters)


def assert_has(value, attributes):
    assert [name for name in attributes.split() if not hasattr(value, name)] == []


def assert_columns(frame, columns):
    assert [name for name in columns.split() if name not in frame.columns] == []
