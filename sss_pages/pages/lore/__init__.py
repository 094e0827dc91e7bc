"""The organiser's own pages, from campaign/pages/. A mistake in one is a warning, and never stops a build."""
