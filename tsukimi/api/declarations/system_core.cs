// The roots of the type system, arrays and mathematics.
using System.Collections;
using Tsukimi.Internal;

namespace System {
class Object {
  Object();
  virtual bool Equals(object obj); virtual int GetHashCode(); virtual string ToString(); Type GetType();
  static bool Equals(object objA, object objB); static bool ReferenceEquals(object objA, object objB);
  [Hidden] protected object MemberwiseClone();
}
[NoArray] abstract class ValueType { }
[NoArray] abstract class Enum : ValueType, IComparable, IConvertible, IFormattable {
  [Intrinsic] bool HasFlag(Enum flag);
  [Intrinsic] int CompareTo(object target); [Intrinsic] string ToString(string format);
  [Hidden] static object Parse(Type enumType, string value); [Hidden] static object Parse(Type enumType, string value, bool ignoreCase);
  [Hidden] static TEnum Parse<TEnum>(string value); [Hidden] static bool TryParse<TEnum>(string value, out TEnum result);
  [Hidden] static bool TryParse<TEnum>(string value, bool ignoreCase, out TEnum result);
  [Hidden] static string GetName(Type enumType, object value); [Hidden] static string[] GetNames(Type enumType);
  [Hidden] static Array GetValues(Type enumType); [Hidden] static bool IsDefined(Type enumType, object value);
  [Hidden] static object ToObject(Type enumType, object value); [Hidden] static Type GetUnderlyingType(Type enumType);
}
[NoArray] interface IFormatProvider { }
struct Nullable<T> where T : struct { }
struct ValueTuple<T1, T2> { }
struct ValueTuple<T1, T2, T3> { }
struct ValueTuple<T1, T2, T3, T4> { }
struct ValueTuple<T1, T2, T3, T4, T5> { }
struct ValueTuple<T1, T2, T3, T4, T5, T6> { }
struct ValueTuple<T1, T2, T3, T4, T5, T6, T7> { }
[NoArray] abstract class Array {
  int Length { get; } long LongLength { get; } int Rank { get; }
  bool IsFixedSize { get; } bool IsReadOnly { get; } bool IsSynchronized { get; } object SyncRoot { get; }
  int GetLength(int dimension); long GetLongLength(int dimension); int GetLowerBound(int dimension); int GetUpperBound(int dimension);
  object Clone(); void CopyTo(Array array, int index); void CopyTo(Array array, long index); void Initialize();
  IEnumerator GetEnumerator();
  object GetValue(int index); object GetValue(long index); object GetValue(int index1, int index2);
  object GetValue(int index1, int index2, int index3); object GetValue(params int[] indices);
  void SetValue(object value, int index); void SetValue(object value, long index); void SetValue(object value, int index1, int index2);
  void SetValue(object value, int index1, int index2, int index3); void SetValue(object value, params int[] indices);
  static Array CreateInstance(Type elementType, int length); static Array CreateInstance(Type elementType, int length1, int length2);
  static Array CreateInstance(Type elementType, int length1, int length2, int length3);
  static Array CreateInstance(Type elementType, params int[] lengths);
  static void Clear(Array array, int index, int length);
  static void Copy(Array sourceArray, Array destinationArray, int length);
  static void Copy(Array sourceArray, Array destinationArray, long length);
  static void Copy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length);
  static void Copy(Array sourceArray, long sourceIndex, Array destinationArray, long destinationIndex, long length);
  static void ConstrainedCopy(Array sourceArray, int sourceIndex, Array destinationArray, int destinationIndex, int length);
  static int IndexOf(Array array, object value); static int IndexOf(Array array, object value, int startIndex);
  static int IndexOf(Array array, object value, int startIndex, int count);
  static int LastIndexOf(Array array, object value); static int LastIndexOf(Array array, object value, int startIndex);
  static int LastIndexOf(Array array, object value, int startIndex, int count);
  static int BinarySearch(Array array, object value); static int BinarySearch(Array array, int index, int length, object value);
  static void Reverse(Array array); static void Reverse(Array array, int index, int length);
  static void Sort(Array array); static void Sort(Array array, int index, int length);
  static void Sort(Array keys, Array items); static void Sort(Array keys, Array items, int index, int length);

