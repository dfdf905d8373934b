"""Runs a Hypothesis state machine: seeded, and for a bounded number of steps."""

from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test


def run_machine(machine, steps):
    bounded = settings(
        max_examples=25,
        stateful_step_count=steps,
        deadline=None,
        derandomize=True,
        database=None,
        phases=[Phase.generate],  # Shrinking a failure would take minutes.
        suppress_health_check=HealthCheck,
    )
    run_state_machine_as_test(machine, settings=bounded)
