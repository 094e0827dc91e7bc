"""The games. Each imports the kernel only and is found through its entry point."""
