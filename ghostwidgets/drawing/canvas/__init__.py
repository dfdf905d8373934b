"""Turns scenes into canvas commands, which every host replays."""
