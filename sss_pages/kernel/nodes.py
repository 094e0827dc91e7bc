"""YAML as a tree of strings with line numbers: the schema, not YAML, decides what `no` or `010` is."""

import json
import re
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from .plain_parser import PlainLoader
from .problems import Refused, refusal

MAX_DEPTH = 24
MAX_NODES = 30_000
MAX_ALIASES = 100
MAX_LINES = 30_000
# An alias counts as all the values that it repeats, and as one more for each so many characters.
_CHARACTERS_A_VALUE = 50
_Loader = getattr(yaml, "CBaseLoader", PlainLoader)
_LONGEST_PARSED_TWICE = 64 * 1024
_IN_BROWSER = sys.platform == "emscripten"
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_BLOCK_START = re.compile(r"(?:^|\s)[|>][+\-\d]*\s*(?:#.*)?$")
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_TAG_DIRECTIVE = re.compile(r"^%TAG", re.MULTILINE)
_INDENT = re.compile(r"^(?=[ \t-]*\t)[ \t]*(?:-[ \t]+)*", re.MULTILINE)
_BULLET = re.compile(r"^(\s*)[‐-―−•](?=\s)")
# A whole value in quotes. Straight ones are matched too, so that what is inside them is passed over.
_QUOTED = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\n]|'')*+'
    |[“„«”"]([^“”„«»"\n]*+)[”“»"]|[‘‚]([^‘‚\n]*?)[’']|['’]([^'’\n]*+)’)
    (?=\s*+(?:$|[,\]}]|:\s|:$)|\s+\#)"""
_QUOTED_IN_BLOCK = rf"(?x)(^[\s-]*+|:\s++){_QUOTED}"
_QUOTED_IN_FLOW = rf"(?x)(^[\s-]*+|:\s++|[\[{{,]\s*+){_QUOTED}"


@dataclass(slots=True)
class Node:
    """Nothing, a string, a list or a mapping. A mapping's values carry the line of their key."""

    value: "str | list[Node] | dict[str, Node] | None"
    line: int = 0
    # Keys that this mapping gave again, with their lines; the first value is the one kept.
    repeated: tuple[tuple[str, int], ...] = ()
    # What a `#` cut from an unquoted string: the ` #1` of `We are #1`.
    cut: str = ""
    quoted: bool = False
    # The key that this value's key was found to mean, where it was typed otherwise.
    meant: str = ""

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        return self.value

    def walk(self) -> Iterator["Node"]:
        yield self
        if isinstance(self.value, dict | list):
            for item in self.value.values() if isinstance(self.value, dict) else self.value:
                yield from item.walk()


def node_of(data: Any, line: int = 0) -> Node:
    """The tree for plain data, all on one line. Nodes within the data are kept as they are."""
    kind = type(data)
    if kind is str or data is None:
        return Node(data, line)
    if kind is int:
        return Node(str(data), line)
    if kind is not dict and isinstance(data, (list, tuple)):
        return Node([node_of(item, line) for item in data], line)
    if kind is bool:
        return Node("true" if data else "false", line)
    if kind is dict or isinstance(data, Mapping):
        members = {}
        for key, item in data.items():
            members[str(key)] = Node(item, line) if type(item) is str else node_of(item, line)
        return Node(members, line)
    return data if isinstance(data, Node) else Node(str(data), line)


def parse(source: str, first_line: int = 1) -> Node:
    """Reads one document that a person typed. Raises `Refused` for bad YAML or past the limits."""
    if source.count("\n") > MAX_LINES:
        source = source.rstrip() + "\n"
        if source.count("\n") > MAX_LINES:
            raise refusal("too_many_lines", limit=MAX_LINES)
    if directive := _TAG_DIRECTIVE.search(source):  # The parser compares each with all before it.
        raise refusal("yaml_tag", line=source.count("\n", 0, directive.start()) + first_line)
    if source.lstrip().startswith("```"):
        # Copied from a chat with its code fence. The lines stay, so that their numbers do.
        source = _FENCE.sub("", source)
    if not source.isascii():
        source = _undo_autocorrect(source)
    if "\t" not in source:
        return _parse(source, first_line)
    failures: list[Refused] = []
    # YAML forbids tabs; take the first width at which the file makes sense. A huge file gets one try.
    is_huge = sum(map(source.count, "\n,:[")) > MAX_NODES // 3
    for width in (2,) if is_huge else (2, 4, 8):
        try:
            return _parse(_INDENT.sub(_untab(width), source), first_line)
        except Refused as failure:
            failures.append(failure)
    raise failures[0]


