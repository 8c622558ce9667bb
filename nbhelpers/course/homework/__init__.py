"""Set each student a paper with their own numbers, and mark it without running it."""
