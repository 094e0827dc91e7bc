"""GitHub and Gitea clients."""
