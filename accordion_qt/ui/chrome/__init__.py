"""What surrounds the table: menus, toolbar, timeline and messages."""
