"""The forms of a verb, from its infinitive. Forms that no verb has do no harm, so the rules are generous."""

import re
from functools import cache
from typing import Literal

# Who acts: the writer (or nobody is named), someone who is told to, a third party; or it is over.
Mood = Literal["mine", "told", "third", "past"]

_PRESENT: dict[Mood, tuple[str, ...]] = {
    "third": ("ет", "ит", "ут", "ют", "ат", "ят"),
    "told": ("и", "й", "ь", "ите", "йте", "ьте", "ете"),
    "mine": ("у", "ю", "ем", "им"),
}
# The end of an infinitive -> the stems of the present that take its place.
_ROOTS = {
    root: stems.split("/")
    for root, _, stems in (
        entry.partition(":")
        for entry in """
        брать:бер слать:шл отозвать:отзов созвать:созов звать:зов давать:да/дава ставать:ста/става
        знавать:зна/знава нанять:найм занять:займ принять:прим снять:сним поднять:подним крыть:кро рыть:ро
        пасть:пад идти:ид йти:йд вести:вед везти:вез нести:нес брести:брет пасти:пас сжечь:сожг жечь:жг/жж
        сесть:сяд лечь:ляг/ляж бить:бь/бе лить:ль/ле взять:возьм ждать:жд рвать:рв драть:дер искать:ищ
        казать:каж писать:пиш резать:реж прятать:пряч начать:начн стать:стан плыть:плыв гнать:гон ехать:ед
        пахать:паш сыпать:сыпл/сып стричь:стриг стеречь:стерег/стереж переть:пр класть:клад трясти:тряс
        сеять:се стоять:сто
        """.split()  # noqa: SIM905
    )
}
_BEFORE_U = {"ст": "щ", "б": "бл", "в": "вл", "п": "пл", "м": "мл", "д": "ж", "з": "ж", "с": "ш", "т": "ч"}
_INFINITIVE = re.compile(r"(.+(?:[аяеиуы]ть|[сзйд]ти|чь)|.*(?:пасть|сесть|класть))(с[яь])?")
_GIVING: dict[str, Mood] = {
    "м": "mine",
    "дим": "mine",
    "ст": "third",
    "дут": "third",
    "й": "told",
    "йте": "told",
}


@cache
def forms(word: str) -> dict[str, Mood]:
    """Form -> its mood. Empty for a Russian word that is no infinitive; any English word may be a verb."""
    if word.isascii():
        return _english(word)
    found = _INFINITIVE.fullmatch(word)
    if found is None or len(word) < 4:
        return {}
    verb = found[1]
    made = _past(verb)
    for mood, endings in _PRESENT.items():
        made |= {stem + ending: mood for stem in _present_stems(verb) for ending in endings}
    if verb.endswith("дать") and not verb.endswith(
        ("ждать", "падать", "ведать", "кидать", "жидать", "лодать")
    ):
        made |= {verb[:-2] + ending: mood for ending, mood in _GIVING.items()}
    if found[2]:
        made = {form + ("сь" if form[-1] in "аеиоуюя" else "ся"): mood for form, mood in made.items()}
    return made | {word: "mine"}


def _present_stems(verb: str) -> list[str]:
    root = max((root for root in _ROOTS if verb.endswith(root)), key=len, default="")
    stems = [verb.removesuffix(root) + stem for stem in _ROOTS.get(root, ())]
    bare = verb[:-3]
    if verb.endswith(("овать", "евать")):
        stems += [verb[:-5] + "у", verb[:-5] + "ю"]
    if verb.endswith(("ать", "ять", "еть")):
        stems.append(verb[:-2])
    if verb.endswith(("ить", "еть", "уть", "жать")) and len(bare) > 2:
        stems.append(bare)
        end = next((end for end in _BEFORE_U if bare.endswith(end)), "")
        stems += [bare.removesuffix(end) + _BEFORE_U[end]] if end else []
    return stems


def _past(verb: str) -> dict[str, Mood]:
    stem = verb[:-3] if verb.endswith(("сти", "сть")) else verb[:-2]
    passive = [stem + "н", stem + "т", stem[:-1] + "ен", stem[:-1] + "лен"]
    return dict.fromkeys(
        [stem + end for end in ("л", "ла", "ло", "ли")]
        + [one + end for one in passive for end in ("", "а", "о", "ы")],
        "past",
    )


def _english(word: str) -> dict[str, Mood]:
    if len(word) < 2 or not word.isalpha():
        return {}
    stems = {word, word.removesuffix("e"), word + word[-1]}
    made: dict[str, Mood] = {stem + "ed": "past" for stem in stems | {word.removesuffix("y") + "i"}}
    made |= dict.fromkeys((stem + "ing" for stem in stems), "mine")
    return made | ({word[:-1] + "ies": "mine"} if word.endswith("y") else {})
