"""The one protocol through which shared code meets a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from operator import methodcaller
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Protocol, Self, TypeVar

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.engine import Engine, Log
from ghostwidgets.core.moves import Event, Move, Outcome
from ghostwidgets.core.showing.editing import Editor
from ghostwidgets.core.showing.presenter import Presenter, View
from ghostwidgets.core.wording.names import BY_NUMBER, Names, Naming
from ghostwidgets.core.wording.narrator import Narrator
from ghostwidgets.core.wording.ruletext import RuleText

if TYPE_CHECKING:  # With defaults, users may write a plain `Turn`. Python 3.11 has none.
    import typing_extensions

    GameView = typing_extensions.TypeVar("GameView", bound=View, default=Any)
    GameMove = typing_extensions.TypeVar("GameMove", bound=Move, default=Any)
else:
    GameView = TypeVar("GameView", bound=View)
    GameMove = TypeVar("GameMove", bound=Move)

_RULES_KEPT = 16
_NARRATORS_KEPT = 32


class Component(Protocol):
    """An option that is an object, such as a house or a deck. It is immutable and hashable."""

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON values only."""

    @classmethod
    def from_dict(cls, data: object) -> Self: ...


class Rules(ABC, Generic[GameView, GameMove]):
    """One game under one set of options. It is immutable, and holds no position."""

    name: ClassVar[str]
    """In records."""
    title: ClassVar[str]
    widget: ClassVar[str]
    """The public name of the class that shows this game."""
    version: ClassVar[int]
    """Rises when the same moves would no longer give the same game."""
    default_bot: ClassVar[str]
    option_names: ClassVar[tuple[str, ...]]
    components: ClassVar[Mapping[str, type[Component]]]
    """The options that are objects."""
    has_secrets: ClassVar[bool]
    cooperative: ClassVar[bool]
    """Whether all win or all lose."""
    engine: ClassVar[Engine[Any, Any, Any]]

    players: int
    options: Mapping[str, Any]
    """A value for every option, `players` included. Passing them back gives the same rules."""
    setup: Any
    oldest_format = 2
    """The oldest format of record whose readers can play under these options."""

    def __init__(self, options: Any) -> None:
        """Takes the named tuple that `read_options` returns."""
        self.players = options.players
        self.options = options._asdict()
        self.narrator = lru_cache(_NARRATORS_KEPT)(self._make_narrator)

    @classmethod
    def with_options(cls, options: Mapping[str, object]) -> Self:
        """Games with equal options share their rules, and so the moves and events already made."""
        return cls._shared(cls.read_options(options))

    @classmethod
    @lru_cache(_RULES_KEPT)
    def _shared(cls, options: Hashable) -> Self:
        return cls(options)

    @staticmethod
    @abstractmethod
    def read_options(given: Mapping[str, object], /) -> Hashable:
        """Checks the values, and fills in those left out. The keys are known to be right."""

    @classmethod
    @abstractmethod
    def implied_options(cls, position: Mapping[Any, Any]) -> dict[str, object]:
        """What a position says about options that were left out, such as `players`."""

    def saved_options(self) -> Mapping[str, Any]:
        """For a record. An option that older releases lack is left out while it is as usual."""
        return self.options

    def __reduce__(self) -> tuple[Any, ...]:
        # cloudpickle would copy a bound class method by value, with the globals that it uses.
        return methodcaller("with_options", dict(self.options)), (type(self),)

    # Positions

    @abstractmethod
    def deal(self, seed: int) -> Any: ...

    @abstractmethod
    def read_position(self, position: Mapping[Any, Any], naming: Naming = BY_NUMBER) -> Any:
        """The state, or a BadValue that says why the position is impossible."""

    def with_luck(self, position: Mapping[Any, Any], seed: int) -> Mapping[Any, Any]:
        """A hand-made position, with any hidden luck that it leaves out drawn from the seed."""
        return position

    @abstractmethod
    def copy(self, state: Any) -> Any: ...

    @abstractmethod
    def view(self, state: Any, seat: Seat) -> GameView:
        """The one place where secrets are removed."""

    @abstractmethod
    def state_fitting(self, view: GameView) -> Any:
        """Some state with this view, made from the view alone, for the engine to redeal."""

    @abstractmethod
    def outcome(self, state: Any) -> Outcome | None: ...

    # Moves

    @abstractmethod
    def legal_moves(self, state: Any) -> Sequence[GameMove]: ...

    @abstractmethod
    def odds(self, state: Any) -> dict[GameMove, Fraction]: ...

    @abstractmethod
    def parse(self, state: Any, text: str, naming: Naming = BY_NUMBER) -> GameMove:
        """The legal move that tidied text means, or an IllegalMove. The game is not over."""

    @abstractmethod
    def parse_chance(self, text: str) -> GameMove:
        """A chance result that these rules can bring at some time, or an IllegalMove."""

    @abstractmethod
    def move_for(self, action: Any, state: Any) -> GameMove:
        """The move for an action that is about to be played in this state."""

    def former_move(self, bot: object, state: Any) -> GameMove | None:
        """What a built-in bot played here before it was improved, which old hand-ins hold."""
        return None

    # Words

    @abstractmethod
    def _make_narrator(self, naming: Naming) -> Narrator: ...

    def events(self, log: Log, seat: Seat, naming: Naming = BY_NUMBER) -> list[Event]:
        """One step's log, as this seat saw it."""
        return self.narrator(naming).events(log, seat)

    @abstractmethod
    def describe(self, view: GameView, naming: Naming) -> str:
        """The view's text form, with these names."""

    def seat_names(self, names: Names) -> tuple[str, ...]:
        """What widgets call each seat: its given name, or else its colour."""
        return tuple(map(Naming(names, colours=True).seat, range(self.players)))

    # Showing. These import their modules when called, so that a script loads no art.

    @abstractmethod
    def presenter(self) -> Presenter: ...

    @abstractmethod
    def editor(self) -> Editor[Any]: ...

    @classmethod
    @abstractmethod
    def rule_texts(cls) -> Sequence[RuleText]:
        """Every rule of this game, in the order of a rulebook, without SHARED_RULES."""

    def rules_in_play(self) -> Sequence[RuleText]:
        """The rulebook for these options: without what they never bring, with their own cards."""
        return self.rule_texts()


AnyRules = Rules[Any, Any]
