"""The SimPy processes that run the ward between wakes."""
