"""Progress for long work that cannot count its own steps."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from games.management.progress import Progress


@contextmanager
def stopwatch(label: str) -> Iterator[None]:
    """Counts the seconds on a terminal."""
    done = Event()

    def count() -> None:
        with Progress(label) as progress:
            while not done.wait(1):
                progress.step()

    counter = Thread(target=count)
    counter.start()
    try:
        yield
    finally:
        done.set()
        counter.join()
