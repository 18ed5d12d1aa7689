"""The deterministic machine under a MIDlet: clock, threads, device profile, services."""
