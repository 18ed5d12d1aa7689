"""Everything in the window but the phone."""
