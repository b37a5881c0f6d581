// Types of .NET that programs reach for and Udon does not expose. Declaring them tells that apart from a misspelling.
namespace System {
[Hidden] abstract class Delegate { }
[Hidden] abstract class MulticastDelegate : Delegate { }
[Hidden] static class Nullable { }
delegate void Action();
delegate void Action<T>(T obj);
delegate void Action<T1, T2>(T1 arg1, T2 arg2);
delegate void Action<T1, T2, T3>(T1 arg1, T2 arg2, T3 arg3);
delegate void Action<T1, T2, T3, T4>(T1 arg1, T2 arg2, T3 arg3, T4 arg4);
delegate TResult Func<TResult>();
delegate TResult Func<T, TResult>(T arg);
delegate TResult Func<T1, T2, TResult>(T1 arg1, T2 arg2);
delegate TResult Func<T1, T2, T3, TResult>(T1 arg1, T2 arg2, T3 arg3);
delegate TResult Func<T1, T2, T3, T4, TResult>(T1 arg1, T2 arg2, T3 arg3, T4 arg4);
delegate bool Predicate<T>(T obj);
delegate int Comparison<T>(T x, T y);
delegate TOutput Converter<TInput, TOutput>(TInput input);
delegate void EventHandler(object sender, EventArgs e);
delegate void EventHandler<TEventArgs>(object sender, TEventArgs e);

[NoArray] class Exception { [Hidden] Exception(); [Hidden] Exception(string message); [Hidden] string Message { get; } }
[Hidden] class SystemException : Exception { SystemException(); SystemException(string message); }
[Hidden] class ArgumentException : Exception { ArgumentException(); ArgumentException(string message); }
[Hidden] class ArgumentNullException : Exception { ArgumentNullException(); ArgumentNullException(string paramName); }
[Hidden] class ArgumentOutOfRangeException : Exception { ArgumentOutOfRangeException(); ArgumentOutOfRangeException(string paramName); }
[Hidden] class ArithmeticException : Exception { ArithmeticException(); ArithmeticException(string message); }
[Hidden] class DivideByZeroException : Exception { DivideByZeroException(); DivideByZeroException(string message); }
[Hidden] class FormatException : Exception { FormatException(); FormatException(string message); }
[Hidden] class IndexOutOfRangeException : Exception { IndexOutOfRangeException(); IndexOutOfRangeException(string message); }
[Hidden] class InvalidCastException : Exception { InvalidCastException(); InvalidCastException(string message); }
[Hidden] class InvalidOperationException : Exception { InvalidOperationException(); InvalidOperationException(string message); }
[Hidden] class NotImplementedException : Exception { NotImplementedException(); NotImplementedException(string message); }
[Hidden] class NotSupportedException : Exception { NotSupportedException(); NotSupportedException(string message); }
[Hidden] class NullReferenceException : Exception { NullReferenceException(); NullReferenceException(string message); }
[Hidden] class OutOfMemoryException : Exception { OutOfMemoryException(); OutOfMemoryException(string message); }
[Hidden] class OverflowException : Exception { OverflowException(); OverflowException(string message); }
[Hidden] class TimeoutException : Exception { TimeoutException(); TimeoutException(string message); }

[Hidden] static class Activator { }
[Hidden] static class Console { }
[Hidden] static class Environment { }
[Hidden] static class GC { }
[Hidden] static class MathF { }
[Hidden] class EventArgs { }
[Hidden] class Lazy<T> { }
[Hidden] class StringComparer { }
[Hidden] class Tuple<T1, T2> { }
[Hidden] class Tuple<T1, T2, T3> { }
[Hidden] static class Tuple { }
[Hidden] class Uri { }
[Hidden] class Version { }
[Hidden] class WeakReference { }
[Hidden] struct ArraySegment<T> { }
[Hidden] struct HashCode { }
[Hidden] struct IntPtr { }
[Hidden] struct UIntPtr { }
[Hidden] struct Memory<T> { }
[Hidden] struct ReadOnlySpan<T> { }
[Hidden] struct Span<T> { }
[Hidden] enum TypeCode { }
[Hidden] interface ICloneable { }
[Hidden] interface IConvertible { }
[Hidden] interface IFormattable { }
}

namespace System.Collections {
[Hidden] class ArrayList { }
[Hidden] class BitArray { }
[Hidden] class Hashtable { }
[Hidden] class Queue { }
[Hidden] class SortedList { }
[Hidden] class Stack { }
[Hidden] interface ICollection { }
[Hidden] interface IComparer { }
[Hidden] interface IDictionary { }
[Hidden] interface IEnumerable { }
[Hidden] interface IList { }
}

