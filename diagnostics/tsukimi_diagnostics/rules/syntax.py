"""Mistakes in the text of a file: its encoding, directives, tokens and grammar."""

from typing import Final

from tsukimi_diagnostics.model import Rule, Severity

# Directives

UNKNOWN_DIRECTIVE: Final = Rule(
    "CS1024", "'#{name}' is not a preprocessor directive", "write #if, #else, #endif, #region or another C# directive"
)
TEXT_AFTER_DIRECTIVE: Final = Rule("CS1025", "extra text after #{name}", "remove it, or put // before it")
ENDIF_EXPECTED: Final = Rule("CS1027", "an #if is still open here", "close it with #endif")
UNEXPECTED_DIRECTIVE: Final = Rule(
    "CS1028", "this #{name} belongs to no open directive", "remove it, or add the #if or #region that it goes with"
)
ERROR_DIRECTIVE: Final = Rule("CS1029", "#error: {text}", "do what the text asks, or change the symbols that lead here")
WARNING_DIRECTIVE: Final = Rule(
    "CS1030", "#warning: {text}", "do what the text asks, then remove the directive", Severity.WARNING
)
LATE_DEFINE: Final = Rule("CS1032", "#{name} comes after the file's first token", "move it to the top of the file")
ENDREGION_EXPECTED: Final = Rule("CS1038", "a #region is still open here", "close it with #endregion")
MISPLACED_DIRECTIVE: Final = Rule("CS1040", "a directive must be first on its line", "start a new line before the #")
INVALID_CONDITION: Final = Rule(
    "CS1517", "this condition is malformed", "combine symbols, true and false with !, &&, ||, ==, != and parentheses"
)
NULLABLE_SETTING_EXPECTED: Final = Rule("CS8637", "#nullable needs a setting", "write enable, disable or restore")
NULLABLE_TARGET_EXPECTED: Final = Rule(
    "CS8668", "this is not something that #nullable sets", "write warnings or annotations, or nothing"
)

# Tokens

NEWLINE_IN_LITERAL: Final = Rule(
    "CS1010", "this literal has no closing quote on its line", "add the quote; write a line break as \\n"
)
UNKNOWN_ESCAPE: Final = Rule(
    "CS1009", "{text} is not an escape sequence", "write a backslash as \\\\, or put @ before the string"
)
EMPTY_CHARACTER: Final = Rule(
    "CS1011", "this character literal is empty", "write '\\0' for no character, or \"\" for an empty string"
)
LONG_CHARACTER: Final = Rule("CS1012", "a character literal holds one UTF-16 unit", "write a string, in double quotes")
INVALID_NUMBER: Final = Rule("CS1013", "'{text}' is not a number", "end it with a digit")
UNESCAPED_BRACE: Final = Rule("CS8086", "a lone }} in an interpolated string", "write }}}} for a brace in the text")
UNTERMINATED_COMMENT: Final = Rule("CS1035", "this comment never ends", "close it with */")
UNTERMINATED_STRING: Final = Rule("CS1039", "this string never ends", "add the closing quote")
UNEXPECTED_CHARACTER: Final = Rule(
    "CS1056", "the character {character} cannot appear in code", "delete it, or retype it as plain ASCII"
)
UNCLOSED_INTERPOLATION: Final = Rule(
    "CS8076", "this interpolation has no closing brace", "add }}, or write {{{{ for a brace in the text"
)
EMPTY_FORMAT: Final = Rule("CS8089", "no format follows this ':'", "write one, such as F2, or remove the ':'")
SPACE_AFTER_FORMAT: Final = Rule("CS8088", "a format cannot end in white space", "remove the space before the brace")
LINE_BREAK_IN_INTERPOLATION: Final = Rule(
    "CS8967", "a line break inside an interpolation needs C# 11", "join the lines, or start the string with $@"
)

# Grammar

