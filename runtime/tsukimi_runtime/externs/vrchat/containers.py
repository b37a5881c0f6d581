"""DataList and DataDictionary. Reading an item that is not there gives an error token, where writing one halts."""

import operator
from collections.abc import Callable, Iterable
from typing import Any, Final

from tsukimi_runtime.externs.faults import Fault, bad_argument, check_range, out_of_range
from tsukimi_runtime.externs.objects import to_text
from tsukimi_runtime.externs.ordering import binary_search, sort_indexes
from tsukimi_runtime.externs.sections import backward_indexes, forward_indexes, section
from tsukimi_runtime.externs.table import Owner
from tsukimi_runtime.externs.vrchat import data
from tsukimi_runtime.externs.vrchat.data import (
    DataDictionary,
    DataList,
    Error,
    Kind,
    Token,
    compare_tokens,
    error_token,
)
from tsukimi_runtime.values import Array, Box

LIST: Final = Owner(DataList.udon_type, data.NAMESPACE)
DICTIONARY: Final = Owner(DataDictionary.udon_type, data.NAMESPACE)

Outcome = tuple[Token, bool]  # The `out` token of a TryGetValue, and its result.


def _outcome(token: Token | None, when_missing: Error) -> Outcome:
    return (error_token(when_missing), False) if token is None else (token, True)


def _of_kind(outcome: Outcome, wanted: int) -> Outcome:
    token, is_found = outcome
    if not is_found or token.kind == wanted:
        return outcome
    message = f"Expected TokenType {to_text(Box(data.TOKEN_TYPE, wanted))} but found {token.kind.name} instead"
    return error_token(Error.TypeMismatch, message), False


def _try_get_item(items: DataList, index: int) -> Outcome:
    return _outcome(items.tokens[index] if 0 <= index < items.count else None, Error.IndexOutOfRange)


@LIST.define("bool SetValue(this, int, DataToken)", "void set_Item(this, int, DataToken)")
def _set_item(items: DataList, index: int, token: Token) -> bool:
    check_range(index, 1, items.count)
    items.tokens[index] = token
    return True


@LIST.define("void Add(this, DataToken)")
def _add(items: DataList, token: Token) -> None:
    items.reserve(items.count + 1)
    items.tokens.append(token)


def _insert(items: DataList, index: int, tokens: list[Token]) -> None:
    place = section(items.count, index, 0)
    items.reserve(items.count + len(tokens))
    items.tokens[place] = tokens


@LIST.define("void RemoveAt(this, int)", "void RemoveRange(this, int, int)")
def _remove_range(items: DataList, start: int, count: int = 1) -> None:
    del items.tokens[section(items.count, start, count)]


def _first_match(items: DataList, token: Token, indexes: Iterable[int]) -> int:
    wanted = token.identity
    return next((index for index in indexes if items.tokens[index].identity == wanted), -1)


def _index_of(items: DataList, token: Token, *limits: int) -> int:
    return _first_match(items, token, forward_indexes(items.count, *limits))


def _last_index_of(items: DataList, token: Token, *limits: int) -> int:
    if len(limits) == 1 and limits[0] >= items.count:  # Only this overload checks its start in an empty list.
        raise out_of_range()
    return _first_match(items, token, backward_indexes(items.count, *limits))


@LIST.define("bool Remove(this, DataToken)")
def _remove(items: DataList, token: Token) -> bool:
    index = _index_of(items, token)
    if index >= 0:
        del items.tokens[index]
    return index >= 0


@LIST.define("bool RemoveAll(this, DataToken)")
def _remove_all(items: DataList, token: Token) -> bool:
    before = items.count
    items.tokens = [other for other in items.tokens if other.identity != token.identity]
    return items.count < before


@LIST.define("void Reverse(this)", "void Reverse(this, int, int)")
def _reverse(items: DataList, *limits: int) -> None:
    part = section(items.count, *limits)
    items.tokens[part] = reversed(items.tokens[part])


@LIST.define("void Sort(this)", "void Sort(this, int, int)")
def _sort(items: DataList, *limits: int) -> None:
    tokens, indexes = items.tokens, forward_indexes(items.count, *limits)
    order = sort_indexes(indexes, lambda left, right: compare_tokens(tokens[left], tokens[right]) < 0, items.capacity)
    tokens[indexes.start : indexes.stop] = [tokens[index] for index in order]


@LIST.define("int BinarySearch(this, int, int, DataToken)")
def _search(items: DataList, start: int, count: int, token: Token) -> int:
    indexes = forward_indexes(items.count, start, count)
    return binary_search(indexes, lambda index: compare_tokens(items.tokens[index], token))


@LIST.define("Self GetRange(this, int, int)")
def _get_range(items: DataList, start: int, count: int) -> DataList:
    return DataList(items.tokens[section(items.count, start, count)], count)


@LIST.define("void set_Capacity(this, int)")
def _set_capacity(items: DataList, capacity: int) -> None:
    if capacity < items.count:
        raise out_of_range("capacity was less than the current size.")
    items.capacity = capacity


