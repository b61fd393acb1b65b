"""What each deck prints on a card of 100 by 140."""
