"""The parts that need numba or numpy. They are imported only once a compile begins."""
