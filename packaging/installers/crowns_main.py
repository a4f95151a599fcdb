"""Where the bundle's `crowns` starts."""

import sys

from crowns_desktop.cli import main

sys.exit(main())
