"""The fast engine. `machine` decides when to translate, and `translator` writes the Python."""
