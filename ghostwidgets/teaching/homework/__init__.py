"""Homework: its tasks, the hand-out, each pupil's work and screen, and the marking."""
