"""The `accordion` command."""
