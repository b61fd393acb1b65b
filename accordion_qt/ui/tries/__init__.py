"""The tries at a deal, drawn as the branches of a tree."""
