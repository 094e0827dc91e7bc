"""An event as a sentence that can stand alone. The practice game uses it in a browser."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from ..kernel.events import Event, EventStyle
from ..story.weaving import UNSTYLED
from ..words.narrator import event_text
from .voice import Voice


@dataclass(slots=True)
class Sentence:
    event: Event
    style: EventStyle
    text: str
    html: Markup
    weight: int = 0
    # Its place among its round's.
    order: int = 0


def tell(events: Iterable[Event], styles: Mapping[str, EventStyle], voice: Voice) -> list[Sentence]:
    """Each in its own words, with no memory. A kind's variants take turns."""
    told: Counter[str] = Counter()
    sentences = []
    for event in events:
        kind = event["kind"]
        spans = voice.sentence(event_text(kind, event["data"]), told[kind])
        words = "".join([span.text for span in spans])
        sentences.append(Sentence(event, styles.get(kind, UNSTYLED), words, voice.linked(spans)))
        told[kind] += 1
    return sentences
