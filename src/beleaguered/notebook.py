"""A board as HTML, for a notebook."""

from __future__ import annotations

from .cards import NAMES, Card, is_red, suit
from .games import Game

_CARD = (
    "width:2.6em;line-height:1.5;margin:1px;text-align:center;border-radius:4px;"
    "border:1px solid #fff8;background:{};color:{}"
)


def board_html(game: Game, piles: tuple[tuple[Card, ...], ...]) -> str:
    """The top card of each other pile, and below them the columns, with exposed cards lowest."""
    from html import escape  # only CPython has it

    others: dict[str, str] = {}
    for kind, pile in zip(game.pile_kinds[game.columns :], piles[game.columns :]):
        shown = _box(str(len(pile))) if kind == "stock" else _cards(pile[-1:])
        others[kind] = others.get(kind, "") + shown
    top = [
        _stack(kind + "s" * (kind in ("cell", "foundation")), _row([shown]))
        for kind, shown in others.items()
    ]
    columns = [_stack(game.pile_names[i], _cards(piles[i])) for i in range(game.columns)]
    return (
        '<div style="display:inline-block;padding:.6em;border-radius:8px;background:#1a6a48;'
        f'color:#fff;font-family:sans-serif"><b>{escape(game.title)}</b>'
        + _row(top, "1em")
        + _row(columns)
        + "</div>"
    )


def _box(text: str, background: str = "none", colour: str = "#fff") -> str:
    return f'<div style="{_CARD.format(background, colour)}">{text}</div>'


def _cards(pile: tuple[Card, ...]) -> str:
    faces = [NAMES[card][0].replace("T", "10") + "♣♦♥♠"[suit(card)] for card in pile]
    boxes = [_box(face, "#fff", "#b00" if is_red(c) else "#000") for face, c in zip(faces, pile)]
    return "".join(boxes) or _box("&nbsp;")


def _stack(label: str, content: str) -> str:
    return f'<div style="text-align:center"><small>{label}</small>{content}</div>'


def _row(parts: list[str], gap: str = "0") -> str:
    return f'<div style="display:flex;gap:{gap};margin-top:.2em">' + "".join(parts) + "</div>"
