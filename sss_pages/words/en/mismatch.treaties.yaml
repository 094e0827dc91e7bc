treaty_text: a treaty is told with other terms than those that were signed.
treaty_signature: a treaty lacks a true signature of {player}.