  // The externs know nothing of a user's types, so the generic forms use them only for elements that .NET can compare.
  static int IndexOf<T>(T[] array, T value) =>
    Defaults.IsNative<T>() ? IndexOf((Array)array, (object)value) : Arrays.IndexOf(array, value, 0, array.Length);
  static int IndexOf<T>(T[] array, T value, int startIndex) =>
    Defaults.IsNative<T>() ? IndexOf((Array)array, (object)value, startIndex)
      : Arrays.IndexOf(array, value, startIndex, array.Length - startIndex);
  static int IndexOf<T>(T[] array, T value, int startIndex, int count) =>
    Defaults.IsNative<T>() ? IndexOf((Array)array, (object)value, startIndex, count) : Arrays.IndexOf(array, value, startIndex, count);
  static int LastIndexOf<T>(T[] array, T value) =>
    Defaults.IsNative<T>() ? LastIndexOf((Array)array, (object)value) : Arrays.LastIndexOf(array, value, array.Length - 1, array.Length);
  static int LastIndexOf<T>(T[] array, T value, int startIndex) =>
    Defaults.IsNative<T>() ? LastIndexOf((Array)array, (object)value, startIndex)
      : Arrays.LastIndexOf(array, value, startIndex, array.Length == 0 ? 0 : startIndex + 1);
  static int LastIndexOf<T>(T[] array, T value, int startIndex, int count) =>
    Defaults.IsNative<T>() ? LastIndexOf((Array)array, (object)value, startIndex, count)
      : Arrays.LastIndexOf(array, value, startIndex, count);
  static int BinarySearch<T>(T[] array, T value) =>
    Defaults.IsNative<T>() ? BinarySearch((Array)array, (object)value) : Arrays.BinarySearch(array, 0, array.Length, value);
  static int BinarySearch<T>(T[] array, int index, int length, T value) =>
    Defaults.IsNative<T>() ? BinarySearch((Array)array, index, length, (object)value) : Arrays.BinarySearch(array, index, length, value);
  static void Reverse<T>(T[] array) { if (Defaults.IsNative<T>()) Reverse((Array)array); else Arrays.Reverse(array, 0, array.Length); }
  static void Reverse<T>(T[] array, int index, int length) {
    if (Defaults.IsNative<T>()) Reverse((Array)array, index, length); else Arrays.Reverse(array, index, length);
  }
  static void Sort<T>(T[] array) { if (Defaults.IsNative<T>()) Sort((Array)array); else Arrays.Sort(array, 0, array.Length); }
  static void Sort<T>(T[] array, Tsukimi.Collections.IComparer<T> comparer) => Arrays.Sort(array, 0, array.Length, comparer);
  static void Sort<T>(T[] array, int index, int length, Tsukimi.Collections.IComparer<T> comparer) => Arrays.Sort(array, index, length, comparer);
  static void Sort<T>(T[] array, int index, int length) {
    if (Defaults.IsNative<T>()) Sort((Array)array, index, length); else Arrays.Sort(array, index, length);
  }

