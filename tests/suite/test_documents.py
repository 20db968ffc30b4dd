import pytest
from pydantic import BaseModel, ConfigDict, Field

from opconform.documents import parsing, read_text, read_yaml, text

TEXT = "name: größe\nvalues:\n  - 1\n  - 2\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_every_way_of_saving_reads_the_same(write, encoding, ending):
    path = write(TEXT.replace("\n", ending).encode(encoding))
    [document] = read_yaml(path)
    assert read_text(path) == TEXT
    assert document.data == {"name": "größe", "values": [1, 2]}
    assert document.locate(["values", 1]).line == 4


@pytest.mark.parametrize(
    ("spelling", "value"),
    [
        ("1e-6", 1e-6),
        ("1E3", 1000.0),
        ("-.5", -0.5),
        ("010", 10),
        ("0o10", 8),
        ("0x1F", 31),
        ("-0", -0.0),
        ("-.inf", float("-inf")),
        (".NaN", float("nan")),
        ("18446744073709551615", 2**64 - 1),
        ("no", "no"),
        ("1:30", "1:30"),
        ("2026-01-02", "2026-01-02"),
        ("'1'", "1"),
        ("1e999", "1e999"),
        ("!!float 1", 1.0),
        ("!!str 1", "1"),
        ("~", None),
        ("True", True),
    ],
)
def test_scalars_follow_yaml_1_2(write, spelling, value):
    assert repr(read_yaml(write(f"a: {spelling}"))[0].data["a"]) == repr(value)


def test_no_break_spaces_count_as_spaces(write):
    assert read_yaml(write("a:\n\u00a0\u00a0b:\u00a01\n"))[0].data == {"a": {"b": 1}}


def test_empty_documents_are_left_out(write):
    assert [document.data for document in read_yaml(write("---\n---\na: 1\n---\n# nothing\n"))] == [{"a": 1}]


def test_own_keys_win_over_merged_ones_and_earlier_over_later(write):
    [document] = read_yaml(write("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc:\n  x: 3\n  <<: [*a, *b]\n"))
    assert document.data["c"] == {"x": 3, "y": 1, "z": 2}
    assert [document.locate(["c", key]).line for key in "xyz"] == [4, 1, 2]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3\n", 3, "duplicate key 'a'"),
        ("a:\n\tb: 1\n", 2, "not tabs"),
        ("a: [1, 2\nb: 3\n", 2, "left open on line 1"),
        ("a: 1\nb: */graph/cpu\n", 2, "quote a pattern"),
        ("a: &a [*a]\n", 1, "no anchor"),
        ("a: 1\nb: !!python/object/apply:print [1]\n", 2, "is not allowed"),
        ("a: !!python/name:print\n", 1, "is not allowed"),
        ("a: {atol: 0,001}\n", 1, "decimal comma"),
        ("a: {{b: 1}}\n", 1, "a key must be a word"),
        ("a: 1\nb: \x07\n", 2, "U+0007"),
        (b"a: 1\nb: gr\xf6\xdfe\n", 2, "save it as UTF-8"),
        ("a: " + "[" * 100, 1, "nested deeper"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_damaged_file_is_refused_with_its_line(write, refusal, content, line, words):
    error = refusal(read_yaml, write(content))
    assert words in str(error)
    assert error.where.line == line


def test_aliases_count_as_all_that_they_stand_for(write, refusal):
    lines = ["l0: &l0 [1, 1]"] + [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 12)]
    assert f"{parsing.MAX_NODES:,} values" in refusal(read_yaml, write("\n".join(lines))).cause


def test_aliases_count_towards_nesting(write, refusal):
    lines = ["l0: &l0 [1]"] + [f"l{n}: &l{n} [*l{n - 1}]" for n in range(1, 100)]
    assert "nested deeper" in refusal(read_yaml, write("\n".join(lines))).cause


def test_a_huge_file_is_refused(write, refusal):
    assert "larger than the limit" in refusal(read_yaml, write(b"#" * (text.MAX_BYTES + 1))).cause


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: str
    category: str = Field("", alias="class")


class Entries(BaseModel):
    entries: list[Entry]


def test_a_number_where_text_belongs_is_taken_as_typed(write):
    assert read_yaml(write("entries: [{version: 2.10}]"))[0].validate(Entries).entries[0].version == "2.10"


def test_a_misspelt_key_gets_its_line_and_a_suggestion(write, refusal):
    [document] = read_yaml(write("entries:\n  - version: a\n  - version: b\n    clas: bug\n"))
    error = refusal(document.validate, Entries)
    assert (error.where.line, error.cause, error.hint) == (4, "unknown key 'clas'", "did you mean 'class'?")
