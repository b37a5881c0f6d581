// Strings, their builders, encodings, cultures and regular expressions.
using System.Globalization;
using System.Text;

namespace System {
enum StringComparison {
  CurrentCulture, CurrentCultureIgnoreCase, InvariantCulture, InvariantCultureIgnoreCase, Ordinal, OrdinalIgnoreCase
}
[Flags] enum StringSplitOptions { None, RemoveEmptyEntries }
sealed class String : IComparable, IComparable<string>, IEquatable<string>, IConvertible {
  static readonly string Empty;
  String(char[] value); String(char[] value, int startIndex, int length); String(char c, int count);
  int Length { get; }
  [Intrinsic] char this[int index] { get; }
  static bool IsNullOrEmpty(string value); static bool IsNullOrWhiteSpace(string value);
  bool Equals(object obj); bool Equals(string value); bool Equals(string value, StringComparison comparisonType);
  static bool Equals(string a, string b); static bool Equals(string a, string b, StringComparison comparisonType);
  int GetHashCode(); string ToString(); string ToString(IFormatProvider provider); object Clone();
  int CompareTo(string strB); int CompareTo(object value);
  static int Compare(string strA, string strB); static int Compare(string strA, string strB, bool ignoreCase);
  static int Compare(string strA, string strB, StringComparison comparisonType);
  static int Compare(string strA, string strB, bool ignoreCase, CultureInfo culture);
  static int Compare(string strA, int indexA, string strB, int indexB, int length);
  static int Compare(string strA, int indexA, string strB, int indexB, int length, bool ignoreCase);
  static int Compare(string strA, int indexA, string strB, int indexB, int length, StringComparison comparisonType);
  static int CompareOrdinal(string strA, string strB);
  static int CompareOrdinal(string strA, int indexA, string strB, int indexB, int length);
  static string Concat(object arg0); static string Concat(object arg0, object arg1);
  static string Concat(object arg0, object arg1, object arg2); static string Concat(params object[] args);
  static string Concat(string str0, string str1); static string Concat(string str0, string str1, string str2);
  static string Concat(string str0, string str1, string str2, string str3); static string Concat(params string[] values);
  static string Format(string format, object arg0); static string Format(string format, object arg0, object arg1);
  static string Format(string format, object arg0, object arg1, object arg2); static string Format(string format, params object[] args);
  static string Format(IFormatProvider provider, string format, object arg0);
  static string Format(IFormatProvider provider, string format, object arg0, object arg1);
  static string Format(IFormatProvider provider, string format, object arg0, object arg1, object arg2);
  static string Format(IFormatProvider provider, string format, params object[] args);
  static string Join(string separator, params string[] value); static string Join(string separator, params object[] values);
  static string Join(char separator, params string[] value); static string Join(char separator, params object[] values);
  static string Join(string separator, string[] value, int startIndex, int count);
  static string Join(char separator, string[] value, int startIndex, int count);

  // These stand for the IEnumerable<T> overloads. Without them an int[] would be joined as one object, "System.Int32[]".
  [Intrinsic] static string Join<T>(string separator, T[] values); [Intrinsic] static string Join<T>(char separator, T[] values);
  [Intrinsic] static string Concat<T>(T[] values);
  static string Join<T>(string separator, Tsukimi.Collections.List<T> values) => Join(separator, values.ToArray());
  static string Join<T>(char separator, Tsukimi.Collections.List<T> values) => Join(separator, values.ToArray());
  static string Concat<T>(Tsukimi.Collections.List<T> values) => Concat(values.ToArray());
  static string Join<T>(string separator, Tsukimi.Collections.HashSet<T> values) => Join(separator, values.ToArray());
  static string Join<T>(char separator, Tsukimi.Collections.HashSet<T> values) => Join(separator, values.ToArray());
  static string Concat<T>(Tsukimi.Collections.HashSet<T> values) => Concat(values.ToArray());
  static string Join<T>(string separator, Tsukimi.Collections.Queue<T> values) => Join(separator, values.ToArray());
  static string Join<T>(char separator, Tsukimi.Collections.Queue<T> values) => Join(separator, values.ToArray());
  static string Concat<T>(Tsukimi.Collections.Queue<T> values) => Concat(values.ToArray());
  static string Join<T>(string separator, Tsukimi.Collections.Stack<T> values) => Join(separator, values.ToArray());
  static string Join<T>(char separator, Tsukimi.Collections.Stack<T> values) => Join(separator, values.ToArray());
  static string Concat<T>(Tsukimi.Collections.Stack<T> values) => Concat(values.ToArray());
  static string Join<K, V>(string separator, Tsukimi.Collections.Dictionary<K, V> values) => Join(separator, values.ToArray());
  static string Join<K, V>(char separator, Tsukimi.Collections.Dictionary<K, V> values) => Join(separator, values.ToArray());
  static string Concat<K, V>(Tsukimi.Collections.Dictionary<K, V> values) => Concat(values.ToArray());
  static string Join<K, V>(string separator, Tsukimi.Collections.Dictionary<K, V>.KeyCollection values) => Join(separator, values.ToArray());
  static string Join<K, V>(char separator, Tsukimi.Collections.Dictionary<K, V>.KeyCollection values) => Join(separator, values.ToArray());
  static string Concat<K, V>(Tsukimi.Collections.Dictionary<K, V>.KeyCollection values) => Concat(values.ToArray());
  static string Join<K, V>(string separator, Tsukimi.Collections.Dictionary<K, V>.ValueCollection values) => Join(separator, values.ToArray());
  static string Join<K, V>(char separator, Tsukimi.Collections.Dictionary<K, V>.ValueCollection values) => Join(separator, values.ToArray());
  static string Concat<K, V>(Tsukimi.Collections.Dictionary<K, V>.ValueCollection values) => Concat(values.ToArray());