@LIST.define("void TrimExcess(this)")
def _trim(items: DataList) -> None:
    if items.count < int(items.capacity * 0.9):
        items.capacity = items.count


@LIST.define("Self DeepClone(this)")
def _clone_list(items: DataList) -> DataList:
    return DataList([_clone_token(token) for token in items.tokens], items.capacity)


@DICTIONARY.define("Self DeepClone(this)")
def _clone_dictionary(dictionary: DataDictionary) -> DataDictionary:
    return DataDictionary((key, _clone_token(value)) for key, value in _listed_pairs(dictionary))


def _clone_token(token: Token) -> Token:
    match token.kind:
        case Kind.DataList:
            return Token(token.kind, _clone_list(token.value))
        case Kind.DataDictionary:
            return Token(token.kind, _clone_dictionary(token.value))
    return token


def _listed_pairs(dictionary: DataDictionary) -> Iterable[tuple[Token, Token]]:
    """The pairs by the list of keys, which the program may have changed."""
    for key in dictionary.key_list().tokens:
        if (value := dictionary.get(key)) is None:
            raise Fault("System.Collections.Generic.KeyNotFoundException", "The given key was not in the dictionary.")
        yield key, value


def _try_look_up(dictionary: DataDictionary, key: Token) -> Outcome:
    return _outcome(dictionary.get(key), Error.KeyDoesNotExist)


@DICTIONARY.define("void Add(this, DataToken, DataToken)")
def _add_pair(dictionary: DataDictionary, key: Token, value: Token) -> None:
    if dictionary.get(key) is not None:
        raise bad_argument("An item with the same key has already been added.")
    dictionary.set(key, value)


@DICTIONARY.define("bool Remove(this, DataToken, ref DataToken)")
def _take(dictionary: DataDictionary, key: Token, _value: Token) -> Outcome:
    return _outcome(dictionary.remove(key), Error.KeyDoesNotExist)


@DICTIONARY.define("bool ContainsValue(this, DataToken)")
def _contains_value(dictionary: DataDictionary, token: Token) -> bool:
    return any(value.identity == token.identity for _, value in dictionary.pairs())


def _define_reading(owner: Owner, key_type: str, try_get: Callable[[Any, Any], Outcome]) -> None:
    """What lists and dictionaries share."""
    owner.add("int get_Count(this)", "{0}.count")
    owner.add("bool Equals(this, Self)", operator.is_)
    owner.add(f"DataToken get_Item(this, {key_type})", lambda this, key: try_get(this, key)[0])
    owner.add(f"bool TryGetValue(this, {key_type}, ref DataToken)", lambda this, key, _: try_get(this, key))
    owner.add(
        f"bool TryGetValue(this, {key_type}, TokenType, ref DataToken)",
        lambda this, key, kind, _: _of_kind(try_get(this, key), kind),
    )


_define_reading(LIST, "int", _try_get_item)
LIST.add("Self ctor()", DataList)
LIST.add("Self ctor(DataToken[])", lambda array: DataList.of(array.items))
LIST.add("int get_Capacity(this)", "{0}.capacity")
LIST.add("void AddRange(this, Self)", lambda items, more: _insert(items, items.count, more.tokens))
LIST.add("void Insert(this, int, DataToken)", lambda items, index, token: _insert(items, index, [token]))
LIST.add("void InsertRange(this, int, Self)", lambda items, index, more: _insert(items, index, more.tokens))
LIST.add("void Clear(this)", lambda items: items.tokens.clear())
LIST.add("bool Contains(this, DataToken)", lambda items, token: _index_of(items, token) >= 0)
LIST.add("int BinarySearch(this, DataToken)", lambda items, token: _search(items, 0, items.count, token))
LIST.add("Self ShallowClone(this)", lambda items: DataList(items.tokens[:], items.capacity))
LIST.add("DataToken[] ToArray(this)", lambda items: Array(data.TOKEN, items.tokens[:]))
for _limits in ("", ", int", ", int, int"):
    LIST.add(f"int IndexOf(this, DataToken{_limits})", _index_of)
    LIST.add(f"int LastIndexOf(this, DataToken{_limits})", _last_index_of)

_define_reading(DICTIONARY, "DataToken", _try_look_up)
DICTIONARY.add("Self ctor()", DataDictionary)
DICTIONARY.add("void SetValue(this, DataToken, DataToken)", DataDictionary.set)
DICTIONARY.add("void set_Item(this, DataToken, DataToken)", DataDictionary.set)
DICTIONARY.add("void Clear(this)", DataDictionary.clear)
DICTIONARY.add("bool ContainsKey(this, DataToken)", lambda dictionary, key: dictionary.get(key) is not None)
DICTIONARY.add("bool Remove(this, DataToken)", lambda dictionary, key: dictionary.remove(key) is not None)
DICTIONARY.add("DataList GetKeys(this)", DataDictionary.key_list)
DICTIONARY.add("DataList GetValues(this)", DataDictionary.value_list)
DICTIONARY.add("Self ShallowClone(this)", lambda dictionary: DataDictionary(_listed_pairs(dictionary)))
