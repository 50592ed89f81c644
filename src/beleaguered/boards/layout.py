"""Whether a board's lines are its columns, its rows, or a deck in dealing order."""

from __future__ import annotations

from ..cards import Card
from ..deals import lay_out
from ..errors import BoardError
from ..games import Game
from ..notation import could_arise, least_dealt
from ..rules import Position
from .rows import Grid, columns_of, has_room_for_a_card, is_placeholder, spread
from .written import Row, WrittenBoard, fault, read_card, tell_copies_apart

COLUMNS, ROWS, DECK = "columns", "rows", "deck"


def _unclear(why: str) -> BoardError:
    return BoardError(why + ": give --rows or --columns", "rows-or-columns")


def arrange(board: WrittenBoard, game: Game, wanted: str | None) -> tuple[Position, str]:
    """The position, and what the lines were taken for."""
    lines = board.lines
    lengths = [len(line.cards) for line in lines]
    plainly_columns = not board.heading(game) and (
        lengths == game.dealt_lengths or (board.marks_columns and len(lines) == game.columns)
    )
    if wanted == COLUMNS or not any(lengths) or (not wanted and plainly_columns):
        return board.position(game, _as_columns(board, game)), COLUMNS
    if board.is_undealt(game) and not board.marks_columns and _is_deck(lines, game, wanted):
        [deck] = tell_copies_apart([[card for line in lines for card in line.cards]])
        return lay_out(game, deck), DECK
    if wanted == ROWS or _shows_rows(board, game):
        return board.position(game, columns_of(lines, _grid(board, game), game.columns)), ROWS
    return board.position(game, _as_columns(board, game)), COLUMNS


def _is_deck(lines: list[Row], game: Game, wanted: str | None) -> bool:
    """A deck on one line is plain to see. Wrapped, it could as well be a few long columns."""
    lengths = [len(line.cards) for line in lines]
    if len(lines) == 1:
        return True
    full = lengths[:-1]
    wrapped = min(full) > game.columns and max(lengths) <= min(full) + 3
    if wrapped and not wanted and not could_arise(game, [line.cards for line in lines]):
        raise _unclear("these lines may be long columns, or a deck in dealing order")
    return wrapped and wanted == ROWS


def _is_fresh_in_rows(lines: list[Row], game: Game) -> bool:
    dealt = game.dealt_lengths
    return [len(line.cards) for line in lines] == [
        sum(length > depth for length in dealt) for depth in range(dealt[0])
    ]


def _grid(board: WrittenBoard, game: Game) -> Grid:
    """A fresh deal's last row belongs at the left, wherever it is printed, unless play moved it."""
    lines, fresh = board.lines, _is_fresh_in_rows(board.lines, game)
    try:
        grid = spread(lines, board.heading(game), game.columns)
        pairs = zip(columns_of(lines, grid, game.columns), game.dealt_lengths) if fresh else ()
        if all(least_dealt(game, column) <= length for column, length in pairs):
            return grid
    except BoardError:
        if not fresh:
            raise
    return [line.cards for line in lines]


def _shows_rows(board: WrittenBoard, game: Game) -> bool:
    lines = board.lines
    lengths, dealt = [len(line.cards) for line in lines], game.dealt_lengths
    columns_arise = len(lines) <= game.columns and could_arise(game, [x.cards for x in lines])
    rows_arise, gaps = False, False
    try:
        grid = _grid(board, game)
        margin = min(row.index(next(filter(None, row))) for row in grid if row)
        gaps = any(0 in row[margin:] for row in grid)
        rows_arise = could_arise(game, columns_of(lines, grid, game.columns))
    except BoardError:
        pass
    # A stray indent or tab is no gap, so such gaps must make better sense as rows.
    gaps = has_room_for_a_card(lines) or (gaps and (rows_arise or not columns_arise))
    for_rows = [
        ("its heading", bool(board.heading(game))),
        ("its shape", _is_fresh_in_rows(lines, game)),
        ("its gaps", gaps),
        ("what play could reach", rows_arise and not columns_arise),
    ]
    for_columns = [
        ("its colons", board.marks_columns),
        ("its shape", lengths == dealt),
        ("what play could reach", columns_arise and not rows_arise),
    ]
    one, other = (
        next((k for k, shows in signs if shows), None) for signs in (for_rows, for_columns)
    )
    if one and other:
        raise _unclear(f"this board is in rows by {one}, but in columns by {other}")
    tapers = lengths[0] == game.columns and lengths == sorted(lengths, reverse=True)
    if tapers and not (one or other or columns_arise):
        raise _unclear("play could reach this board neither as rows nor as columns")
    return one is not None


def _as_columns(board: WrittenBoard, game: Game) -> list[list[Card]]:
    """Blank lines are empty columns only where columns are lacking."""
    written, lacking = board.lines, game.columns - len(board.lines)
    if lacking < 0:
        what = f"{game.title} has {game.columns} columns; if the lines are rows, give --rows"
        raise fault(written[game.columns].place, what, "too-many-columns")
    for line in written:
        for word in filter(is_placeholder, line.text.split()):
            read_card(word, line.place)  # refuses it: only a row has gaps
    if not lacking or not written:
        return [row.cards for row in written] + [[]] * lacking
    first, last = board.columns.index(written[0]), board.columns.index(written[-1])
    between = last + 1 - first - len(written)
    if between == lacking or (first == 0 and between < lacking):
        chosen = board.columns[first : last + 1]
    elif len(board.columns) == game.columns:
        chosen = board.columns
    else:
        raise BoardError(
            f"the blank lines are ambiguous: {lacking} of the columns must be empty, and "
            f"{len(board.columns) - len(written)} lines are blank; "
            'write each empty column as ":"',
            "blank-lines",
        )
    return [row.cards if row else [] for row in chosen] + [[]] * (game.columns - len(chosen))
