"""The endings of nouns and adjectives, so that a name is known in any case and number."""

from functools import lru_cache

_ENDINGS = frozenset(
    "а я у ю е и ы о ь й ой ей ою ею ом ем ам ям ах ях ов ев ий ый ая яя ое ее ые ие ую юю ым им ых их "  # noqa: SIM905
    "ия ию ии ье ья ью ами ями ого его ому ему ыми ими ией ием ьем ьми s es 's s'".split()
)
_SHORTEST_STEM = 2


@lru_cache(maxsize=8192)
def stems(word: str) -> tuple[str, ...]:
    """The folded word itself, and all that is left once a possible ending is cut off."""
    cuts = range(max(_SHORTEST_STEM, len(word) - 3), len(word))
    found = (word, *(word[:cut] for cut in cuts if word[cut:] in _ENDINGS))
    # The vowel of «пехотинец» and «подарок» is gone in their other forms.
    return (*found, word[:-2] + word[-1]) if len(word) > 4 and word.endswith(("ец", "ок")) else found


def is_form_of(typed: str, name: str) -> bool:
    """Whether two folded phrases differ only in their words' endings."""
    words, known = typed.split(" "), name.split(" ")
    return len(words) == len(known) and all(
        not set(stems(word)).isdisjoint(stems(other)) for word, other in zip(words, known, strict=True)
    )
