"""Each diagnostic's message, hint and explanation, and the output formats.

Start at `model`. The rules are in `rules`, and `catalogue` gathers them for `tsukimi explain` and the reference page.
`formats`, `sarif` and `pretty` print diagnostics.
"""
