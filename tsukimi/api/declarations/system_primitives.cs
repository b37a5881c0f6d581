// The types that C# has keywords for, but for object and string. Their operators are the language's own.
using System.Globalization;

namespace System {
[NoArray] struct Void { }
struct Boolean : IComparable, IComparable<bool>, IEquatable<bool>, IConvertible {
  static readonly string TrueString, FalseString;
  int CompareTo(bool value); int CompareTo(object obj); bool Equals(bool obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(IFormatProvider provider);
  static bool Parse(string value); static bool TryParse(string value, out bool result);
}
struct Char : IComparable, IComparable<char>, IEquatable<char>, IConvertible {
  const char MinValue = '\0', MaxValue = '\uffff';
  int CompareTo(char value); int CompareTo(object value); bool Equals(char obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(IFormatProvider provider); static string ToString(char c);
  static char Parse(string s); static bool TryParse(string s, out char result);
  static char ToLower(char c); static char ToLower(char c, CultureInfo culture); static char ToLowerInvariant(char c);
  static char ToUpper(char c); static char ToUpper(char c, CultureInfo culture); static char ToUpperInvariant(char c);
  static string ConvertFromUtf32(int utf32);
  static int ConvertToUtf32(char highSurrogate, char lowSurrogate); static int ConvertToUtf32(string s, int index);
  static double GetNumericValue(char c); static double GetNumericValue(string s, int index);
  static UnicodeCategory GetUnicodeCategory(char c); static UnicodeCategory GetUnicodeCategory(string s, int index);
  static bool IsSurrogatePair(char highSurrogate, char lowSurrogate); static bool IsSurrogatePair(string s, int index);
  static bool IsControl(char c); static bool IsControl(string s, int index);
  static bool IsDigit(char c); static bool IsDigit(string s, int index);
  static bool IsLetter(char c); static bool IsLetter(string s, int index);
  static bool IsLetterOrDigit(char c); static bool IsLetterOrDigit(string s, int index);
  static bool IsLower(char c); static bool IsLower(string s, int index);
  static bool IsUpper(char c); static bool IsUpper(string s, int index);
  static bool IsNumber(char c); static bool IsNumber(string s, int index);
  static bool IsPunctuation(char c); static bool IsPunctuation(string s, int index);
  static bool IsSeparator(char c); static bool IsSeparator(string s, int index);
  static bool IsSymbol(char c); static bool IsSymbol(string s, int index);
  static bool IsWhiteSpace(char c); static bool IsWhiteSpace(string s, int index);
  static bool IsSurrogate(char c); static bool IsSurrogate(string s, int index);
  static bool IsHighSurrogate(char c); static bool IsHighSurrogate(string s, int index);
  static bool IsLowSurrogate(char c); static bool IsLowSurrogate(string s, int index);
}
struct SByte : IComparable, IComparable<sbyte>, IEquatable<sbyte>, IConvertible, IFormattable {
  const sbyte MinValue = -128, MaxValue = 127;
  int CompareTo(sbyte value); int CompareTo(object obj); bool Equals(sbyte obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static sbyte Parse(string s); static sbyte Parse(string s, NumberStyles style);
  static sbyte Parse(string s, IFormatProvider provider); static sbyte Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out sbyte result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out sbyte result);
}
struct Byte : IComparable, IComparable<byte>, IEquatable<byte>, IConvertible, IFormattable {
  const byte MinValue = 0, MaxValue = 255;
  int CompareTo(byte value); int CompareTo(object value); bool Equals(byte obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static byte Parse(string s); static byte Parse(string s, NumberStyles style);
  static byte Parse(string s, IFormatProvider provider); static byte Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out byte result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out byte result);
}
struct Int16 : IComparable, IComparable<short>, IEquatable<short>, IConvertible, IFormattable {
  const short MinValue = -32768, MaxValue = 32767;
  int CompareTo(short value); int CompareTo(object value); bool Equals(short obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static short Parse(string s); static short Parse(string s, NumberStyles style);
  static short Parse(string s, IFormatProvider provider); static short Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out short result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out short result);
}
struct UInt16 : IComparable, IComparable<ushort>, IEquatable<ushort>, IConvertible, IFormattable {
  const ushort MinValue = 0, MaxValue = 65535;
  int CompareTo(ushort value); int CompareTo(object value); bool Equals(ushort obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static ushort Parse(string s); static ushort Parse(string s, NumberStyles style);
  static ushort Parse(string s, IFormatProvider provider); static ushort Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out ushort result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ushort result);
}
struct Int32 : IComparable, IComparable<int>, IEquatable<int>, IConvertible, IFormattable {
  const int MinValue = -2147483648, MaxValue = 2147483647;
  int CompareTo(int value); int CompareTo(object value); bool Equals(int obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static int Parse(string s); static int Parse(string s, NumberStyles style);
  static int Parse(string s, IFormatProvider provider); static int Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out int result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out int result);
}
struct UInt32 : IComparable, IComparable<uint>, IEquatable<uint>, IConvertible, IFormattable {
  const uint MinValue = 0, MaxValue = 4294967295;
  int CompareTo(uint value); int CompareTo(object value); bool Equals(uint obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static uint Parse(string s); static uint Parse(string s, NumberStyles style);
  static uint Parse(string s, IFormatProvider provider); static uint Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out uint result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out uint result);
}
struct Int64 : IComparable, IComparable<long>, IEquatable<long>, IConvertible, IFormattable {
  const long MinValue = -9223372036854775808, MaxValue = 9223372036854775807;
  int CompareTo(long value); int CompareTo(object value); bool Equals(long obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static long Parse(string s); static long Parse(string s, NumberStyles style);
  static long Parse(string s, IFormatProvider provider); static long Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out long result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out long result);
}
struct UInt64 : IComparable, IComparable<ulong>, IEquatable<ulong>, IConvertible, IFormattable {
  const ulong MinValue = 0, MaxValue = 18446744073709551615;
  int CompareTo(ulong value); int CompareTo(object value); bool Equals(ulong obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static ulong Parse(string s); static ulong Parse(string s, NumberStyles style);
  static ulong Parse(string s, IFormatProvider provider); static ulong Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out ulong result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out ulong result);
}
struct Single : IComparable, IComparable<float>, IEquatable<float>, IConvertible, IFormattable {
  const float MinValue = -3.40282347E+38f, MaxValue = 3.40282347E+38f, Epsilon = 1.401298E-45f;
  const float PositiveInfinity = 1f/0f, NegativeInfinity = -1f/0f, NaN = 0f/0f;
  int CompareTo(float value); int CompareTo(object value); bool Equals(float obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static float Parse(string s); static float Parse(string s, NumberStyles style);
  static float Parse(string s, IFormatProvider provider); static float Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out float result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out float result);
  static bool IsNaN(float f); static bool IsInfinity(float f);
  static bool IsPositiveInfinity(float f); static bool IsNegativeInfinity(float f);
  [Hidden] static bool IsFinite(float f); [Hidden] static bool IsNormal(float f);
  [Hidden] static bool IsSubnormal(float f); [Hidden] static bool IsNegative(float f);
}
struct Double : IComparable, IComparable<double>, IEquatable<double>, IConvertible, IFormattable {
  const double MinValue = -1.7976931348623157E+308, MaxValue = 1.7976931348623157E+308, Epsilon = 4.9406564584124654E-324;
  const double PositiveInfinity = 1d/0d, NegativeInfinity = -1d/0d, NaN = 0d/0d;
  int CompareTo(double value); int CompareTo(object value); bool Equals(double obj); bool Equals(object obj); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static double Parse(string s); static double Parse(string s, NumberStyles style);
  static double Parse(string s, IFormatProvider provider); static double Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out double result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out double result);
  static bool IsNaN(double d); static bool IsInfinity(double d);
  static bool IsPositiveInfinity(double d); static bool IsNegativeInfinity(double d);
  [Hidden] static bool IsFinite(double d); [Hidden] static bool IsNormal(double d);
  [Hidden] static bool IsSubnormal(double d); [Hidden] static bool IsNegative(double d);
}
struct Decimal : IComparable, IComparable<decimal>, IEquatable<decimal>, IConvertible, IFormattable {
  const decimal MinValue = -79228162514264337593543950335m, MaxValue = 79228162514264337593543950335m;
  const decimal Zero = 0m, One = 1m, MinusOne = -1m;
  int CompareTo(decimal value); int CompareTo(object value); bool Equals(decimal value); bool Equals(object value); int GetHashCode();
  string ToString(); string ToString(string format); string ToString(IFormatProvider provider);
  string ToString(string format, IFormatProvider provider);
  static decimal Parse(string s); static decimal Parse(string s, NumberStyles style);
  static decimal Parse(string s, IFormatProvider provider); static decimal Parse(string s, NumberStyles style, IFormatProvider provider);
  static bool TryParse(string s, out decimal result);
  static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out decimal result);
  Decimal(int value); Decimal(uint value); Decimal(long value); Decimal(ulong value); Decimal(float value); Decimal(double value);
  Decimal(int[] bits); Decimal(int lo, int mid, int hi, bool isNegative, byte scale); static int[] GetBits(decimal d);
  static decimal Add(decimal d1, decimal d2); static decimal Subtract(decimal d1, decimal d2); static decimal Negate(decimal d);
  static decimal Multiply(decimal d1, decimal d2); static decimal Divide(decimal d1, decimal d2);
  static decimal Remainder(decimal d1, decimal d2);
  static int Compare(decimal d1, decimal d2); static bool Equals(decimal d1, decimal d2);
  static decimal Ceiling(decimal d); static decimal Floor(decimal d); static decimal Truncate(decimal d);
  static decimal Round(decimal d); static decimal Round(decimal d, int decimals);
  static decimal Round(decimal d, MidpointRounding mode); static decimal Round(decimal d, int decimals, MidpointRounding mode);
  static sbyte ToSByte(decimal value); static byte ToByte(decimal value); static short ToInt16(decimal value);
  static ushort ToUInt16(decimal value); static int ToInt32(decimal d); static uint ToUInt32(decimal d);
  static long ToInt64(decimal d); static ulong ToUInt64(decimal d); static float ToSingle(decimal d); static double ToDouble(decimal d);
}
}
