"""How screens and items are drawn, and how they answer keys and touches. Not API."""
