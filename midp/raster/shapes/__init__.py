"""Which pixels each shape covers."""
