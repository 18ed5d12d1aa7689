"""MIDP 2.0 and CLDC 1.1 for Python, under Java's names."""

# Objects need a machine for their hashes and monitors even before a handset opens.
import midp.runtime.phone  # noqa: F401