NAME_EXPECTED: Final = Rule("CS1001", "a name is missing here", "write the name")
INCOMPLETE_DECLARATION: Final = Rule("CS1001", "a name is missing here", "a declaration needs a type and then a name")
TOKEN_EXPECTED: Final = Rule("CS1003", "'{token}' is missing here", "insert '{token}'")
KEYWORD_AS_NAME: Final = Rule(
    "CS1001", "'{keyword}' is a keyword, where a name is needed", "choose another name, or write @{keyword}"
)
SEMICOLON_EXPECTED: Final = Rule("CS1002", "';' is missing here", "end the statement or declaration with ';'")
COMMA_EXPECTED: Final = Rule(
    "CS1003", "',' is missing here", "separate the arguments with ',', or put 'out' before a new variable"
)
TYPE_IN_ARGUMENT: Final = Rule(
    "CS1525", "an argument is written without its type", "remove the type, or put 'out' before it to declare a variable"
)
PARENTHESIS_EXPECTED: Final = Rule("CS1026", "')' is missing here", "close the parenthesis")
CLOSING_BRACE_EXPECTED: Final = Rule("CS1513", "'}}' is missing here, or further up", "close each '{{' with '}}'")
OPENING_BRACE_EXPECTED: Final = Rule("CS1514", "'{{' is missing here", "start the body with '{{'")
EXPRESSION_EXPECTED: Final = Rule(
    "CS1525", "an expression is missing here", "write the value, or remove what asks for one"
)
EXTRA_IN_STATEMENT: Final = Rule("CS1525", "{token} cannot come here", "remove it, or complete the code before it")
EXTRA_IN_TYPE: Final = Rule("CS1519", "{token} cannot start a member", "remove it, or complete the member before it")
SEMICOLON_AFTER_BODY: Final = Rule("CS1597", "a member that ends in a brace takes no ';'", "remove it")
EXTRA_IN_FILE: Final = Rule(
    "CS1022", "{token} cannot come outside a type", "remove it, or look for an extra '}}' further up"
)
STRAY_ELSE: Final = Rule(
    "CS8641", "this 'else' follows no 'if'", "look for a stray ';', or missing braces, after the 'if'"
)
MODIFIER_IN_METHOD: Final = Rule(
    "CS0106", "{token} cannot be used inside a method", "remove it, or move the declaration into the class"
)
OUTSIDE_TYPE: Final = Rule(
    "CS0116", "this is outside any type", "move it into a class, or look for an extra '}}' further up"
)
NOT_A_MEMBER: Final = Rule("CS1519", "this cannot be a member of a type", "move it out of the type")
LATE_USING: Final = Rule(
    "CS1529", "this 'using' comes after a declaration", "move it to the top of the file or namespace"
)
INCOMPLETE_NEW: Final = Rule("CS1526", "'new' needs (), [] or {{}} after the type", "add ()")
BARE_INITIALIZER: Final = Rule("CS1525", "a list in braces is a value only in a declaration", "put new[] before it")
BRACKETS_AFTER_NAME: Final = Rule(
    "CS0650", "an array's brackets go with its type, not its name", "write int[] name = new int[size]"
)
SIZE_IN_TYPE: Final = Rule("CS0270", "an array's size is not part of its type", "write int[] name = new int[size]")
FOREACH_WITHOUT_TYPE: Final = Rule("CS0230", "a foreach variable needs a type", "put 'var' before its name")
ACCESSOR_EXPECTED: Final = Rule(
    "CS1014", "this is not an accessor", "write get, set or init; a method needs () after its name"
)
EMBEDDED_DECLARATION: Final = Rule(
    "CS1023", "a declaration or label cannot be the whole body of a statement", "put it in braces"
)
TRY_ALONE: Final = Rule("CS1524", "this 'try' has no 'catch' or 'finally'", "remove 'try', as Udon has no exceptions")
CONDITIONAL_IN_INTERPOLATION: Final = Rule(
    "CS8361", "':' ends an interpolation, so this conditional is cut short", "put it in parentheses"
)
NEWER_FEATURE: Final = Rule("CS8773", "{feature} needs C# {version}, and Unity stops at C# 9", "{instead}")

# Common slips

