"""Runs a screen's background jobs on threads, so that they hold up no click."""

from __future__ import annotations

import threading

from ghostwidgets.play.controls import Job


def run_on_thread(job: Job) -> Job:
    """Starts the job. The result waits for it to end."""
    thread = threading.Thread(target=job, name="ghostwidgets-job", daemon=True)
    thread.start()
    return thread.join
