"""The sample MIDlets, one folder each."""
