"""The phone's own menus: of the samples, and of the MIDlets in a suite."""