MERGE_MARKER: Final = Rule(
    "CS8300", "this marks a merge conflict", "keep one version of the lines between the marks, and remove the marks"
)
NOT_AN_OPERATOR: Final = Rule("CS1525", "'{text}' cannot be an operator here", "write '{instead}'")
NOT_A_COMMENT: Final = Rule("CS1525", "this line is neither code nor a comment", "start a comment with //")
MISSPELT_KEYWORD: Final = Rule("CS1002", "'{text}' is not a keyword of C#", "did you mean '{instead}'?")
MISSPELT_KEYWORD_IN_DECLARATION: Final = MISSPELT_KEYWORD._replace(code="CS1519")
ELSE_WITH_CONDITION: Final = Rule("CS1002", "'else' takes no condition", "write 'else if', or remove the condition")
CONDITION_WITHOUT_PARENTHESES: Final = Rule("CS1003", "a condition needs parentheses", "put all of it in ( )")
CONDITION_PARTLY_OUTSIDE: Final = Rule(
    "CS1525", "this condition goes on after its closing parenthesis", "put all of it in one more pair of ( )"
)
SWITCH_WITHOUT_PARENTHESES: Final = Rule("CS8515", "the value of a 'switch' needs parentheses", "put it in ( )")
COMMAS_IN_FOR: Final = Rule("CS1002", "';' separates the parts of a 'for'", "write 'for (int i = 0; i < count; i++)'")
FOREACH_EXPECTED: Final = Rule(
    "CS1003", "'for' cannot go through a collection", "write 'foreach (var item in collection)'"
)
IN_EXPECTED: Final = Rule("CS1515", "'in' is needed here", "write 'foreach (var item in collection)'")
VALUES_IN_ONE_CASE: Final = Rule("CS1003", "a 'case' takes one value", "write 'case 1: case 2:', or 'case 1 or 2:'")
CAST_LIKE_A_CALL: Final = Rule("CS1525", "'{text}' cannot be called like a method", "write '({text})' before the value")
NEW_MISSING: Final = Rule("CS1525", "an array is made with 'new'", "write 'new {text}[size]'")
SEMICOLON_BEFORE_BODY: Final = Rule("CS1519", "this ';' cuts off the body that follows it", "remove it")
METHOD_WITHOUT_PARENTHESES: Final = Rule("CS1014", "the method '{text}' has no parentheses", "write '{text}()'")
PARENTHESES_IN_PROPERTY: Final = Rule("CS8180", "a property and its accessors have no parentheses", "remove them")
CLASS_KEYWORD_MISSING: Final = Rule("CS0116", "the word 'class' is missing here", "write 'class {text}'")
STATEMENT_OUTSIDE_METHOD: Final = Rule(
    "CS1519",
    "this statement is not inside a method",
    "move it into one, such as Start; to declare a field, write a type before its name",
)

# Input

NOT_UTF8: Final = Rule(
    code="TUKI1100",
    message="this {what} holds bytes that are not UTF-8",
    hint="save the file as UTF-8",
    explain="""
        A file without a byte order mark is read as UTF-8. Text saved in another encoding, such as Shift-JIS or
        Windows-1252, is harmless in a comment or an attribute, but a name or a string would come out garbled.
    """,
    refused="int caf\ufffd;",
    accepted="int café;",
)
NESTED_TOO_DEEPLY: Final = Rule(
    code="TUKI1101",
    message="code is nested more than {limit} levels deep",
    hint="move the inner part into a local variable or a method",
    explain="""
        Brackets, braces and parentheses may nest 200 deep, interpolated strings 100 deep, and a chain of operators,
        calls or `else if` may have 20,000 links. The limits keep the compiler's time and memory bounded.
    """,
    refused="int One() => " + "(" * 200 + "1" + ")" * 200 + ";",
    accepted="int One() => 1;",
)
FILE_TOO_LARGE: Final = Rule(
    code="TUKI1102",
    message="this file is larger than {limit} MiB",
    hint="split it, or move its data into a TextAsset",
    explain="A source file may hold 16 MiB, which is about 400,000 lines of ordinary code.",
    refused="int[] table = { 1, 2, 3 /* and so on, for over 16 MiB */ };",
    accepted="public TextAsset table;",
)
