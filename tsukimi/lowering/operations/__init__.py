"""C#'s operations on values that have been evaluated, made from the externs that Udon has. One module a subject."""
