"""Orders in plain words, read by a grammar that the menu and the catalogues drive. See docs/forum-form.md."""
