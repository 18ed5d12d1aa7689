"""From what the user names to a suite: its attributes, resources and MIDlet class."""
