"""Gives each row of a table of costs a column of its own, as cheaply as can be."""

from __future__ import annotations

import heapq

_ENDLESS = 1e9


class Matching:
    """The Hungarian method. There must be at least as many columns as rows.

    Each row and column has a price. No cost is less than the sum of its two prices, and a chosen
    one equals it, which proves that the choice is the cheapest.
    """

    def __init__(self, costs: list[list[float]]) -> None:
        self._costs = costs
        self._row_prices = [0.0] * len(costs)
        self._column_prices = [0.0] * len(costs[0])
        self._row_of: dict[int, int] = {}
        self.columns = [-1] * len(costs)  # the one of each row
        for row in range(len(costs)):
            self._add(row)
        self.total = sum([costs[row][column] for row, column in enumerate(self.columns)])

    def _extras(self, row: int) -> list[float]:
        price = self._row_prices[row]
        return [cost - price - other for cost, other in zip(self._costs[row], self._column_prices)]

    def _add(self, new_row: int) -> None:
        """Finds the cheapest chain of rows that each give way to the one before, and follows it."""
        far = dict.fromkeys(range(len(self._column_prices)), _ENDLESS)  # the columns not reached
        came_from: dict[int, int] = {}
        reached: dict[int, float] = {}
        row: int | None = new_row
        length = 0.0
        while row is not None:
            extras = self._extras(row)
            for column in far:
                if length + extras[column] < far[column]:
                    far[column], came_from[column] = length + extras[column], row
            length, column = min(zip(far.values(), far))
            reached[column] = far.pop(column)
            row = self._row_of.get(column)
        self._row_prices[new_row] += length
        for passed, way in reached.items():
            if passed != column:
                self._row_prices[self._row_of[passed]] += length - way
                self._column_prices[passed] -= length - way
        while column >= 0:
            row = self._row_of[column] = came_from[column]
            self.columns[row], column = column, self.columns[row]

    def rivals(self, limit: float) -> list[dict[int, float]]:
        """For each row of a square table: the columns that it could have for less than `limit`
        more in all, and how much more."""
        wishes: list[list[tuple[float, int]]] = [[] for _ in self.columns]  # by column
        for row in range(len(self.columns)):
            for column, extra in enumerate(self._extras(row)):
                if extra < limit and column != self.columns[row]:
                    wishes[column].append((extra, self.columns[row]))
        rivals = []
        for row, own in enumerate(self.columns):
            freeing: dict[int, float] = {}  # the cost of freeing each column, once this row's is
            waiting = [(0.0, own)]
            while waiting:
                cost, column = heapq.heappop(waiting)
                if column not in freeing and cost < limit:
                    freeing[column] = cost
                    for extra, freed in wishes[column]:
                        heapq.heappush(waiting, (cost + extra, freed))
            extras = self._extras(row)
            more = {column: cost + extras[column] for column, cost in freeing.items()}
            rivals.append({c: cost for c, cost in more.items() if cost < limit})
        return rivals
