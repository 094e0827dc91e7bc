"""Measures sss-pages beside its peers, in one run. See docs/testing.md."""
