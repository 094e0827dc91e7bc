"""The forum form: orders written as a post, as the v1.2 rulebook prescribes. See docs/forum-form.md."""

from .reader import read_post

__all__ = ["read_post"]
