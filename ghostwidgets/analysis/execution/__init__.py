"""Where and how games are played in bulk: numba, threads and processes."""
