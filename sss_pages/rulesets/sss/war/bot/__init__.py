"""The military advisers of the bots. They see only a lord's view."""
