"""What homework and the class report share: who is in a class, and what they hand in."""
