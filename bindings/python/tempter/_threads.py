"""Work on several threads that Ctrl-C can stop at any moment.

`concurrent.futures` takes locks in Python code, and a KeyboardInterrupt there can leave one held and its workers waiting
for ever. These threads share only a deque, whose operations are atomic.
"""

from collections import deque
from collections.abc import Callable
from threading import Thread


def for_each(indices: range, work: Callable[[int], None], threads: int, cancel: Callable[[], None]) -> None:
    """Calls `work` with each index, on this thread and on others. Of several errors, the first index's is raised.

    After Ctrl-C it calls `cancel`, which must make any long work end soon.
    """
    waiting = deque(indices)
    errors: dict[int, Exception] = {}

    def drain() -> None:
        while True:
            try:
                index = waiting.popleft()
            except IndexError:
                return
            try:
                work(index)
            except Exception as error:  # noqa: BLE001 - the caller raises it
                # Each earlier index has been taken already, and will be finished.
                errors[index] = error
                waiting.clear()

    helpers = [Thread(target=drain, daemon=True) for _ in range(min(threads, len(indices)) - 1)]
    try:
        for helper in helpers:
            helper.start()
        drain()
        for helper in helpers:
            helper.join()
    finally:
        waiting.clear()
        cancel()
        for helper in filter(Thread.is_alive, helpers):
            helper.join()
    if errors:
        raise errors[min(errors)]
