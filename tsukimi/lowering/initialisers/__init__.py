"""The first values of fields, static or not. Start at `first_values`."""