namespace System.Collections.Generic {
[Hidden] class List<T> { }
[Hidden] class Dictionary<TKey, TValue> { }
[Hidden] class HashSet<T> { }
[Hidden] class Queue<T> { }
[Hidden] class Stack<T> { }
[Hidden] class LinkedList<T> { }
[Hidden] class SortedDictionary<TKey, TValue> { }
[Hidden] class SortedList<TKey, TValue> { }
[Hidden] class SortedSet<T> { }
[Hidden] class Comparer<T> { }
[Hidden] class EqualityComparer<T> { }
[Hidden] struct KeyValuePair<TKey, TValue> { }
[Hidden] interface ICollection<T> { }
[Hidden] interface IComparer<T> { }
[Hidden] interface IDictionary<TKey, TValue> { }
[Hidden] interface IEnumerable<T> { }
[Hidden] interface IEnumerator<T> { }
[Hidden] interface IEqualityComparer<T> { }
[Hidden] interface IList<T> { }
[Hidden] interface IReadOnlyCollection<T> { }
[Hidden] interface IReadOnlyDictionary<TKey, TValue> { }
[Hidden] interface IReadOnlyList<T> { }
[Hidden] interface ISet<T> { }
[Hidden] class KeyNotFoundException : Exception { KeyNotFoundException(string message); }
}

namespace System.IO {
[Hidden] static class Directory { }
[Hidden] static class File { }
[Hidden] static class Path { }
[Hidden] class BinaryReader { }
[Hidden] class BinaryWriter { }
[Hidden] class MemoryStream { }
[Hidden] class Stream { }
[Hidden] class StreamReader { }
[Hidden] class StreamWriter { }
[Hidden] class StringReader { }
}

namespace System.Numerics {
[Hidden] struct BigInteger { }
[Hidden] struct Complex { }
}

namespace System.Reflection {
[Hidden] class Assembly { }
[Hidden] class FieldInfo { }
[Hidden] class MethodInfo { }
[Hidden] class PropertyInfo { }
[Hidden] enum BindingFlags { }
}

namespace System.Security.Cryptography {
[Hidden] class MD5 { }
[Hidden] class SHA1 { }
[Hidden] class SHA256 { }
}

namespace System.Threading {
[Hidden] static class Interlocked { }
[Hidden] static class Monitor { }
[Hidden] class Thread { }
}

namespace System.Threading.Tasks {
[Hidden] class Task { }
[Hidden] class Task<TResult> { }
[Hidden] static class Parallel { }
}

namespace System.Linq {
static class Enumerable {
  [Hidden] static int[] Range(int start, int count); [Hidden] static T[] Repeat<T>(T element, int count);
  [Hidden] static bool Any<T>(this T[] source); [Hidden] static bool Any<T>(this T[] source, Func<T, bool> predicate);
  [Hidden] static bool All<T>(this T[] source, Func<T, bool> predicate); [Hidden] static bool Contains<T>(this T[] source, T value);
  [Hidden] static int Count<T>(this T[] source); [Hidden] static int Count<T>(this T[] source, Func<T, bool> predicate);
  [Hidden] static T First<T>(this T[] source); [Hidden] static T FirstOrDefault<T>(this T[] source); [Hidden] static T Last<T>(this T[] source);
  [Hidden] static T Max<T>(this T[] source); [Hidden] static T Min<T>(this T[] source); [Hidden] static T Sum<T>(this T[] source);
  [Hidden] static double Average<T>(this T[] source); [Hidden] static bool SequenceEqual<T>(this T[] first, T[] second);
  [Hidden] static T[] Append<T>(this T[] source, T element); [Hidden] static T[] Concat<T>(this T[] first, T[] second);
  [Hidden] static T[] Distinct<T>(this T[] source); [Hidden] static T[] Reverse<T>(this T[] source);
  [Hidden] static T[] Skip<T>(this T[] source, int count); [Hidden] static T[] Take<T>(this T[] source, int count);
  [Hidden] static T[] ToArray<T>(this T[] source); [Hidden] static Collections.Generic.List<T> ToList<T>(this T[] source);
  [Hidden] static T[] Where<T>(this T[] source, Func<T, bool> predicate);
  [Hidden] static TResult[] Select<T, TResult>(this T[] source, Func<T, TResult> selector);
  [Hidden] static T[] OrderBy<T, TKey>(this T[] source, Func<T, TKey> keySelector);
}
}
