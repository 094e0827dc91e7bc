"""A missing translation fails here."""

import ast
import re
from functools import partial
from pathlib import Path

import pytest

import sss_pages
from sss_pages.kernel.registry import load_ruleset, ruleset_class, ruleset_ids
from sss_pages.words.catalogue import CORE_WORDS, Catalogue, core_entries, folder_entries
from sss_pages.words.narrator import Span, parse_template

# What one language may have and the other lack: a noun's forms and spellings.
FORM = re.compile(r"\.(gen|dat|acc|ins|pre|loc|gender|also|count(_\w+)?)$")
NAMESPACES = sorted({path.name.partition(".")[0] for path in CORE_WORDS.glob("*/*.yaml")} - {"help"})


def folders_of(game):
    teller = load_ruleset(game).storyteller()
    return (*ruleset_class(game).word_folders, *(teller.word_folders if teller else ()))


def catalogues():
    host = [pytest.param(partial(core_entries, namespace), id=namespace) for namespace in NAMESPACES]
    return host + [
        pytest.param(partial(folder_entries, folders_of(ruleset)), id=ruleset) for ruleset in ruleset_ids()
    ]


def keys(entries):
    return {key.removesuffix(".name") for key in entries if not FORM.search(key)}


def templates(entries):
    return [
        (key, text)
        for key, entry in entries.items()
        for text in ([entry] if isinstance(entry, str) else entry)
    ]


def literal_text(part):
    if isinstance(part, Span):
        return part.text
    return "".join(map(literal_text, part if isinstance(part, list) else getattr(part, "parts", ())))


@pytest.mark.parametrize("entries", catalogues())
def test_both_languages_say_everything(entries):
    english, russian = keys(entries("en")), keys(entries("ru"))
    shared = english & russian
    assert shared
    # A language may add further forms of a noun, and a ruleset may reword the host's phrases in just one.
    alone = {key for key in english ^ russian if not key.startswith("site.") or entries.func is core_entries}
    assert not {key for key in alone if key.rpartition(".")[0] not in shared or key.endswith(".help")}


@pytest.mark.parametrize("entries", catalogues())
def test_templates_are_well_formed(entries):
    for lang, forms in (("en", 2), ("ru", 3)):
        for key, text in templates(entries(lang)):
            # An unquoted comma within braces cuts a sentence in two, and makes a key of the rest.
            assert " " not in key, key
            bare = re.sub(r"\[\[|\]\]|\{\{|\}\}", "", text)
            assert bare.count("[") == bare.count("]"), key
            # A slot that is mistyped is no slot, and would be printed with its braces.
            assert not re.search("[{}]", literal_text(parse_template(bare))), (lang, key)
            for options in re.findall(r"\{\w+\|([^{}]*)\}", text):
                assert options.count("|") + 1 == forms, (lang, key)


def test_every_refusal_has_words():
    package = Path(sss_pages.__file__).parent
    folders = [folder for ruleset in ruleset_ids() for folder in ruleset_class(ruleset).word_folders]
    catalogue = Catalogue("en", folders)
    codes = {
        call.args[0].value
        for path in package.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and call.args and isinstance(call.args[0], ast.Constant)
        if getattr(call.func, "id", getattr(call.func, "attr", ""))
        in ("refusal", "Problem", "complain", "_complain", "warn")
    }
    assert len(codes) > 100
    assert not {
        code for code in codes if not (catalogue.get(f"problem.{code}") or catalogue.get(f"aside.{code}"))
    }
