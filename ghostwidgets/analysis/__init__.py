"""Simulation, hints and reviews."""
