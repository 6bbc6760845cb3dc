"""The table of figures, in Markdown, and the list of targets that were missed."""

from collections.abc import Sequence

from benchmarks.speed.timing import Timing

MOST_GROWTH = 1.5


class Report:
    def __init__(self, sizes: Sequence[int]) -> None:
        self.sizes = [f"{size:,}" for size in sizes]
        self.misses: list[str] = []

    def table(self, *headings: str) -> None:
        print()
        self.row(*headings)
        self.row(*["---"] * len(headings))

    def row(self, *cells: str) -> None:
        print(f"| {cells[0]:<32} | {' | '.join(f'{cell:>9}' for cell in cells[1:])} |", flush=True)

    def ratios(
        self, job: str, timings: Sequence[Timing], most: float, *, may_grow: bool = False
    ) -> list[str]:
        """The smallest club is held to the target, and a larger one to the smallest."""
        small, *larger = timings
        growth = float("inf") if may_grow else MOST_GROWTH
        return [
            self.figure(f"{job}, at {self.sizes[0]}", small.ratio, most),
            *(
                self.figure(f"{job}, at {size}", timing.ratio, growth * small.ratio)
                for size, timing in zip(self.sizes[1:], larger, strict=False)
            ),
        ]

    def figure(self, job: str, value: float, most: float, places: int = 1) -> str:
        text = f"{value:.{places}f}"
        if value <= most:
            return text
        self.misses.append(f"{job}: {text}, not {most:.{places}f}")
        return f"**{text}**"
