"""Runs a function in a new Python process.

`multiprocessing` is not used to start it, because that runs the user's script again in the child, and most scripts
have no `if __name__ == "__main__"` guard. It also cannot give the child an environment of its own.
"""

from __future__ import annotations

import contextlib
import io
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from multiprocessing.connection import Connection
from types import FunctionType
from typing import Any, Self

from playmat.loading.declarations import Declaration

_STDIN, _STDERR = 0, 2
_PR_SET_PDEATHSIG = 1


class ChildProcess:
    """Calls `function(connection, *arguments)` in a new process, which ends when this one does.

    `connection` here and in the child are the two ends of one `multiprocessing` connection. The function and its
    arguments are pickled. What the child prints goes to standard error, or with `quiet` nowhere. It has no standard
    input, and Ctrl-C does not reach it. On Linux it also ends with the thread that started it.

    Raises `OSError` if no process can be started, and `pickle.PicklingError` if the call cannot be sent to it.
    """

    def __init__(
        self,
        function: Callable[..., object],
        *arguments: object,
        environment: Mapping[str, str] | None = None,
        quiet: bool = False,
    ) -> None:
        call = _pickled((function, arguments))
        output = subprocess.DEVNULL if quiet or sys.__stderr__ is None else _STDERR
        module_path = os.pathsep.join(map(os.path.abspath, sys.path))
        python, python_environment = _python()
        our_end, child_end = socket.socketpair()
        with our_end, child_end:
            our_end.setblocking(True)
            child_end.setblocking(True)
            self._process = subprocess.Popen(
                # -P keeps the current folder off the module path, unless it is on ours.
                [python, "-P", "-c", f"from {__name__} import run_child; run_child()"],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                env={**os.environ, "PYTHONPATH": module_path, **python_environment, **(environment or {})},
                **_platform_options(child_end),
            )
            self.connection: Connection[Any, Any] = Connection(our_end.detach())
            assert self._process.stdin
            self._stdin = self._process.stdin
            # If the child has died already, reading from the connection will show it.
            with contextlib.suppress(OSError):
                self._stdin.write(pickle.dumps(_share(child_end, self._process.pid)) + call)
                self._stdin.flush()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def wait(self, seconds: float) -> bool:
        """Waits at most that long for the child to end, and returns whether it has."""
        try:
            self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return False
        return True

    def kill(self) -> None:
        """Ends the child at once. Any thread may call this."""
        self._process.kill()

    def close(self) -> None:
        """Kills the child, waits until it has gone, and closes the connection."""
        self.kill()
        self._process.wait()
        self.connection.close()
        with contextlib.suppress(OSError):
            self._stdin.close()


class _CallPickler(pickle.Pickler):
    """Refuses what the child could not import. Plain pickle accepts what the main script defines."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, FunctionType | type):
            name, module = value.__qualname__, value.__module__
        elif isinstance(value, Declaration) and any(value is other for other in value.home.values()):
            name, module = value.name, value.home["__name__"]
        else:
            return NotImplemented
        is_local = "<" in name  # As in <locals> and <lambda>.
        if is_local or module == "__main__":
            raise pickle.PicklingError(
                f"another process cannot load {name}; "
                "define it at the top level of a module or plugin file, not in a function or the main script"
            )
        return NotImplemented


def _pickled(call: object) -> bytes:
    data = io.BytesIO()
    try:
        _CallPickler(data).dump(call)
    except (TypeError, ValueError, AttributeError) as error:
        raise pickle.PicklingError(f"it cannot be sent to another process: {error}") from error
    return data.getvalue()


if sys.platform == "win32":

    def _python() -> tuple[str, dict[str, str]]:
        """Returns the program to start, and what it needs in its environment.

        The `python.exe` of a virtual environment only starts the real one, with which the socket must be shared.
        This is how `multiprocessing` gets round it too.
        """
        return vars(sys)["_base_executable"], {"__PYVENV_LAUNCHER__": sys.executable}

    def _platform_options(child_end: socket.socket) -> dict[str, Any]:
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}

    def _share(child_end: socket.socket, pid: int) -> bytes:
        """Windows does not promise that an inherited socket works."""
        return child_end.share(pid)

    _take_shared = socket.fromshare

else:

    def _python() -> tuple[str, dict[str, str]]:
        return sys.executable, {}

    def _platform_options(child_end: socket.socket) -> dict[str, Any]:
        """Returns the options of `Popen` that pass the socket on and put the child in a process group of its own."""
        return {"pass_fds": [child_end.fileno()], "process_group": 0}

    def _share(child_end: socket.socket, pid: int) -> int:
        return child_end.fileno()

    def _take_shared(number: int) -> socket.socket:
        return socket.socket(fileno=number)


def run_child() -> None:
    """This is the child's main function."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    child_end = _take_shared(pickle.load(sys.stdin.buffer))
    child_end.set_inheritable(False)  # The parent must see it close when we die, even if we have children.
    function, arguments = pickle.load(sys.stdin.buffer)
    _exit_with_parent()
    function(Connection(child_end.detach()), *arguments)


def _exit_with_parent() -> None:
    """Ends this process when the parent's end of standard input closes, as it does even if the parent is killed."""
    # The pipe must stop being standard input: on Windows, Python hangs at start-up if it inherits a pipe that
    # another thread is reading.
    pipe = os.dup(_STDIN)
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), _STDIN)

    def watch() -> None:
        os.read(pipe, 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    if sys.platform == "linux":  # This works even while a call into C keeps that thread from running.
        with contextlib.suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
