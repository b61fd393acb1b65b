"""Small dialogs, each loaded when it is first asked for."""
