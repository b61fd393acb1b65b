"""The deal on the table at the first launch, when there is no time to look for a Gentle one."""

FIRST_DEALS = (2007, 2044, 2108, 2149, 2188, 2189, 2200, 2217, 2317, 2339)
