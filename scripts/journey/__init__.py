"""Makes the levels of the journey."""
