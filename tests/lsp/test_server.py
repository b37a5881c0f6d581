"""The server in its own process, through a real client."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil
import pytest
from lsprotocol import types

from benchmarks.lsp_client import Editor
from tests.commands import behaviour, lay_out, tsukimi
from tsukimi.lsp.server import make_server
from tsukimi.lsp.workspace import Options

HELPER = "public static class Helper { public static int Twice(int n) { return n * 2; } }"


@pytest.fixture(scope="module")
def running() -> Iterator[Editor]:
    editor = Editor()
    yield editor
    editor.quit()


@pytest.fixture
def editor(running: Editor) -> Iterator[Editor]:
    running.messages.clear()
    yield running
    running.close_all()
    assert not running.messages


@pytest.fixture
def root(tmp_path: Path) -> Path:
    root = tmp_path / "My World (試作) 100%"
    lay_out(root, {"tsukimi.toml": ""})
    return root


def codes(diagnostics: Sequence[types.Diagnostic]) -> list[object]:
    return [item.code for item in diagnostics]


def expect(editor: Editor, path: Path, *wanted: str) -> None:
    """Waits for what the background process finds."""
    editor.wait_until(lambda: path in editor.published and codes(editor.published[path].diagnostics) == list(wanted))


def note_disk_change(editor: Editor, path: Path) -> None:
    event = types.FileEvent(path.as_uri(), types.FileChangeType.Changed)
    editor.notify(types.WORKSPACE_DID_CHANGE_WATCHED_FILES, types.DidChangeWatchedFilesParams([event]))


def test_it_asks_for_file_events_and_offers_no_completion(editor: Editor) -> None:
    editor.wait_until(lambda: editor.registrations)
    assert editor.registrations[0].method == types.WORKSPACE_DID_CHANGE_WATCHED_FILES
    assert editor.capabilities.completion_provider is None


def test_unsaved_text_is_checked_and_columns_count_utf16(editor: Editor, root: Path) -> None:
    lay_out(root, {"Door.cs": behaviour("Door")})
    (found,) = editor.type(root / "Door.cs", behaviour("Door", 'string s = "月🌙" + nope;'))
    assert editor.capabilities.position_encoding == "utf-16"
    assert (found.code, found.range) == ("CS0103", types.Range(types.Position(1, 19), types.Position(1, 23)))
    assert editor.type(root / "Door.cs", behaviour("Door")) == []


def test_a_file_that_was_never_saved_sees_its_project(editor: Editor, root: Path) -> None:
    lay_out(root, {"Helper.cs": HELPER})
    assert codes(editor.type(root / "New.cs", behaviour("New", "bool b = Helper.Twice(2);"))) == ["CS0029"]


def test_every_prefix_of_a_file_is_answered(editor: Editor, root: Path) -> None:
    text = behaviour("Door", 'void Start() { if (transform.position.y > 1f) Debug.Log($"at {Time.time}"); }')
    for length in range(text.index("{"), len(text) - 2, 3):
        assert editor.type(root / "Door.cs", text[:length]), text[:length]
        editor.hover((root / "Door.cs").as_uri(), 1, 30)
    assert editor.type(root / "Door.cs", text) == []


def test_a_half_written_method_hides_no_mistake_in_another(editor: Editor, root: Path) -> None:
    text = behaviour("Door", 'void Start() { Debug.Log(1) }\nvoid Update() { int n = "x"; }')
    assert codes(editor.type(root / "Door.cs", text)) == ["CS1002"]
    expect(editor, root / "Door.cs", "CS1002", "CS0029")
    assert codes(editor.type(root / "Door.cs", text.replace("(1)", "(1;"))) == ["CS1026", "CS0029"]


def test_a_burst_of_edits_ends_with_the_last(editor: Editor, root: Path) -> None:
    for number in range(30):
        editor.send(root / "Door.cs", behaviour("Door", f"int n = missing{number};"))
    (found,) = editor.type(root / "Door.cs", behaviour("Door", "int n = last;"))
    assert "'last'" in found.message


def test_an_edit_reaches_closed_files_and_closing_undoes_it(editor: Editor, root: Path) -> None:
    lay_out(root, {"Helper.cs": HELPER, "Deep/扉.cs": behaviour("扉", "int n = Helper.Twice(2);")})
    editor.type(root / "Helper.cs", HELPER.replace("Twice", "Thrice"))
    expect(editor, root / "Deep/扉.cs", "CS0117")
    editor.type(root / "Helper.cs", HELPER.replace("n * 2", "m * 2"))
    expect(editor, root / "Helper.cs", "CS0103")
    expect(editor, root / "Deep/扉.cs")
    editor.type(root / "Other.cs", behaviour("Other"))
    editor.close(root / "Helper.cs")
    expect(editor, root / "Helper.cs")


def test_changes_on_disk_are_followed(editor: Editor, root: Path) -> None:
    door = root / "Door.cs"
    lay_out(root, {"Door.cs": "", "Helper.cs": HELPER})
    assert editor.type(door, behaviour("Door", "int n = Helper.Twice(2);\n#if LOUD\nint m = nope;\n#endif")) == []
    (root / "Helper.cs").unlink()
    note_disk_change(editor, root / "Helper.cs")
    expect(editor, door, "CS0103")
    lay_out(root, {"Helper.cs": HELPER, "tsukimi.toml": "level = 9"})
    note_disk_change(editor, root / "tsukimi.toml")
    expect(editor, root / "tsukimi.toml", "TUKI1104")
    expect(editor, door)
    lay_out(root, {"tsukimi.toml": 'defines = ["LOUD"]'})
    note_disk_change(editor, root / "tsukimi.toml")
    expect(editor, root / "tsukimi.toml")
    expect(editor, door, "CS0103")
    assert "'nope'" in editor.published[door].diagnostics[0].message


def test_an_excluded_file_does_not_change_the_others(editor: Editor, root: Path) -> None:
    door = behaviour("Door", "int n = Helper.Twice(2);")
    lay_out(root, {"tsukimi.toml": 'exclude = ["Old"]', "Helper.cs": HELPER, "Old/Helper.cs": "", "Door.cs": door})
    assert editor.type(root / "Old/Helper.cs", "public static class Helper { }") == []
    assert editor.type(root / "Door.cs", door) == []


def test_a_hidden_file_of_tests_is_checked_as_the_runner_would(editor: Editor, root: Path) -> None:
    lay_out(root, {"Door.cs": behaviour("Door", "int turns;").replace("class", "partial class"), "Tests~/Other": ""})
    tests = "using Tsukimi; partial class Door { [TsukimiTest] public void Opens() { turns = nope; } }"
    (found,) = editor.type(root / "Tests~/Door.Tests.cs", f"#if TSUKIMI_TESTS\n{tests}\n#endif")
    assert "'nope'" in found.message


def test_a_background_process_that_dies_is_replaced(editor: Editor, root: Path) -> None:
    lay_out(root, {"Helper.cs": HELPER, "Door.cs": behaviour("Door", "int n = Helper.Twice(2);")})
    editor.type(root / "Helper.cs", HELPER.replace("Twice", "Thrice"))
    expect(editor, root / "Door.cs", "CS0117")
    for process in psutil.Process().children(recursive=True):
        if "serve()" in " ".join(process.cmdline()):
            process.kill()
    editor.type(root / "Helper.cs", HELPER)
    expect(editor, root / "Door.cs")


def test_a_bad_extern_list_is_reported_once(editor: Editor, root: Path) -> None:
    lay_out(root, {"tsukimi.toml": 'api = "externs.json"', "externs.json": "[", "Door.cs": ""})
    editor.send(root / "Door.cs", behaviour("Door"))
    assert editor.hover((root / "Door.cs").as_uri(), 0, 0) is None
    assert ["externs.json" in message for message in editor.messages] == [True]
    editor.messages.clear()


def test_what_is_not_a_file_is_passed_over(editor: Editor) -> None:
    item = types.TextDocumentItem("untitled:Untitled-1", "csharp", 1, "class {")
    editor.notify(types.TEXT_DOCUMENT_DID_OPEN, types.DidOpenTextDocumentParams(item))
    assert editor.hover(item.uri, 0, 0) is None


def test_hover_names_the_extern(editor: Editor, root: Path) -> None:
    line = 'void Start() { /* 🌙 */ Debug.Log("x"); }'
    editor.type(root / "Door.cs", behaviour("Door", line))
    found = editor.hover((root / "Door.cs").as_uri(), 1, line.index("Log") + 1)
    assert found and "UnityEngineDebug.__Log__SystemObject__SystemVoid" in found.contents.value
    assert found.range.start == types.Position(1, line.index("Debug") + 1)
    assert editor.hover((root / "Door.cs").as_uri(), 99, 99) is None


def test_hover_works_in_a_file_that_an_earlier_check_has_seen(editor: Editor, root: Path) -> None:
    """Such a file is parsed without its bodies at first."""
    line = "int F(float f) { return (int)f; }"
    lay_out(root, {"Door.cs": behaviour("Door", line)})
    assert tsukimi("check", root).status == 0
    assert editor.type(root / "Door.cs", (root / "Door.cs").read_bytes().decode()) == []
    found = editor.hover((root / "Door.cs").as_uri(), 1, line.index("(int)") + 1)
    assert found and "ToInt32" in found.contents.value


def test_lenses_give_costs_and_outlast_a_mistake(editor: Editor, root: Path) -> None:
    text = behaviour("Door", "public int n;\npublic void Step() { n = Helper.Twice(n); }\nvoid Start() { n = n + n; }")
    lay_out(root, {"Helper.cs": HELPER, "Door.cs": text})
    editor.type(root / "Door.cs", text)
    before = editor.lenses(root / "Door.cs")
    assert before.keys() == {2, 3} and before[3] == "Udon cost 1.0"
    editor.type(root / "Door.cs", "\n" + text.replace("n + n", "n +"))
    assert editor.lenses(root / "Door.cs") == {line + 1: title for line, title in before.items()}
    editor.type(root / "Door.cs", text)
    editor.type(root / "Helper.cs", HELPER)
    assert editor.lenses(root / "Helper.cs") == {0: "Udon cost 1.0"}


def test_a_quick_fix_is_offered_on_its_line(editor: Editor, root: Path) -> None:
    uri = (root / "Door.cs").as_uri()
    found = editor.type(root / "Door.cs", behaviour("Door", 'void Start() { var s = "🌙"; Debug.Logg(s); }'))

    def actions(line: int) -> list[types.CodeAction]:
        at = types.Range(types.Position(line, 0), types.Position(line, 0))
        params = types.CodeActionParams(types.TextDocumentIdentifier(uri), at, types.CodeActionContext([]))
        return list(editor.request(types.TEXT_DOCUMENT_CODE_ACTION, params))

    assert actions(0) == []
    (edit,) = actions(1)[-1].edit.changes[uri]
    assert (edit.range, edit.new_text) == (found[-1].range, "Log")


def test_no_record_of_a_notification_is_kept() -> None:
    protocol = make_server(Options()).protocol
    protocol.set_writer(io.BytesIO())
    protocol.handle_message(types.InitializeRequest(1, types.InitializeParams(types.ClientCapabilities())))
    item = types.TextDocumentItem("untitled:Untitled-1", "csharp", 1, "")
    protocol.handle_message(types.DidOpenTextDocumentNotification(types.DidOpenTextDocumentParams(item)))
    assert item.uri in protocol.workspace.text_documents
    assert not protocol._request_futures


def test_only_udon_leaves_out_the_mistakes_of_c_sharp(root: Path) -> None:
    editor = Editor("--only-udon", "--stdio", "--define", "LOUD")
    text = behaviour("Door", 'int n = "x";\n#if LOUD\nvoid Start() { lock (this) { } }\n#endif')
    assert codes(editor.type(root / "Door.cs", text)) == ["TUKI0001"]
    editor.quit()
