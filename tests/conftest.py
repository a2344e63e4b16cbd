import signal


def pytest_configure():
    """A background job starts with Ctrl-C ignored, and would pass that on to all that it tests."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
