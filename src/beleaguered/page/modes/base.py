"""What every mode is: a position on the table, commands, and a view for JavaScript to draw."""

from __future__ import annotations

from ...cards import BY_ID
from ...coach.knowledge import Knowledge
from ...coach.worths import Worths, explain_loss
from ...play.refusals import refuse
from ...rules import Position
from ..coaching.tasks import WHY
from ..context import Context
from ..protocol import ModeView, Relatives, TableView
from ..view import relatives_of, table_view


class Mode:
    """The command of a mode's own name enters it, and its details go to the constructor. Then its
    `do_` methods are commands too, until another mode is entered."""

    plays_attempt = False  # whether its position is the open attempt's, so that the clock runs

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def takes_moves(self) -> bool:
        raise NotImplementedError

    def catch_up(self) -> None:
        """Runs after every command, for work that follows from whatever it changed."""

    def view(self) -> ModeView:
        raise NotImplementedError

    def table(self) -> TableView:
        """Asked for only when `position` or `takes_moves` has changed."""
        return table_view(self.position, self.position.options() if self.takes_moves else None)

    def weighed(self) -> tuple[Worths, Knowledge] | None:
        """The worths that the table shows, if it does, and what they were learnt with."""
        return None

    def do_why_loses(self, move: str) -> None:
        if weighed := self.weighed():
            self.context.tasks.start(WHY, explain_loss(weighed[0], self.position, move, weighed[1]))

    def do_why_not(self, card: str, pile: str | None) -> None:
        refuse(self.position, card, pile)

    def do_relatives(self, card: str) -> Relatives:
        return relatives_of(self.position, BY_ID[card])
