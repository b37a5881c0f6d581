"""An editor for benchmarks and tests: pygls's client, talking to `tsukimi lsp` in another process."""

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from lsprotocol import types
from pygls.lsp.client import LanguageClient
from pygls.uris import to_fs_path

_PATIENCE_SECONDS: Final = 120


class Editor:
    """Each method blocks until the server has answered."""

    def __init__(self, *options: str) -> None:
        self.published: dict[Path, types.PublishDiagnosticsParams] = {}
        self.messages: list[str] = []
        self.registrations: list[types.Registration] = []
        self._versions: dict[Path, int] = {}
        self._runner = asyncio.Runner()
        self._news = asyncio.Event()
        self._client = LanguageClient("editor", "1")
        self._listen(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, self._note_diagnostics)
        self._listen(types.WINDOW_SHOW_MESSAGE, lambda news: self.messages.append(news.message))
        self._listen(types.CLIENT_REGISTER_CAPABILITY, lambda news: self.registrations.extend(news.registrations))
        self._runner.run(self._client.start_io(sys.executable, "-m", "tsukimi", "lsp", *options))
        capabilities = types.ClientCapabilities(
            general=types.GeneralClientCapabilities(position_encodings=["utf-8", "utf-16"]),
            workspace=types.WorkspaceClientCapabilities(
                did_change_watched_files=types.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True)
            ),
        )
        self.capabilities = self.request(types.INITIALIZE, types.InitializeParams(capabilities)).capabilities
        self.notify(types.INITIALIZED, types.InitializedParams())

    def _listen(self, method: str, handle: Callable[[Any], None]) -> None:
        def handler(news: Any) -> None:
            handle(news)
            self._news.set()

        self._client.feature(method)(handler)

    def _note_diagnostics(self, news: types.PublishDiagnosticsParams) -> None:
        """By path, since a URI has several spellings on Windows."""
        self.published[Path(to_fs_path(news.uri))] = news

    def request(self, method: str, params: object) -> Any:
        async def ask() -> Any:
            return await asyncio.wait_for(self._client.protocol.send_request_async(method, params), _PATIENCE_SECONDS)

        return self._runner.run(ask())

    def notify(self, method: str, params: object) -> None:
        async def tell() -> None:
            self._client.protocol.notify(method, params)

        self._runner.run(tell())

    def wait_until(self, holds: Callable[[], object]) -> None:
        async def wait() -> None:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while not holds():
                    self._news.clear()
                    await self._news.wait()

        self._runner.run(wait())

    def pause(self, seconds: float) -> None:
        self._runner.run(asyncio.sleep(seconds))

    def send(self, path: Path, text: str) -> None:
        """Opens or changes a file, and does not wait."""
        uri = path.as_uri()
        version = self._versions[path] = self._versions.get(path, 0) + 1
        if version == 1:
            item = types.TextDocumentItem(uri, "csharp", version, text)
            self.notify(types.TEXT_DOCUMENT_DID_OPEN, types.DidOpenTextDocumentParams(item))
        else:
            document = types.VersionedTextDocumentIdentifier(version=version, uri=uri)
            changes = [types.TextDocumentContentChangeWholeDocument(text)]
            self.notify(types.TEXT_DOCUMENT_DID_CHANGE, types.DidChangeTextDocumentParams(document, changes))

    def type(self, path: Path, text: str) -> list[types.Diagnostic]:
        """Opens or changes a file, and gives the diagnostics of that version."""
        self.published.pop(path, None)
        self.send(path, text)
        self.wait_until(lambda: path in self.published and self.published[path].version == self._versions[path])
        return list(self.published[path].diagnostics)

    def hover(self, uri: str, line: int, character: int) -> types.Hover | None:
        params = types.HoverParams(types.TextDocumentIdentifier(uri), types.Position(line, character))
        return self.request(types.TEXT_DOCUMENT_HOVER, params)

    def lenses(self, path: Path) -> dict[int, str]:
        """Their titles, by line."""
        params = types.CodeLensParams(types.TextDocumentIdentifier(path.as_uri()))
        lenses = self.request(types.TEXT_DOCUMENT_CODE_LENS, params)
        return {lens.range.start.line: lens.command.title for lens in lenses}

    def save(self, path: Path) -> None:
        document = types.TextDocumentIdentifier(path.as_uri())
        self.notify(types.TEXT_DOCUMENT_DID_SAVE, types.DidSaveTextDocumentParams(document))

    def close(self, path: Path) -> None:
        del self._versions[path]
        document = types.TextDocumentIdentifier(path.as_uri())
        self.notify(types.TEXT_DOCUMENT_DID_CLOSE, types.DidCloseTextDocumentParams(document))

    def close_all(self) -> None:
        for path in list(self._versions):
            self.close(path)

    def quit(self) -> None:
        self.request(types.SHUTDOWN, None)
        self.notify(types.EXIT, None)
        self._runner.run(self._client.stop())
        self._runner.close()
