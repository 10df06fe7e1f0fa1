import signal


def pytest_configure():
    # A shell's background job ignores SIGINT, and the commands that tests start would inherit that.
    # A handler is not inherited, so with one that does nothing they can be interrupted as usual.
    if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)
