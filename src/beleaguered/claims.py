"""Reads what there is to verify: the output of `castle solve --json` or of Freecell Solver."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple, TextIO

from .boards import parse_board
from .deals import deal
from .errors import BoardError, CastleError, excerpt
from .games import DEFAULT_GAME
from .jsontext import MAX_NESTING, tidy, too_deep
from .rules import Position
from .verifier import MAX_MOVES

MAX_CLAIM_CHARACTERS = 4_000_000

_FC_SOLVE = re.compile(r"-=-=-=-=-|This game is solve?able|I could not solve|Iterations count ex")
_SPELLED_MOVE = re.compile(
    r"Move (?:a card|(\d{1,2}) cards?) from (stack|freecell) (\d) to "
    r"(?:(stack|freecell) (\d)|the foundations)"
)
_SHORT_MOVES = re.compile(r"(?:Move:)?((?:\s+[1-8a-d][1-8a-dh](?:v[0-9a-f])?)+)")


class Claim(NamedTuple):
    label: str
    position: Position
    verdict: str
    moves: list[str]
    implied_runs: bool = False
    mismatch: str | None = None  # set if the claim contradicts itself


def read_claims(file: TextIO, board: Position | None, game: str | None) -> Iterator[Claim]:
    """Freecell Solver's output may need `board` and `game`. A JSON record must agree with them."""
    lines = _numbered_lines(file)
    record, first_line, depth, found = "", 0, 0, False
    for number, line in lines:
        if not record and not found and _FC_SOLVE.search(line):
            yield _fc_solve_claim(chain([(number, line)], lines), board, game)
            return
        if not record and not line.lstrip("[, ").startswith("{"):
            if re.search(r'"(verdict|board|moves)"\s*:|}\s*$', line):
                raise CastleError(f"line {number}: this record has lost its beginning")
            continue  # a title, a blank line or a mail's greeting
        first_line = first_line if record else number
        record += line
        depth += line.count("{") - line.count("}")
        _check_size(record, first_line)
        if depth > MAX_NESTING:
            raise _too_deep(first_line)
        if depth <= 0:
            yield from _json_claims(record, first_line, board, game)
            record, depth, found = "", 0, True
    if record:
        raise CastleError(f"line {first_line}: the record is cut short")
    if not found:
        raise CastleError(
            "nothing to verify: expected what `castle solve --json` or fc-solve wrote"
        )


def _numbered_lines(file: TextIO) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(iter(lambda: file.readline(MAX_CLAIM_CHARACTERS + 1), ""), 1):
        _check_size(line, number)
        yield number, tidy(line)


def _check_size(text: str, number: int) -> None:
    if len(text) > MAX_CLAIM_CHARACTERS:
        raise CastleError(f"line {number}: past the limit of {MAX_CLAIM_CHARACTERS} characters")


def _too_deep(number: int) -> CastleError:
    return CastleError(f"line {number}: the JSON nests deeper than the limit of {MAX_NESTING}")


def _json_claims(
    text: str, number: int, given: Position | None, game: str | None
) -> Iterator[Claim]:
    if too_deep(text):
        raise _too_deep(number)
    text = re.sub(r" *\n", " ", text)  # a mail program wraps long lines at their spaces
    at = text.find("{")
    while at >= 0:
        try:
            record, end = json.JSONDecoder(strict=False).raw_decode(text, at)
        except ValueError as error:
            raise CastleError(
                f"line {number}: not valid JSON ({getattr(error, 'msg', 'a number is too long')})"
            ) from None
        try:
            yield _claim(record, f"line {number}", given, game)
        except CastleError as error:
            raise CastleError(f"line {number}: {error}") from None
        at = text.find("{", end)


def _claim(
    record: dict[str, object], place: str, given: Position | None, game: str | None
) -> Claim:
    named = record.get("game", game or DEFAULT_GAME)
    number, board, verdict = record.get("deal"), record.get("board"), record.get("verdict")
    moves = record.get("moves") or []
    moves = moves.split() if isinstance(moves, str) else moves
    if verdict not in ("winnable", "unwinnable", "unknown"):
        raise CastleError('"verdict" must be "winnable", "unwinnable" or "unknown"')
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise CastleError('"moves" must be a list such as ["53", "6h"]')
    if game and named != game:
        raise CastleError(f'the record is of "{excerpt(named)}", not {game}')
    dealt = None if number is None else deal(str(number), str(named))
    try:
        position = parse_board(board, str(named)) if isinstance(board, str) else dealt
    except BoardError as error:
        raise CastleError(f'in its "board", {error}') from None
    if position is None or not isinstance(board, str | None):
        raise CastleError('the record needs a "board" as text, or a "deal"')
    # By their text, since a board does not tell the two copies of a card apart.
    if given and str(given) != str(position):
        raise CastleError("the record's board is not --board's")
    mismatch = f"the board is not deal {number}" if dealt and str(dealt) != str(position) else None
    label = place if number is None else f"deal {number}"
    return Claim(label, position, str(verdict), moves, mismatch=mismatch)


def _fc_solve_claim(
    lines: Iterator[tuple[int, str]], board: Position | None, game: str | None
) -> Claim:
    moves: list[str] = []
    first_board: list[str] = []
    verdict, size = None, 0
    for number, line in lines:
        line, size = line.strip(), size + len(line)
        if size > 10 * MAX_CLAIM_CHARACTERS:
            raise CastleError(
                f"line {number}: past the limit of {10 * MAX_CLAIM_CHARACTERS} characters"
            )
        if len(moves) > MAX_MOVES:
            raise CastleError(f"line {number}: too many moves: the limit is {MAX_MOVES}")
        if spelled := _SPELLED_MOVE.fullmatch(line):
            count, *piles = spelled.groups()
            move = _letter(*piles[:2]) + _letter(*piles[2:])
            moves.append(f"{move}v{int(count):x}" if count else move)
        elif short := _SHORT_MOVES.fullmatch(line if line.startswith("Move:") else " " + line):
            moves += short[1].split()
        elif line.startswith("Move") or re.match(
            r"[1-8a-d][1-8a-dh](v\w)? +[1-8a-d][1-8a-dh]", line
        ):
            raise CastleError(f'line {number}: "{excerpt(line, 60)}" is not a move')
        elif line.startswith(("Foundations:", "Freecells:", ":")) and not moves:
            first_board.append(_with_empty_cells_marked(line))
        elif line.startswith(("This game is", "I could not", "Iterations count")):
            if verdict:
                raise CastleError(f"line {number}: a second result; verify them one file at a time")
            verdict = "winnable" if line.startswith("This") else "unknown"  # giving up is no proof
    if verdict is None:
        raise CastleError("Freecell Solver's output is cut short: it has no result")
    if board is None and not any(line.startswith(":") for line in first_board):
        raise CastleError("Freecell Solver's output does not hold the board: give --board")
    position = board or parse_board("\n".join(first_board), game)
    return Claim("Freecell Solver", position, verdict, moves, implied_runs=True)


def _with_empty_cells_marked(line: str) -> str:
    """Freecell Solver prints a cell as four characters, blank if it is empty."""
    label, _, cells = line.partition(":")
    if label != "Freecells":
        return line
    return "Freecells: " + " ".join(
        cells[i : i + 4].strip() or "-" for i in range(0, len(cells), 4)
    )


def _letter(kind: str | None, index: str) -> str:
    if kind is None:
        return "h"
    return str(int(index) + 1) if kind == "stack" else "abcdefghij"[int(index)]
