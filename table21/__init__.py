"""The `table21` command, which serves the built site. A wheel holds that in table21/site."""