  static string Copy(string str); static string Intern(string str); static string IsInterned(string str);
  bool Contains(string value); bool Contains(string value, StringComparison comparisonType);
  bool Contains(char value); bool Contains(char value, StringComparison comparisonType);
  bool StartsWith(string value); bool StartsWith(char value); bool StartsWith(string value, StringComparison comparisonType);
  bool StartsWith(string value, bool ignoreCase, CultureInfo culture);
  bool EndsWith(string value); bool EndsWith(char value); bool EndsWith(string value, StringComparison comparisonType);
  bool EndsWith(string value, bool ignoreCase, CultureInfo culture);
  int IndexOf(char value); int IndexOf(char value, int startIndex); int IndexOf(char value, int startIndex, int count);
  int IndexOf(char value, StringComparison comparisonType);
  int IndexOf(string value); int IndexOf(string value, int startIndex); int IndexOf(string value, int startIndex, int count);
  int IndexOf(string value, StringComparison comparisonType); int IndexOf(string value, int startIndex, StringComparison comparisonType);
  int IndexOf(string value, int startIndex, int count, StringComparison comparisonType);
  int IndexOfAny(char[] anyOf); int IndexOfAny(char[] anyOf, int startIndex); int IndexOfAny(char[] anyOf, int startIndex, int count);
  int LastIndexOf(char value); int LastIndexOf(char value, int startIndex); int LastIndexOf(char value, int startIndex, int count);
  int LastIndexOf(string value); int LastIndexOf(string value, int startIndex); int LastIndexOf(string value, int startIndex, int count);
  int LastIndexOf(string value, StringComparison comparisonType);
  int LastIndexOf(string value, int startIndex, StringComparison comparisonType);
  int LastIndexOf(string value, int startIndex, int count, StringComparison comparisonType);
  int LastIndexOfAny(char[] anyOf); int LastIndexOfAny(char[] anyOf, int startIndex);
  int LastIndexOfAny(char[] anyOf, int startIndex, int count);
  string Substring(int startIndex); string Substring(int startIndex, int length);
  string Insert(int startIndex, string value); string Remove(int startIndex); string Remove(int startIndex, int count);
  string Replace(char oldChar, char newChar); string Replace(string oldValue, string newValue);
  string Replace(string oldValue, string newValue, StringComparison comparisonType);
  string PadLeft(int totalWidth); string PadLeft(int totalWidth, char paddingChar);
  string PadRight(int totalWidth); string PadRight(int totalWidth, char paddingChar);
  string[] Split(params char[] separator); string[] Split(char[] separator, int count);
  string[] Split(char[] separator, StringSplitOptions options); string[] Split(char[] separator, int count, StringSplitOptions options);
  string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None);
  string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None);
  string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None);
  string[] Split(string separator, int count, StringSplitOptions options = StringSplitOptions.None);
  string[] Split(string[] separator, StringSplitOptions options); string[] Split(string[] separator, int count, StringSplitOptions options);
  char[] ToCharArray(); char[] ToCharArray(int startIndex, int length);
  void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count);
  string ToLower(); string ToLower(CultureInfo culture); string ToLowerInvariant();
  string ToUpper(); string ToUpper(CultureInfo culture); string ToUpperInvariant();
  string Trim(); string Trim(char trimChar); string Trim(params char[] trimChars);
  string TrimStart(); string TrimStart(char trimChar); string TrimStart(params char[] trimChars);
  string TrimEnd(); string TrimEnd(char trimChar); string TrimEnd(params char[] trimChars);
  string Normalize(); string Normalize(NormalizationForm normalizationForm);
  bool IsNormalized(); bool IsNormalized(NormalizationForm normalizationForm);
}
}

