"""What to ask next, and which card is which."""
