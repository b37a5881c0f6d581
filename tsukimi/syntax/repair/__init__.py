"""Names each syntax error by the smallest edit that lets the parser go on.

tree-sitter's ERROR nodes show what its recovery gave up, which may be a whole class, and not what was wrong. So at the
first token that cannot continue the program, we try edits, keep the one that gets furthest, and report that edit.
Later errors are then found in the repaired text, so one mistake gives one message.

Start at `search`. It takes its edits from `candidates` and `slips`, tries each on a `draft` of the `excerpt` around
the errors, and has `messages` word the winner. `braces` tells from the indentation which brace has no partner.
`bodies` stands apart: it finds the bodies to leave out of the tree because they hold the errors.
"""
