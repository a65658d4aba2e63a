"""Runs a server, and ends it with all that it started once skillc is gone, however skillc went.

It is run as a script, `leash.py PARENT_PID COMMAND...`, as the leader of a process group. A process
that is killed cannot clean up, so this has to be another one. It imports nothing of skillc's, to stay small.
"""

import os
import signal
import sys
import time

_POLL_SECONDS = 0.05
_GRACE_SECONDS = 1.0
_PR_SET_CHILD_SUBREAPER = 36


def main(parent: int, command: list[str]) -> None:
    if sys.platform == "linux":
        import ctypes

        # Descendants that leave the group, as browsers do, come to this process when they are orphaned.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    signalled: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: signalled.append(number))
    try:
        server = os.posix_spawnp(command[0], command, os.environ, setsigdef=[signal.SIGPIPE])
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")
    # The pipes must close when the server closes them.
    for pipe in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), pipe)
    while not signalled and os.getppid() == parent and _reap() not in (server, None):
        time.sleep(_POLL_SECONDS)

    os.killpg(0, signal.SIGTERM)
    _signal_adopted(signal.SIGTERM)
    deadline = time.monotonic() + _GRACE_SECONDS
    while _reap() is not None and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS / 5)
    while _signal_adopted(signal.SIGKILL):
        os.wait()
    os.killpg(0, signal.SIGKILL)


def _reap() -> int | None:
    """The id of a child that has ended, 0 if none has, and None if there are no children."""
    try:
        return os.waitpid(-1, os.WNOHANG)[0]
    except ChildProcessError:
        return None


def _signal_adopted(number: int) -> bool:
    """Whether there was a child to signal. Only Linux adopts and lists them."""
    found = False
    for entry in filter(str.isdecimal, os.listdir("/proc") if sys.platform == "linux" else ()):  # noqa: PTH208
        try:
            with open(f"/proc/{entry}/stat", "rb") as status:  # noqa: PTH123
                parent = int(status.read().rpartition(b")")[2].split()[1])
            if parent == os.getpid():
                os.kill(int(entry), number)
                found = True
        except (OSError, IndexError):
            continue
    return found


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
