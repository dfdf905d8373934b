"""The panel that asks a pupil's name, saves the work as it goes, and gives the hand-in."""

from __future__ import annotations

from pathlib import Path

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, GhostError
from ghostwidgets.core.limits import MAX_NAME_LENGTH
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.teaching.homework.work import Work, pupil_name
from ghostwidgets.teaching.pupil.desk import Desk
from ghostwidgets.teaching.pupil.folder import WorkFolder
from ghostwidgets.teaching.pupil.tasks_panel import TasksPanel


class HandInPanel(Panel):
    """It goes on with the work that was saved last in the folder, if there is any."""

    name = "hand-in"
    slot = "above"  # On a shared computer, a pupil must see whose work this is before beginning.

    def __init__(self, controls: Controls, tasks: TasksPanel, folder: WorkFolder) -> None:
        super().__init__(controls)
        self._tasks, self._folder = tasks, folder
        self._work: Work | None = None
        self._not_saved = ""
        beside = folder.path == Path.cwd()
        self._where = "beside this notebook" if beside else f"in the folder {folder.path}"
        if work := folder.latest():
            self._use(work)

    def _use(self, work: Work) -> None:
        self._work = work
        work.listeners.append(self._save)
        self._tasks.show_desk(Desk(self._tasks.desk.tasks, work))

    def _save(self) -> None:
        """The pupil can work on, and hand in, where nothing can be written."""
        try:
            self._folder.save(self._named_work())
        except GhostError as error:
            self._not_saved = str(error)
        else:
            self._not_saved = ""

    def _named_work(self) -> Work:
        if self._work is None:
            raise BadValue("Type your name first.")
        return self._work

    def takes_over(self) -> tuple[str, ...]:
        return () if self._work else (self.name, "errors")

    def wants_picture(self) -> bool:
        return self._work is not None

    def state(self, context: Context) -> PanelState:
        if self._work and not (self._tasks.in_list or self._not_saved):
            return None
        return {
            "title": self._tasks.desk.work.homework,
            "pupil": self._work.pupil if self._work else "",
            "longest": MAX_NAME_LENGTH,
            "file": self._folder.file_of(self._work.pupil).name if self._work else "",
            "where": self._where,
            "notSaved": self._not_saved,
            "inTask": self._work is not None and not self._tasks.in_list,
        }

    @action()
    def on_name(self, context: Context, message: Message) -> None:
        """With `rename`, the work so far goes with the new name. Otherwise it is somebody else."""
        name = pupil_name(message.get("name"))
        if not checks.switch(message.get("rename"), "rename"):
            self._use(self._folder.work_of(name))
        elif self._not_saved:
            self._named_work().pupil = name
        else:
            self._folder.rename(self._named_work(), name)
        self._save()

    @action()
    def on_download(self, context: Context, message: Message) -> PanelState:
        work, desk = self._named_work(), self._tasks.desk
        left = sum(desk.result_of(task) in ("", "started", "wrong") for task in desk.tasks)
        name = self._folder.file_of(work.pupil).name
        return {"name": name, "text": work.to_json().decode(), "left": left}
