import hashlib
import hmac
from collections import Counter

from sss_pages.kernel.dice import Stream, step_dice


def test_a_roll_is_as_the_formats_page_says():
    key = hmac.digest(b"seed", b"sss-pages dice/open/7", "sha256")
    digests = [hashlib.blake2b(f"raid/anna#{n}".encode(), key=key, digest_size=8).digest() for n in range(5)]
    assert step_dice(b"seed", 7).open.many("raid/anna", 5, 20) == [
        int.from_bytes(d, "big") % 20 + 1 for d in digests
    ]


def test_one_label_does_not_shift_another_and_streams_differ():
    busy, quiet = step_dice(b"seed", 1), step_dice(b"seed", 1)
    busy.open.many("boris", 3)
    rolls = busy.open.many("anna", 20)
    assert rolls == quiet.open.many("anna", 20)
    assert rolls != quiet.closed.many("anna", 20) and rolls != step_dice(b"seed", 2).open.many("anna", 20)


def test_there_is_no_modulo_bias():
    # Taken modulo, the lowest third of these sides would come up half the time.
    sides = 3 << 62
    thirds = Counter((roll - 1) * 3 // sides for roll in Stream(b"key").many("huge", 3000, sides))
    assert all(900 < count < 1100 for count in thirds.values())
