"""Where the bundle's `crowns-desktop` starts."""

import os
import sys

from crowns_ui.app.launch import main

# PyInstaller points these into the bundle. A PDF viewer or file manager that we start would load our Qt and break.
# This process needs them no more: its loader has read its path, and Qt has the plugins' folder from a qt.conf.
for name in list(os.environ):
    if name.startswith("_PYI_") or name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        del os.environ[name]
if users_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
    os.environ["LD_LIBRARY_PATH"] = users_own

sys.exit(main())
