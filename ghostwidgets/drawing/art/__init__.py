"""Helpers for drawing, which both games use."""
