"""Keeps the one Java process of this Python process, and exchanges lines of JSON with it."""

import atexit
import collections
import itertools
import json
import os
import subprocess
import tempfile
import threading
import time
from typing import NoReturn, cast

from wary import _java
from wary.errors import InputError, JavaNotFoundError, ModelError, ProcessError, WaryError

Fields = dict[str, object]

_PROTOCOL_VERSION = 1
# The command stops at Java's first compiler to start sooner. A long loop gains from the second.
_OPTIONS = ["-XX:TieredStopAtLevel=4", "-Xms96m"]
_ERRORS: dict[object, type[WaryError]] = {"input": InputError, "model": ModelError}
_WAIT_MILLIS = 20
_PAUSE_SECONDS = 0.005
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder().raw_decode


class Handle:
    """Names a state or a job in Java, which lasts as long as this object does."""

    __slots__ = ("id", "server")

    def __init__(self, server: "Server | None") -> None:
        self.server = server
        self.id = next(server.ids) if server else 0

    def __del__(self) -> None:
        # The collector may call this in the middle of a request, so it only leaves a note.
        server = getattr(self, "server", None)
        if server is not None and hasattr(self, "id"):
            server.dropped.append(self.id)

    def __reduce__(self) -> tuple[type["Handle"], tuple[None]]:
        return Handle, (None,)

    @property
    def alive(self) -> bool:
        return self.server is not None and self.server.ended is None


class Server:
    """A Java process. Threads take turns, and no turn is long, since long work is a job that is asked after."""

    def __init__(self) -> None:
        self.ids = itertools.count(1)
        self.dropped: collections.deque[int] = collections.deque()
        self.ended: str | None = None
        self._lock = threading.Lock()
        self._interrupted = False
        self._waiting = False
        self._log = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        line = _java.command(_OPTIONS, ["python"])
        try:
            # In a session of its own, so that Ctrl+C reaches only Python.
            self.process = subprocess.Popen(
                line,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                env=_java.environment(),
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise JavaNotFoundError(f"cannot start {line[0]}: {error}. {_java.ADVICE}") from None
        assert self.process.stdin and self.process.stdout
        self._input, self._output = self.process.stdin, self.process.stdout
        try:
            version = self.status()["version"]
        except ProcessError as error:
            raise JavaNotFoundError(f"{line[0]} cannot run Wary: {error}\n{_java.ADVICE}") from None
        if version != _PROTOCOL_VERSION:
            self.stop()
            raise WaryError("the program in WARY_LIB is of another version than this package")

    def status(self) -> dict[str, int]:
        return cast(dict[str, int], self._exchange(next(self.ids), '"operation":"STATUS"')["result"])

    def step(self, state: Handle, line: str) -> tuple[Fields, Handle]:
        """Returns a step's result, and the state after it if it passed."""
        after = Handle(self)
        reply = self._exchange(after.id, f'"operation":"STEP","handle":{state.id},"line":{_encode(line)}')
        return cast(Fields, reply["result"]), after

    def work(self, operation: str, fields: Fields) -> tuple[object, Handle]:
        """Starts a job and waits for it. Returns its result, and the state that it opened, if any."""
        job = Handle(self)
        try:
            request = _encode({"operation": operation, "waitMillis": _WAIT_MILLIS, **fields})[1:-1]
            reply = self._exchange(job.id, request)
            while not reply:
                # Java is not to keep the turn while another thread wants it.
                shared, self._waiting = self._waiting, False
                if shared:
                    time.sleep(_PAUSE_SECONDS)
                request = f'"operation":"AWAIT","handle":{job.id},"waitMillis":{0 if shared else _WAIT_MILLIS}'
                reply = self._exchange(next(self.ids), request)
                self._waiting |= shared and self._lock.locked()
        except KeyboardInterrupt:
            self.dropped.append(job.id)
            self.status()
            raise
        return reply["result"], job

    def _exchange(self, number: int, request: str) -> Fields:
        self._waiting |= self._lock.locked()
        with self._lock:
            if self.ended is not None:
                raise ProcessError(self.ended)
            if self._interrupted:
                # This ends a request that was cut short, and skips a reply that was never read.
                self._round_trip(next(self.ids), '"operation":"STATUS"', "\n")
            if self.dropped:
                request += f',"free":{[self.dropped.popleft() for _ in range(len(self.dropped))]}'
            self._interrupted = True
            line = self._round_trip(number, request, "")
            self._interrupted = False
        reply: Fields = _decode(line.decode())[0]
        if "error" in reply:
            raise _ERRORS.get(reply["error"], WaryError)(reply["message"])
        return reply

    def _round_trip(self, number: int, request: str, opening: str) -> bytes:
        data = f'{opening}{{"id":{number},{request}}}\n'.encode()
        try:
            written = self._input.write(data)
            while written < len(data):
                written += self._input.write(memoryview(data)[written:])
        except OSError:
            self._crashed()
        prefix = b"%d " % number
        while True:
            parts = [self._read()]
            while not parts[-1].endswith(b"\n"):
                parts.append(self._read())
            received = b"".join(parts)
            last = received.rfind(b"\n", 0, -1) + 1
            if received.startswith(prefix, last):
                return received[last + len(prefix) :]

    def _read(self) -> bytes:
        return self._output.read(1 << 16) or self._crashed()

    def _crashed(self) -> NoReturn:
        status = self.process.wait()
        self._log.seek(0)
        output = self._log.read()[-2000:].decode(errors="replace").strip()
        cause = f"was ended by signal {-status}" if status < 0 else f"ended with status {status}"
        self.abandon(f"Wary's Java process {cause}" + (f":\n{output}" if output else ""))
        raise ProcessError(self.ended)

    def abandon(self, reason: str) -> None:
        """Closes this process's ends of the pipes. Java ends once no process has its input open."""
        self.ended = reason
        for stream in (self._input, self._output, self._log):
            stream.close()

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.abandon("Wary's Java process was stopped")


_current: Server | None = None
_starting = threading.Lock()


def current() -> Server:
    """Returns this process's server, which is started on first use, and again after a crash."""
    global _current
    with _starting:
        if _current is None or _current.ended is not None:
            _current = Server()
        return _current


@atexit.register
def _stop() -> None:
    if _current is not None and _current.ended is None:
        _current.stop()


def _leave_to_the_parent() -> None:
    global _current, _starting
    if _current is not None:
        _current.abandon("the Java process belongs to the parent process")
        # Otherwise Popen warns of a process that is not this one's to wait for.
        _current.process.returncode = 0
    _current, _starting = None, threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_to_the_parent)
