"""What translated code calls as it runs."""
