"""What any desktop app owes its user: About, error reports, files from the desktop."""
