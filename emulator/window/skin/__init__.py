"""The picture of the phone."""
