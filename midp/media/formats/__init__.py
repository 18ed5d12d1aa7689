"""Readers that turn a sound file into a `Clip`, whose duration comes from the data alone."""
