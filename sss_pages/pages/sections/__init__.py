"""The kinds of page. Each module writes its own into an `Edition`."""
