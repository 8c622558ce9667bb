"""Sum up a class's progress files, to show who is stuck and what needs teaching again."""
