"""Does one piece of work in a copy of this process, where that is safe, and otherwise in this one."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def meanwhile(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Gives a function that waits for the result. Only files and the result outlast the copy.

    Work that fails in the copy is done again here, so it must be repeatable, and its errors are raised as
    usual. `multiprocessing` would wait for work that is no longer wanted, and hand back errors second-hand.
    """
    # A fork copies one thread, with the locks that the others held; macOS's own libraries start threads.
    if sys.platform != "linux" or threading.active_count() > 1 or len(os.sched_getaffinity(0)) < 2:
        yield work
        return
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as answer, os.fdopen(writing, "wb") as reply:
        try:
            child = os.fork()
        except OSError:
            yield work
            return
        if not child:
            try:
                answer.close()
                reply.write(pickle.dumps(work()))
                reply.close()
            finally:
                os._exit(0)
        reply.close()

        def result() -> T:
            try:
                value: T = pickle.loads(answer.read())
            except (EOFError, pickle.UnpicklingError):
                return work()
            return value

        try:
            yield result
        finally:
            with suppress(ProcessLookupError, ChildProcessError):  # A caller may reap its children itself.
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)
