"""How games ended. A deal has at most one standing loss, which a win there takes the place of."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from ..engines import DECIDE, SHORTEST, engine_for
from ..errors import SaveError
from ..play.attempt import Attempt
from . import records
from .records import OUTCOMES, WON
from .storage import Catalogue, set_aside

if TYPE_CHECKING:
    from .storage import Storage


class Results:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.catalogue = Catalogue(storage, "result:", records.read_result)

    def of(self, name: str) -> dict[str, Any] | None:
        """The result of the attempt with this id."""
        name = records.original_id(name)
        text = self._storage.get("result:" + name)
        try:
            return None if text is None else records.read_result(name, text)
        except SaveError:
            return None

    def record_win(self, attempt: Attempt, at: int, helped: bool) -> None:
        own = self.of(attempt.id)
        if not (own and own["outcome"] == WON):
            earlier = self._at_deal(attempt)[1]
            win = records.result_record(attempt, WON, at, helped)
            if (
                not helped
                and attempt.moves == attempt.cursor
                and engine_for(attempt.game, SHORTEST)
            ):
                win["maybe_perfect"] = attempt.single_moves  # until the solver has proved par
            self.add(win)
            if earlier:
                self.withdraw(earlier["id"], at)

    def record_loss(self, attempt: Attempt, at: int, helped: bool, by_new: bool) -> bool:
        """`by_new`: the player left by New game, and so takes the loss back by playing on.
        False if there was nothing to record."""
        own = self.of(attempt.id)
        won_at, earlier = self._at_deal(attempt)
        nothing_new = own and own["moves"] == attempt.moves and (by_new or "by_new" not in own)
        # Taking back this leaving must not undo the giving up of another try.
        lost_already = by_new and not own and earlier and "by_new" not in earlier
        if nothing_new or lost_already or won_at > attempt.touched:  # or the deal is since won
            return False
        # A deal with a stock is all but never proved lost, so there the solver is not waited for.
        may_be_excused = attempt.game.is_open and engine_for(attempt.game, DECIDE)
        outcome = records.LEFT if may_be_excused else records.LOST
        loss = records.result_record(attempt, outcome, at, helped)
        loss["at"] = max(at, 1 + (own["at"] if own else self._withdrawn_at(loss["id"])))
        if by_new and all("by_new" in each for each in (own, earlier) if each):
            loss["by_new"] = True
        added = self.add(loss)
        if added and earlier and earlier["id"] != loss["id"]:
            self.withdraw(earlier["id"], at)
        return added

    def _at_deal(self, attempt: Attempt) -> tuple[int, dict[str, Any] | None]:
        """When the attempt's deal was last won, and its latest loss since then."""
        number, game = attempt.origin.deal, attempt.game.name
        results = [r for r in self.catalogue.entries() if r["deal"] == number and r["game"] == game]
        won_at = max([r["at"] for r in results if r["outcome"] == WON] + [-1])
        losses = [r for r in results if r["outcome"] != WON and r["at"] >= won_at]
        return won_at, max(losses, key=lambda r: r["at"]) if losses else None

    def add(self, result: dict[str, Any], text: str | None = None) -> bool:
        """Files a result, given as `text` too if that is at hand. A win is final. Among losses and
        withdrawals the latest stands, so stores agree in whatever order they import each other."""
        name = result["id"]
        known = self.of(name)
        if known and _standing(known) >= _standing(result):
            return False
        withdrawn = self._withdrawn_at(name)
        if result["outcome"] != WON and result["at"] <= withdrawn:
            return False
        if not known:
            set_aside(self._storage, "result:" + name, self._storage.get("result:" + name))
        self._storage.set("result:" + name, text or json.dumps(result))
        if withdrawn >= 0:
            self._storage.remove("withdrawn:" + name)
        return True

    def withdraw(self, name: str, at: int) -> None:
        """Takes back the attempt's loss, if it has one."""
        loss = self.of(name)
        if loss:
            self.add_withdrawal(loss["id"], max(at, loss["at"]))

    def add_withdrawal(self, name: str, at: int) -> None:
        """A mark stays in the loss's place, so that no import brings it back."""
        known = self.of(name)
        if at <= self._withdrawn_at(name) or (known and _standing(known)[:2] > (False, at)):
            return
        self._storage.set("withdrawn:" + name, str(at))
        if known:
            self._storage.remove("result:" + name)

    def _withdrawn_at(self, name: str) -> int:
        return records.stored_number(self._storage.get("withdrawn:" + name))

    def amend(self, name: str, **fields: object) -> None:
        """Adds what the solver has since found out. A field that is None goes."""
        result = self.of(name)
        if result:
            result.update(fields)
            amended = {field: value for field, value in result.items() if value is not None}
            self._storage.set("result:" + result["id"], json.dumps(amended))


def _standing(result: dict[str, Any]) -> tuple[bool, int, int]:
    if result["outcome"] == WON:
        return True, 0, 0
    return False, result["at"], OUTCOMES.index(result["outcome"])
