"""The process that searches for the window, and what it can be asked. No Qt."""
