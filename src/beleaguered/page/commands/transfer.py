"""Export and import, each in many short steps. The page fetches their modules only later."""

from __future__ import annotations

from ...errors import CastleError
from ...saves.exporting import ExportOutline, ExportStep
from ..context import Context


class Transfer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._saves = context.saves

    def do_export_begin(self) -> ExportOutline:
        from ...saves.exporting import Export

        if self._context.attempt.is_under_way:
            self._saves.save_clock(self._context.attempt)
        self._export = Export(self._saves)
        return self._export.outline()

    def do_export_more(self) -> ExportStep:
        return self._export.more()

    def do_import_begin(self, text: str) -> list[str] | None:
        """Unless it refuses, answers with the file's lists in the order that it wants them."""
        from ...saves.importing import Import

        self._import: Import | None = None
        try:
            self._import = Import(self._saves.store.storage, text)
        except CastleError as error:
            self._context.notice("import-" + error.code)
        return self._import.lists if self._import else None

    def do_import_check(self, into: str, text: str) -> bool:
        assert self._import
        try:
            self._import.check(into, text)
        except CastleError as error:
            self._import = None
            self._context.notice("import-" + error.code)
        return self._import is not None

    def do_import_store(self, into: str, text: str) -> None:
        assert self._import
        self._import.store(into, text)

    def do_import_finish(self) -> None:
        done, self._import = self._import, None
        assert done
        done.finish()
        if done.games or done.results:
            self._saves.store.stamp(done.latest)  # what is played from now on comes after it
            self._context.attempt.is_reopened = True  # the other device may have left it
        self._saves.results.may_have_changed = True
        code = "import-no-room" if done.unstored else "imported"
        self._context.notice(code, games=done.games, results=done.results, n=done.unstored)
