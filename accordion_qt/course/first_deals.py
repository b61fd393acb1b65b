"""The deal on the table at the first launch, when there is no time to look for a Gentle one."""

FIRST_DEALS = (8001049, 8001979, 8002141, 8004598, 8005945, 8006510, 8006826, 8007276)
