"""The screens. Only `main` touches the browser, so the rest also runs on CPython."""
