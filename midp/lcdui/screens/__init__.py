"""The high-level screens. Import them from `midp.lcdui`."""
