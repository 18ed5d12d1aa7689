"""`Handset`, and the sessions that it runs."""
