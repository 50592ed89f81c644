"""Writes the site into a folder, and touches nothing else there."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from ..errors import CastleError
from .files import site_files

INVENTORY = "castle-files.txt"


def export(folder: Path) -> int:
    """Writes the site into a new or empty folder, or over an earlier export. Returns its size.

    It writes over and deletes only what an export wrote.
    """
    if folder.exists() and not folder.is_dir():
        raise CastleError(f"{folder} is a file, not a folder")
    inventory = folder / INVENTORY
    earlier = inventory.read_text("utf-8", "replace").splitlines() if inventory.is_file() else []
    files = site_files()
    ours = _with_folders([INVENTORY, *earlier])
    wanted = _with_folders(files)
    present = []
    for path in [*folder.glob("*"), *folder.glob("app-*/**/*")]:
        name = path.relative_to(folder).as_posix()
        if name in ours and not path.is_symlink():
            present.append(name)
        elif name in ours | wanted or not (earlier or _belongs_to_host(name)):
            raise CastleError(
                f"{folder} holds other files, such as {name}. Nothing was written: "
                "choose a new or empty folder"
            )

    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that an export cut short is still known as ours.
    inventory.write_text("\n".join(sorted({*earlier, *files})) + "\n", "utf-8")
    for name in sorted(files, key=lambda name: "/" not in name):  # the page goes live last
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
