"""Writes the site into a folder, and touches nothing else there."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from ..errors import CastleError
from ..inputs.arguments import check_path
from .files import site_files
from .options import Names, checked_options

INVENTORY = "castle-files.txt"


def export(
    folder: str | os.PathLike[str],
    *,
    game: Names = None,
    lang: Names = None,
    url: str | None = None,
    css: str | os.PathLike[str] | None = None,
) -> int:
    """Writes the site into a new or empty folder, or over an earlier export. Returns its size.

    `game` and `lang` each take a name or a list of them, `url` is where the site will stand, and
    `css` is the path of a stylesheet. It writes over and deletes only what an export wrote.
    """
    check_path("folder", folder)
    folder, files = Path(folder), site_files(checked_options(game, lang, url, css))
    if folder.exists() and not folder.is_dir():
        raise CastleError(f"{folder} is a file, not a folder")
    inventory = folder / INVENTORY
    earlier = inventory.read_text("utf-8", "replace").splitlines() if inventory.is_file() else []
    ours = _with_folders([INVENTORY, *earlier])
    wanted = _with_folders(files)
    present = []
    paths = sorted(folder.glob("*"))
    for path in paths:
        name = path.relative_to(folder).as_posix()
        is_folder = path.is_dir() and not path.is_symlink()
        is_shared = earlier and is_folder and name in wanted and name not in files
        if is_shared or (name in ours and not path.is_symlink()):
            present.append(name)
            paths += sorted(path.iterdir()) if is_folder else []
        elif name in ours | wanted or not (earlier or _belongs_to_host(name)):
            raise CastleError(
                f"{folder} holds other files, such as {name}. Nothing was written: "
                "move that, or choose a new or empty folder"
            )

    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that an export cut short is still known as ours.
    inventory.write_text("\n".join(sorted({*earlier, *files})) + "\n", "utf-8")
    for name in sorted(files, key=lambda name: not name.startswith("app-")):  # pages go live last
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in sorted(present, reverse=True):
        path = folder / name
        if path.is_file() and name not in files and name != INVENTORY:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    inventory.write_text("\n".join(sorted(files)) + "\n", "utf-8")
    return sum(map(len, files.values()))


def _with_folders(names: Iterable[str]) -> set[str]:
    paths = map(PurePosixPath, names)
    return {str(each) for path in paths for each in (path, *path.parents)}


def _belongs_to_host(name: str) -> bool:
    """Whether a folder that holds this still counts as empty."""
    return name.startswith(".") or name in ("CNAME", "Thumbs.db", "desktop.ini")
