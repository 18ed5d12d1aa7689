"""`javax.microedition.io`. MIDlets import these names from `midp.io`."""