def parse_trusted(path: Path) -> Any:
    """Reads one of the project's own files into plain data, every scalar a string."""
    if not _IN_BROWSER:
        return _parse_file(path)
    # Its parser is in Python, and slow, so the result is kept between visits as bytecode is.
    kept = path.parent / "__pycache__" / f"{path.name}.json"
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        kept.write_text(json.dumps(_parse_file(path), ensure_ascii=False), encoding="utf-8")
    return json.loads(kept.read_bytes())


def _parse_file(path: Path) -> Any:
    source = path.read_text(encoding="utf-8")
    with suppress(yaml.YAMLError, _NeedsTree):
        return _plain_document(source)
    try:
        tree = _parse(source)
        refuse_repeats(tree)
    except Refused as failure:
        raise failure.in_file(path) from None
    return tree.plain()


class _NeedsTree(Exception):
    """The file has an alias, or a fault whose line must be told."""


def _plain_document(source: str) -> Any:
    """Every command reads thousands of values of ours, and needs the line of none."""
    take = _Loader(source).get_event
    take()  # The start of the stream.
    if type(take()) is yaml.StreamEndEvent:
        return None
    document = _plain_value(take(), take)
    take()  # The end of the document.
    if type(take()) is not yaml.StreamEndEvent:
        raise _NeedsTree
    return document


def _plain_value(event: Any, take: Callable[[], Any]) -> Any:
    kind = type(event)
    if kind is yaml.AliasEvent or event.tag:
        raise _NeedsTree
    if kind is yaml.ScalarEvent:
        return None if event.value in _NULLS and not event.style else event.value
    if kind is yaml.SequenceStartEvent:
        items = []
        while type(event := take()) is not yaml.SequenceEndEvent:
            items.append(_plain_value(event, take))
        return items
    members: dict[str, Any] = {}
    while type(key := take()) is not yaml.MappingEndEvent:
        if type(key) is not yaml.ScalarEvent or key.tag or key.value in members:
            raise _NeedsTree
        members[key.value] = _plain_value(take(), take)
    return members


def refuse_repeats(tree: Node) -> None:
    for node in tree.walk():
        for key, line in node.repeated:
            raise refusal("repeated_key", line=line, key=key)


def dump(data: Any, *, block: bool = False) -> str:
    """Readable YAML. Unless `block`, the innermost collections take one line each."""
    flow = False if block else None
    return yaml.dump(
        data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=flow, width=10**9
    )


def dump_inline(data: Any) -> str:
    """One value on one line."""
    line = yaml.dump(
        [data], Dumper=_Dumper, allow_unicode=True, sort_keys=False, default_flow_style=True, width=10**9
    )
    return line.strip()[1:-1]


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        if re.fullmatch("[1-9][0-9]{0,8}", data):
            return self.represent_int(int(data))  # Reads back as the same string, and needs no quotes.
        style = "|" if "\n" in data else '"' if re.search("[“„«‘‚]", data) else None
        return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)


_Dumper.add_representer(str, _Dumper.represent_str)


def _untab(width: int) -> Any:
    return lambda found: found[0].replace("-\t", "- ").replace("\t", " " * width)


def _undo_autocorrect(source: str) -> str:
    """Straightens the bullets and enclosing quotes that an editor curled, but not in block or quoted text."""
    lines = source.split("\n")
    block_indent: int | None = None
    for index, line in enumerate(lines):
        indent = len(line) - len(line.lstrip())
        if block_indent is not None and (indent > block_indent or not line.strip()):
            continue
        block_indent = len(line) - len(line.lstrip(" \t-")) if _BLOCK_START.search(line[-200:]) else None
        line = _BULLET.sub(r"\1-", line)
        if not line.isascii() and len(line) < 20_000:
            line = re.sub(
                _QUOTED_IN_FLOW if "{" in line or "[" in line else _QUOTED_IN_BLOCK, _straight, line
            )
        lines[index] = line
    return "\n".join(lines)


