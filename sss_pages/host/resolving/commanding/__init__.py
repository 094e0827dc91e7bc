"""Carries out the master's signed commands, where the host key is."""
