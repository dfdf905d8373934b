"""Hints and the review."""
