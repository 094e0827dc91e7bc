"""Keys, envelopes, cards, signatures and padding."""
