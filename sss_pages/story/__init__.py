"""The chronicle before it is a page: threads, the plan of each round, and its sentences. No I/O."""