namespace System.Globalization {
[Flags] enum NumberStyles {
  None = 0, AllowLeadingWhite = 1, AllowTrailingWhite = 2, AllowLeadingSign = 4, AllowTrailingSign = 8, AllowParentheses = 16,
  AllowDecimalPoint = 32, AllowThousands = 64, AllowExponent = 128, AllowCurrencySymbol = 256, AllowHexSpecifier = 512,
  Integer = 7, HexNumber = 515, Number = 111, Float = 167, Currency = 383, Any = 511
}
enum UnicodeCategory {
  UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter, NonSpacingMark, SpacingCombiningMark, EnclosingMark,
  DecimalDigitNumber, LetterNumber, OtherNumber, SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format, Surrogate,
  PrivateUse, ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation, InitialQuotePunctuation,
  FinalQuotePunctuation, OtherPunctuation, MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol, OtherNotAssigned
}
[NoArray] class NumberFormatInfo : IFormatProvider { [Hidden] static NumberFormatInfo InvariantInfo { get; } }
[NoArray] class DateTimeFormatInfo : IFormatProvider { [Hidden] static DateTimeFormatInfo InvariantInfo { get; } }
class CultureInfo : IFormatProvider {
  static CultureInfo InvariantCulture { get; } static CultureInfo CurrentCulture { get; } static CultureInfo CurrentUICulture { get; }
  static CultureInfo GetCultureInfo(string name); static CultureInfo GetCultureInfo(int culture);
  [Hidden] string Name { get; } string DisplayName { get; } string EnglishName { get; } [Hidden] string NativeName { get; }
  string TwoLetterISOLanguageName { get; } string ThreeLetterISOLanguageName { get; }
  NumberFormatInfo NumberFormat { get; } DateTimeFormatInfo DateTimeFormat { get; }
}
}

namespace System.Text {
enum NormalizationForm { FormC = 1, FormD = 2, FormKC = 5, FormKD = 6 }
sealed class StringBuilder {
  StringBuilder(); StringBuilder(int capacity); StringBuilder(string value); StringBuilder(string value, int capacity);
  StringBuilder(int capacity, int maxCapacity); StringBuilder(string value, int startIndex, int length, int capacity);
  int Length { get; set; } int Capacity { get; set; } int MaxCapacity { get; } int EnsureCapacity(int capacity);
  char this[int index] {
    [Extern("SystemTextStringBuilder.__get_Chars__SystemInt32__SystemChar")] get;
    [Extern("SystemTextStringBuilder.__set_Chars__SystemInt32_SystemChar__SystemVoid")] set;
  }
  StringBuilder Append(string value); StringBuilder Append(object value); StringBuilder Append(bool value);
  StringBuilder Append(char value); StringBuilder Append(sbyte value); StringBuilder Append(byte value);
  StringBuilder Append(short value); StringBuilder Append(ushort value); StringBuilder Append(int value);
  StringBuilder Append(uint value); StringBuilder Append(long value); StringBuilder Append(ulong value);
  StringBuilder Append(float value); StringBuilder Append(double value); StringBuilder Append(decimal value);
  StringBuilder Append(char[] value); StringBuilder Append(StringBuilder value); StringBuilder Append(char value, int repeatCount);
  StringBuilder Append(string value, int startIndex, int count); StringBuilder Append(char[] value, int startIndex, int charCount);
  StringBuilder AppendLine(); StringBuilder AppendLine(string value);
  StringBuilder AppendFormat(string format, object arg0); StringBuilder AppendFormat(string format, object arg0, object arg1);
  StringBuilder AppendFormat(string format, object arg0, object arg1, object arg2);
  StringBuilder AppendFormat(string format, params object[] args);
  StringBuilder AppendFormat(IFormatProvider provider, string format, params object[] args);
  StringBuilder AppendJoin(string separator, params string[] values); StringBuilder AppendJoin(string separator, params object[] values);
  StringBuilder AppendJoin(char separator, params string[] values); StringBuilder AppendJoin(char separator, params object[] values);
  StringBuilder Insert(int index, string value); StringBuilder Insert(int index, object value); StringBuilder Insert(int index, bool value);
  StringBuilder Insert(int index, char value); StringBuilder Insert(int index, sbyte value); StringBuilder Insert(int index, byte value);
  StringBuilder Insert(int index, short value); StringBuilder Insert(int index, ushort value); StringBuilder Insert(int index, int value);
  StringBuilder Insert(int index, uint value); StringBuilder Insert(int index, long value); StringBuilder Insert(int index, ulong value);
  StringBuilder Insert(int index, float value); StringBuilder Insert(int index, double value); StringBuilder Insert(int index, decimal value);
  StringBuilder Insert(int index, char[] value); StringBuilder Insert(int index, string value, int count);
  StringBuilder Replace(string oldValue, string newValue); StringBuilder Replace(string oldValue, string newValue, int startIndex, int count);
  StringBuilder Replace(char oldChar, char newChar); StringBuilder Replace(char oldChar, char newChar, int startIndex, int count);
  StringBuilder Remove(int startIndex, int length); StringBuilder Clear(); bool Equals(StringBuilder sb);
  void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count);
  string ToString(); string ToString(int startIndex, int length);
}
[NoArray] abstract class Encoding {
  static Encoding UTF8 { get; } static Encoding ASCII { get; } static Encoding Unicode { get; } static Encoding UTF32 { get; }
  static Encoding BigEndianUnicode { get; } [Hidden] static Encoding Default { get; }
  [Hidden] static Encoding GetEncoding(string name); [Hidden] static Encoding GetEncoding(int codepage);
  static byte[] Convert(Encoding srcEncoding, Encoding dstEncoding, byte[] bytes);
  byte[] GetBytes(string s); byte[] GetBytes(char[] chars); byte[] GetBytes(char[] chars, int index, int count);
  byte[] GetBytes(string s, int index, int count); int GetBytes(string s, int charIndex, int charCount, byte[] bytes, int byteIndex);
  int GetBytes(char[] chars, int charIndex, int charCount, byte[] bytes, int byteIndex);
  int GetByteCount(string s); int GetByteCount(char[] chars); int GetByteCount(char[] chars, int index, int count);
  int GetByteCount(string str, int index, int count); int GetCharCount(byte[] bytes); int GetCharCount(byte[] bytes, int index, int count);
  char[] GetChars(byte[] bytes); char[] GetChars(byte[] bytes, int index, int count);
  int GetChars(byte[] bytes, int byteIndex, int byteCount, char[] chars, int charIndex);
  string GetString(byte[] bytes); string GetString(byte[] bytes, int index, int count);
  int GetMaxByteCount(int charCount); int GetMaxCharCount(int byteCount); byte[] GetPreamble();
}
}

