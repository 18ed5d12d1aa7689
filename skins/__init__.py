"""Device profiles and their artwork, one folder a handset."""
