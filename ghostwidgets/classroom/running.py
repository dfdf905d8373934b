"""Puts a room's parts together, changes its class, and takes it apart, all on the room's thread."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from ghostwidgets.classroom.coordinator import Coordinator
from ghostwidgets.classroom.keeping.shelf import SavedRoom, Shelf, is_in_use, roster_of
from ghostwidgets.classroom.keeping.store import Store
from ghostwidgets.classroom.loop import RoomLoop
from ghostwidgets.classroom.plan_runner import PlanRunner
from ghostwidgets.classroom.roster import Roster
from ghostwidgets.classroom.school_class import SchoolClass
from ghostwidgets.classroom.server.web import WebServer
from ghostwidgets.core.errors import GhostError
from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.storage.files import FileError
from ghostwidgets.core.storage.jsonfile import inside

_USUAL_PORTS = (*range(8765, 8775), 0)


class Settings(NamedTuple):
    """The keywords of `gw.Classroom`. `save` is True for the user's data folder."""

    network: bool | None
    port: int | None
    save: Path | bool
    address: str
    tunnel: bool
    offer: Offer


class RunningRoom:
    """It has its file from the start, and its port from `listen` on."""

    def __init__(self, loop: RoomLoop, settings: Settings) -> None:
        self.loop, self.settings = loop, settings
        self.coordinator = Coordinator(loop)
        self.server = WebServer(self.coordinator, settings.address, settings.offer)
        loop.failure_listeners.append(self.server.break_off)
        self.plan = PlanRunner(self.coordinator)
        self.earlier: list[SavedRoom] = []
        """The classes that the teacher can go back to, the latest first."""
        self._shelf = Shelf(settings.save if isinstance(settings.save, Path) else None)
        self._store: Store | None = None
        self._no_folder = ""
        self._offer: SavedRoom | None = None
        self._calls_so_far: list[Callable[[Coordinator], None]] = []
        """While there is an offer. Going on with that class repeats them."""
        self._greeted_at: int | None = None
        """How far the class's work had come when the projector began to ask who is there."""
        self._look_on_shelf()
        self._use(*self._load(self._shelf.file))
        if settings.save is True and self.earlier and not self.earlier[0].closed:
            self._offer = self.earlier[0]
            self.coordinator.awaited = roster_of(self._offer)
        # It outlasts a change of class and a restart, so that the projector's window does too.
        known = self.coordinator.awaited or self.coordinator.roster
        self._secret = known.projector_secret or secrets.token_hex(16)
        self._keep_secret()
        self._greet()

    def _keep_secret(self) -> None:
        if self.coordinator.roster.projector_secret != self._secret:
            self.coordinator.note("projector", secret=self._secret)

    @property
    def projector_url(self) -> str:
        return f"{self.server.base_url}?projector={self._secret}"

    def is_projector_secret(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(errors="replace"), self._secret.encode())

    @property
    def path(self) -> Path | None:
        return self._store.path if self._store else None

    @property
    def save_error(self) -> str:
        return self._store.error if self._store else self._no_folder

    def carry_out(self, call: Callable[[Coordinator], None]) -> None:
        call(self.coordinator)
        if self.offer:
            self._calls_so_far.append(call)

    # Listening

    def listen(self) -> None:
        """Where the phones look for the room, unless the teacher has given a port."""
        port, known = self.settings.port, self.coordinator.awaited or self.coordinator.roster
        if port:
            ports: tuple[int, ...] = (port,)
        elif port is None and known.port and not self.offer:
            ports = (known.port,)
        else:
            ports = (*filter(None, [known.port]), *(_USUAL_PORTS if port is None else [0]))
        self.server.listen(ports, network=self._network_for(self.coordinator.roster))

    def _network_for(self, roster: Roster) -> bool:
        if self.settings.tunnel:
            return False
        return roster.network if self.settings.network is None else self.settings.network

    def revive(self) -> None:
        """From any thread. Goes on after a failure of the room's loop, at the same address."""
        server = self.server

        def listen_again() -> None:
            server.listen([server.port, 0], network=server.network)
            self.coordinator.changed()

        self.loop.revive(listen_again)

    def open_again(self, settings: Settings) -> None:
        """For a cell that is run again. The class stays, and so does a tunnel that is wanted."""
        server = self.server
        network = server.network if settings.network is None else settings.network
        # A tunnel that the button opened stays for as long as the cell is the same.
        if not settings.tunnel and _way_in(settings) != _way_in(self.settings):
            server.close_tunnel()
        network = network and server.way != "tunnel"
        server.listen([settings.port or server.port], network=network)
        if settings.address != self.settings.address:
            server.use_address(settings.address)
        server.reception.change_offer(settings.offer)
        self.settings = settings._replace(save=self.settings.save)
        with suppress(FileError):  # The projector tells of it.
            self.save()
        self._greet()

    # Which class is there

    def _greet(self) -> None:
        if self._offer or self.coordinator.roster.pupils:
            self._greeted_at = self.coordinator.pupils_class.last_used
        self.coordinator.changed()

    @property
    def greeting(self) -> Literal["", "offer", "same"]:
        """The projector asks who is there, until the teacher answers or the class works on."""
        has_worked = self.coordinator.pupils_class.last_used != self._greeted_at
        if self._greeted_at is not None and has_worked and self.coordinator.roster.pupils:
            self.stay()
        return "" if self._greeted_at is None else "offer" if self._offer else "same"

    @property
    def offer(self) -> SavedRoom | None:
        """A room that was never closed."""
        return self._offer if self.greeting else None

    def stay(self) -> None:
        self._greeted_at = self._offer = self.coordinator.awaited = None
        self._calls_so_far = []

    def new_class(self) -> None:
        self._change_class(None)

    def go_on_with(self, saved: SavedRoom) -> None:
        calls = self._calls_so_far if saved == self.offer else []
        self._change_class(saved.path)
        if calls:  # No class has played the games that these were given.
            self.coordinator.games_of_other_classes.clear()
        for call in calls:
            call(self.coordinator)

    def delete(self, saved: SavedRoom) -> None:
        saved.delete()
        if saved == self.offer:
            self.stay()
        self._look_on_shelf()

    def _change_class(self, path: Path | None) -> None:
        self.save()
        old_store, file = self._store, self._shelf.file
        new_class, new_store = self._load(path)
        if file and old_store and new_store:
            try:
                _swap_files(old_store, new_store, self._shelf.new_path())
            except GhostError:
                new_store.release()
                raise
        self.coordinator.note("closed")
        self.server.end_lesson()
        self._use(new_class, new_store)
        self._keep_secret()
        if self.plan.plan:
            self.plan.teach(self.plan.plan)
        if old_store:
            old_store.release()
        self.stay()
        network = self.server.network or self._network_for(new_class.roster)
        ports = [self.settings.port or new_class.roster.port, self.server.port]
        if self.server.tunnel:  # It leads to this port, and a new one would have a new address.
            network, ports = self.server.network, [self.server.port]
        self.server.listen(list(filter(None, ports)), network=network)
        self._look_on_shelf()

    # The file

    def _load(self, path: Path | None) -> tuple[SchoolClass, Store | None]:
        """The class in that file, or a new one in a new file."""
        if self.settings.save is False:
            return self.coordinator.class_from(()), None
        try:
            return self._load_file(path or self._shelf.new_path())
        except FileError as error:
            if path or self._shelf.file:
                raise
            # Nobody asked for this file, so a lesson must not depend on it.
            self._no_folder = f"{error} Give gw.Classroom a save= file."
            return self.coordinator.class_from(()), None

    def _load_file(self, path: Path) -> tuple[SchoolClass, Store]:
        store = Store(path)
        try:
            facts = store.read()
            with inside(f"Cannot load {path}"):
                pupils_class = self.coordinator.class_from(facts)
                pupils_class.check()
            store.keep(pupils_class.journal)
        except BaseException:
            store.release()
            raise
        store.error_changed = self.coordinator.changed
        return pupils_class, store

    def _use(self, pupils_class: SchoolClass, store: Store | None) -> None:
        self._store = store
        self.coordinator.change_class(pupils_class)

    def _look_on_shelf(self) -> None:
        """A room that nobody ever joined is not worth keeping."""
        self.earlier = []
        for saved in self._shelf.rooms() if self.settings.save else ():
            if is_in_use(saved):
                continue
            if roster_of(saved).everybody:
                self.earlier.append(saved)
            else:
                with suppress(GhostError):
                    saved.delete()

    def save_in(self, file: Path) -> None:
        """Takes the class to a new file, from one that cannot be written."""
        store = Store(file)
        try:
            store.keep(self.coordinator.pupils_class.journal)
        except BaseException:
            store.release()
            raise
        if self._store:
            self._store.release()
        store.error_changed = self.coordinator.changed
        self._store, self._shelf = store, Shelf(file)
        self.settings = self.settings._replace(save=file)
        self.stay()
        self._look_on_shelf()

    def save(self) -> None:
        """Raises FileError unless all is in the file."""
        if self._store:
            self._store.save()

    def close(self, *, for_good: bool) -> None:
        """Refuses while anything is unsaved. Unless `for_good`, it can be offered again."""
        try:
            self.save()
        except FileError as error:
            raise FileError(
                f"{error} The room stays open until it is saved, so that no work is lost. "
                "Mend that, or give gw.Classroom the name of a new file as save=."
            ) from None
        if for_good:
            self.coordinator.note("closed")
            self.server.end_lesson()
        self.stop()

    def stop(self) -> None:
        self.server.close()
        self.coordinator.close()
        if self._store:
            self._store.release()


def _way_in(settings: Settings) -> tuple[object, ...]:
    return settings.network, settings.address, settings.tunnel


def _swap_files(old: Store, new: Store, spare: Path) -> None:
    """The new class takes over the file, and the old one goes to the spare path."""
    file = old.path
    old.move_to(spare)
    try:
        new.move_to(file)
    except GhostError:
        old.move_to(file)
        raise
