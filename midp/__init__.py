"""MIDP 2.0 and CLDC 1.1 for Python, under Java's names.

Each Java package is a module here: `midp.lcdui` is `javax.microedition.lcdui`, `midp.util` is
`java.util`, and so on. `base`, `runtime` and `raster` serve those modules, and are not API.
"""

# This sets up the default phone, which gives objects their hashes and locks with no handset open.
import midp.runtime.phone  # noqa: F401
