"""When an item comes back."""