  static T[] Empty<T>() => new T[0]; [Hidden] static void Resize<T>(ref T[] array, int newSize);
  [Hidden] static void Fill<T>(T[] array, T value); [Hidden] static void Fill<T>(T[] array, T value, int startIndex, int count);
  [Hidden] static void Sort<T>(T[] array, Comparison<T> comparison); [Hidden] static void ForEach<T>(T[] array, Action<T> action);
  [Hidden] static bool Exists<T>(T[] array, Predicate<T> match); [Hidden] static bool TrueForAll<T>(T[] array, Predicate<T> match);
  [Hidden] static T Find<T>(T[] array, Predicate<T> match); [Hidden] static T[] FindAll<T>(T[] array, Predicate<T> match);
  [Hidden] static int FindIndex<T>(T[] array, Predicate<T> match);
}
abstract class Type {
  string Name { get; } string FullName { get; } string Namespace { get; } Guid GUID { get; }
  Type BaseType { get; } Type DeclaringType { get; } Type UnderlyingSystemType { get; } Type[] GenericTypeArguments { get; }
  bool IsAbstract { get; } bool IsArray { get; } bool IsByRef { get; } bool IsClass { get; } bool IsEnum { get; }
  bool IsGenericType { get; } bool IsInterface { get; } bool IsNested { get; } bool IsPrimitive { get; } bool IsPublic { get; }
  bool IsSealed { get; } bool IsSerializable { get; } bool IsValueType { get; } bool HasElementType { get; }
  bool Equals(Type o); bool IsAssignableFrom(Type c); bool IsInstanceOfType(object o); bool IsSubclassOf(Type c);
  bool IsEquivalentTo(Type other); int GetArrayRank(); Type GetElementType(); Type MakeArrayType(); Type MakeArrayType(int rank);
  string GetEnumName(object value); string[] GetEnumNames(); Array GetEnumValues(); Type GetEnumUnderlyingType();
  bool IsEnumDefined(object value); Type[] GetGenericArguments(); Type GetGenericTypeDefinition();
  static Type GetType(string typeName); static Type GetType(string typeName, bool throwOnError);
  static Type GetType(string typeName, bool throwOnError, bool ignoreCase); static Type[] GetTypeArray(object[] args);
  static bool operator ==(Type left, Type right); static bool operator !=(Type left, Type right);
  [Hidden] string AssemblyQualifiedName { get; }
  [Hidden] Reflection.MethodInfo GetMethod(string name); [Hidden] Reflection.MethodInfo[] GetMethods();
  [Hidden] Reflection.FieldInfo GetField(string name); [Hidden] Reflection.FieldInfo[] GetFields();
  [Hidden] Reflection.PropertyInfo GetProperty(string name);
}
enum MidpointRounding { ToEven, AwayFromZero }
static class Math {
  const double PI = 3.14159265358979323846, E = 2.7182818284590452354;
  static sbyte Abs(sbyte value); static short Abs(short value); static int Abs(int value); static long Abs(long value);
  static float Abs(float value); static double Abs(double value); static decimal Abs(decimal value);
  static int Sign(sbyte value); static int Sign(short value); static int Sign(int value); static int Sign(long value);
  static int Sign(float value); static int Sign(double value); static int Sign(decimal value);
  static sbyte Max(sbyte val1, sbyte val2); static byte Max(byte val1, byte val2); static short Max(short val1, short val2);
  static ushort Max(ushort val1, ushort val2); static int Max(int val1, int val2); static uint Max(uint val1, uint val2);
  static long Max(long val1, long val2); static ulong Max(ulong val1, ulong val2); static float Max(float val1, float val2);
  static double Max(double val1, double val2); static decimal Max(decimal val1, decimal val2);
  static sbyte Min(sbyte val1, sbyte val2); static byte Min(byte val1, byte val2); static short Min(short val1, short val2);
  static ushort Min(ushort val1, ushort val2); static int Min(int val1, int val2); static uint Min(uint val1, uint val2);
  static long Min(long val1, long val2); static ulong Min(ulong val1, ulong val2); static float Min(float val1, float val2);
  static double Min(double val1, double val2); static decimal Min(decimal val1, decimal val2);
  static double Sin(double a); static double Cos(double d); static double Tan(double a);
  static double Asin(double d); static double Acos(double d); static double Atan(double d); static double Atan2(double y, double x);
  static double Sinh(double value); static double Cosh(double value); static double Tanh(double value);
  static double Sqrt(double d); static double Pow(double x, double y); static double Exp(double d);
  static double Log(double d); static double Log(double a, double newBase); static double Log10(double d);
  static double Ceiling(double a); static double Floor(double d); static double Truncate(double d);
  static decimal Ceiling(decimal d); static decimal Floor(decimal d); static decimal Truncate(decimal d);
  static double Round(double a); static double Round(double value, int digits);
  static double Round(double value, MidpointRounding mode); static double Round(double value, int digits, MidpointRounding mode);
  static decimal Round(decimal d); static decimal Round(decimal d, int decimals);
  static decimal Round(decimal d, MidpointRounding mode); static decimal Round(decimal d, int decimals, MidpointRounding mode);
  static double IEEERemainder(double x, double y); static long BigMul(int a, int b);
  static int DivRem(int a, int b, out int result); static long DivRem(long a, long b, out long result);
  [Hidden] static int Clamp(int value, int min, int max); [Hidden] static long Clamp(long value, long min, long max);
  [Hidden] static float Clamp(float value, float min, float max); [Hidden] static double Clamp(double value, double min, double max);
  [Hidden] static double Cbrt(double d); [Hidden] static double Asinh(double d); [Hidden] static double Acosh(double d);
  [Hidden] static double Atanh(double d);
}
class Random {
  Random(); Random(int Seed);
  int Next(); int Next(int maxValue); int Next(int minValue, int maxValue); double NextDouble(); void NextBytes(byte[] buffer);
}
struct Guid : IComparable, IComparable<Guid>, IEquatable<Guid> {
  static readonly Guid Empty;
  Guid(string g); Guid(byte[] b);
  static Guid NewGuid(); static Guid Parse(string input); static Guid ParseExact(string input, string format);
  static bool TryParse(string input, out Guid result); static bool TryParseExact(string input, string format, out Guid result);
  byte[] ToByteArray(); string ToString(); string ToString(string format);
  int CompareTo(Guid value); int CompareTo(object value); bool Equals(Guid g);
  static bool operator ==(Guid a, Guid b); static bool operator !=(Guid a, Guid b);
}
}

namespace System.Collections {
[NoArray] interface IEnumerator { [Hidden] object Current { get; } [Hidden] bool MoveNext(); [Hidden] void Reset(); }
}
