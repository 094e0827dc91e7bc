"""A game's own YAML files are read without a tree, and still as a person's would be."""

import pytest

from sss_pages.kernel.nodes import parse_trusted
from sss_pages.kernel.problems import Refused


def read(tmp_path, source):
    (tmp_path / "own.yaml").write_text(source, encoding="utf-8")
    return parse_trusted(tmp_path / "own.yaml")


@pytest.mark.parametrize(
    ("source", "data"),
    [
        ("# Nothing yet.\n", None),
        ("a: [010, no, ~, '~', {b: }]\nnull: ''", {"a": ["010", "no", None, "~", {"b": None}], "null": ""}),
        ("a: &price {gold: 2}\nb: *price", {"a": {"gold": "2"}, "b": {"gold": "2"}}),
    ],
)
def test_every_scalar_is_a_string_or_nothing(tmp_path, source, data):
    assert read(tmp_path, source) == data


@pytest.mark.parametrize(
    ("source", "code", "line"),
    [
        ("a:\n  b: 1\n  b: 2", "repeated_key", 3),
        ("a: 1\nb: [2", "yaml", 2),
        ("a: 1\nb: !!set {}", "yaml_tag", 2),
        ("a: 1\n[b]: 2", "odd_key", 2),
        ("a: 1\n---\nb: 2", "two_documents", 3),
    ],
)
def test_a_fault_is_told_with_its_file_and_line(tmp_path, source, code, line):
    with pytest.raises(Refused) as refused:
        read(tmp_path, source)
    (problem,) = refused.value.problems
    assert (problem.code, problem.line, problem.file) == (code, line, str(tmp_path / "own.yaml"))