namespace System.Text.RegularExpressions {
[HasArray] [Flags] enum RegexOptions {
  None = 0, IgnoreCase = 1, Multiline = 2, ExplicitCapture = 4, Compiled = 8, Singleline = 16, IgnorePatternWhitespace = 32,
  RightToLeft = 64, ECMAScript = 256, CultureInvariant = 512
}
class Regex {
  Regex(string pattern); Regex(string pattern, RegexOptions options); Regex(string pattern, RegexOptions options, TimeSpan matchTimeout);
  RegexOptions Options { get; } static string Escape(string str); static string Unescape(string str);
  string[] GetGroupNames(); int[] GetGroupNumbers(); string GroupNameFromNumber(int i); int GroupNumberFromName(string name);
  bool IsMatch(string input); bool IsMatch(string input, int startat);
  static bool IsMatch(string input, string pattern); static bool IsMatch(string input, string pattern, RegexOptions options);
  Match Match(string input); Match Match(string input, int startat); Match Match(string input, int beginning, int length);
  static Match Match(string input, string pattern); static Match Match(string input, string pattern, RegexOptions options);
  MatchCollection Matches(string input); MatchCollection Matches(string input, int startat);
  static MatchCollection Matches(string input, string pattern);
  static MatchCollection Matches(string input, string pattern, RegexOptions options);
  string Replace(string input, string replacement); string Replace(string input, string replacement, int count);
  string Replace(string input, string replacement, int count, int startat);
  static string Replace(string input, string pattern, string replacement);
  static string Replace(string input, string pattern, string replacement, RegexOptions options);
  string[] Split(string input); string[] Split(string input, int count);
  static string[] Split(string input, string pattern); static string[] Split(string input, string pattern, RegexOptions options);
}
class Capture { int Index { get; } int Length { get; } string Value { get; } }
class Group : Capture { bool Success { get; } string Name { get; } CaptureCollection Captures { get; } }
class Match : Group { static Match Empty { get; } GroupCollection Groups { get; } Match NextMatch(); string Result(string replacement); }
class CaptureCollection { int Count { get; } Capture this[int i] { get; } }
class GroupCollection { int Count { get; } Group this[int groupnum] { get; } Group this[string groupname] { get; } }
class MatchCollection { int Count { get; } Match this[int i] { get; } }
}
