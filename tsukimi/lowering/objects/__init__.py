"""What depends on the type that a reference has at run time.

Udon does not know the user's types, so an instance or a box of one is an object[] that starts with a *tag*. Start at
`tags`. `possible_types` says which types a program can meet, so that one without any pays for no test of a tag.
"""
