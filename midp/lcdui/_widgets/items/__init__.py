"""One widget for each kind of item."""
