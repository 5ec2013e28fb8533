"""Build, serve, test and measure Table 21. Needs Python 3.11 or later, and Node's npm."""

import sys

# Checked before any import of the project's own, which an older Python could not even parse.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Table 21 needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from tools.command_line import main

if __name__ == "__main__":
    main()
