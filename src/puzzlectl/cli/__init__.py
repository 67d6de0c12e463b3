"""The root group, the host commands and the builders that plugins reuse."""
