"""What a misspelt word probably meant."""

from collections.abc import Iterable
from difflib import get_close_matches

from .grammar import fold

# Comparing two words takes time by the product of their lengths.
_LONGEST = 80


def nearest(typed: str, spellings: Iterable[str]) -> str:
    folded: dict[str, str] = {}
    for spelling in spellings:
        folded.setdefault(fold(spelling)[:_LONGEST], spelling)
    word = fold(typed[:_LONGEST])
    # A word that begins otherwise is more often another word: «осада» is no slip for «засада».
    found = get_close_matches(word, folded, n=1, cutoff=0.75) or get_close_matches(
        word, [known for known in folded if known[:1] == word[:1]], n=1, cutoff=0.65
    )
    return folded[found[0]] if found else ""
