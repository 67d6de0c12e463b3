"""The command line, its plugins and its settings. The host knows no puzzle."""
