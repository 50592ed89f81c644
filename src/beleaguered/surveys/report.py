"""What a survey found."""

from __future__ import annotations

import math
from dataclasses import dataclass

from .database import SurveyFile

HARDEST = 10

# Blake and Gent, arXiv 1906.12314: the share and the half-width of its 95% interval.
PUBLISHED = {
    "beleaguered-castle": (0.68170, 0.00099),
    "streets-and-alleys": (0.51187, 0.00186),
}


@dataclass(frozen=True)
class Report:
    game: str
    """The game's `key`: for a built-in game, its name."""
    deals: str
    winnable: int
    unwinnable: int
    unknown: int
    hardest: list[tuple[int | str, str, int]]
    """The deals that took the most positions, each with its verdict and that count."""
    effort: dict[str, dict[int, int]]
    """For each verdict, how many deals took from each power of two positions up to the next."""

    @property
    def total(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def share(self) -> float:
        """The share of deals known to be winnable."""
        return self.winnable / self.total

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, with unknown deals lost at its low end and won at its high end."""
        low, _ = wilson(self.winnable, self.total)
        _, high = wilson(self.winnable + self.unknown, self.total)
        return low, high


def wilson(successes: int, trials: int) -> tuple[float, float]:
    z = 1.959964
    centre = successes + z * z / 2
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4)
    return max(0, (centre - spread) / (trials + z * z)), min(
        1, (centre + spread) / (trials + z * z)
    )


def summarise(file: SurveyFile) -> Report:
    effort: dict[str, dict[int, int]] = {"winnable": {}, "unwinnable": {}, "unknown": {}}
    for verdict, positions in file.select("verdict, positions"):
        step = 1 << max(0, positions.bit_length() - 1)
        effort[verdict][step] = effort[verdict].get(step, 0) + 1
    hardest = file.select("number, verdict, positions", f"ORDER BY 3 DESC, 1 LIMIT {HARDEST}")
    return Report(
        game=file.series[0],
        deals=str(file.deals),
        hardest=[(file.deals.name(number), verdict, count) for number, verdict, count in hardest],
        effort=effort,
        **{verdict: sum(steps.values()) for verdict, steps in effort.items()},
    )