def _straight(found: re.Match[str]) -> str:
    before, *insides = found.groups()
    inside = next((text for text in insides if text is not None), None)
    return found[0] if inside is None else before + "'" + inside.replace("'", "''") + "'"


def _parse(source: str, first_line: int = 1) -> Node:
    try:
        try:
            return _Builder(source, first_line, _Loader).document()
        except yaml.YAMLError:
            if _Loader is PlainLoader or len(source) > _LONGEST_PARSED_TWICE:
                raise
            # The two parsers word and place a fault differently, and the desk has only this one.
            return _Builder(source, first_line, PlainLoader).document()
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if error.context and "block" not in error.context else error.problem_mark
        line = first_line + min(mark.line if mark else 0, source.rstrip().count("\n"))
        raise refusal("yaml", line=line, cause=error.problem or "") from None
    except (yaml.YAMLError, UnicodeError):
        raise refusal("yaml", cause="") from None


class _Builder:
    """Builds the tree from parser events, so that a limit stops the reading at once."""

    def __init__(self, source: str, first_line: int, loader: Any) -> None:
        self._first_line = first_line
        self._lines = source.split("\n") if "#" in source else []
        self._events: Iterator[Any] = yaml.parse(source, Loader=loader)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._nodes = 0
        self._aliases = 0

    def document(self) -> Node:
        found = Node(None, self._first_line)
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self._node(next(self._events), 0)
                if node.value is not None:
                    if found.value is not None:
                        raise refusal("two_documents", line=node.line)
                    found = node
        return found

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + self._first_line
        before = self._nodes
        self._count(1, line)
        if depth > MAX_DEPTH:
            raise refusal("too_deep", line=line, limit=MAX_DEPTH)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line, depth)
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise refusal("yaml_tag", line=line)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, line)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = []
            while not isinstance(inner := next(self._events), yaml.SequenceEndEvent):
                items.append(self._node(inner, depth + 1))
            node = Node(items, line)
        else:
            node = self._mapping(line, depth)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._nodes - before)
        return node

    def _scalar(self, event: Any, line: int) -> Node:
        if event.style:
            return Node(event.value, line, quoted=True)
        if event.value in _NULLS:
            return Node(None, line)
        end = event.end_mark
        after = self._lines[end.line][end.column : end.column + 3] if end.line < len(self._lines) else ""
        is_cut = after[:2] == " #" and after[2:].strip()
        return Node(event.value, line, cut=self._lines[end.line][end.column :].rstrip() if is_cut else "")

    def _mapping(self, line: int, depth: int) -> Node:
        members: dict[str, Node] = {}
        repeated = []
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._node(event, depth + 1)
            name = event.value if isinstance(event, yaml.ScalarEvent) else key.value
            if not isinstance(name, str):
                raise refusal("odd_key", line=key.line)
            value = self._node(next(self._events), depth + 1)
            value.line = key.line
            if name in members:
                repeated.append((name, key.line))
            else:
                members[name] = value
        return Node(members, line, tuple(repeated))

    def _alias(self, anchor: str, line: int, depth: int) -> Node:
        self._aliases += 1
        if anchor not in self._anchors:
            raise refusal("yaml_alias", line=line)
        if self._aliases > MAX_ALIASES:
            raise refusal("too_many_aliases", line=line, limit=MAX_ALIASES)
        node, size = self._anchors[anchor]
        self._count(size + sum(map(_characters, node.walk())) // _CHARACTERS_A_VALUE, line)
        if depth + _height(node) > MAX_DEPTH:
            raise refusal("too_deep", line=line, limit=MAX_DEPTH)
        return Node(node.value, line, node.repeated, quoted=node.quoted)

    def _count(self, nodes: int, line: int) -> None:
        self._nodes += nodes
        if self._nodes > MAX_NODES:
            raise refusal("too_many_values", line=line, limit=MAX_NODES)


def _characters(node: Node) -> int:
    """Of a string, or of a mapping's keys."""
    if isinstance(node.value, dict):
        return sum(map(len, node.value)) + sum(len(key) for key, _ in node.repeated)
    return len(node.value) if isinstance(node.value, str) else 0


def _height(node: Node) -> int:
    if not isinstance(node.value, dict | list):
        return 0
    items = node.value.values() if isinstance(node.value, dict) else node.value
    return 1 + max(map(_height, items), default=0)
