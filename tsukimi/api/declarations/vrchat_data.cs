// Data containers and JSON.
namespace VRC.SDK3.Data {
[HasArray] enum TokenType : byte {
  Null, Boolean, SByte, Byte, Short, UShort, Int, UInt, Long, ULong, Float, Double, String, DataList, DataDictionary, Reference,
  Error
}
[HasArray] enum DataError { None, KeyDoesNotExist, TypeMismatch, TypeUnsupported, ValueUnsupported, UnableToParse, IndexOutOfRange }
[HasArray] enum JsonExportType { Beautify, Minify }
struct DataToken {
  DataToken(bool b); DataToken(sbyte number); DataToken(byte number); DataToken(short number); DataToken(ushort number);
  DataToken(int number); DataToken(uint number); DataToken(long number); DataToken(ulong number); DataToken(float number);
  DataToken(double number); DataToken(string str); DataToken(DataList list); DataToken(DataDictionary obj);
  DataToken(DataError error); DataToken(UnityEngine.Object reference); DataToken(object reference);
  DataToken(DataError error, string errorMessage);
  TokenType TokenType { get; } bool IsEmpty { get; } bool IsNull { get; } bool IsNumber { get; } bool Boolean { get; }
  sbyte SByte { get; } byte Byte { get; } short Short { get; } ushort UShort { get; } int Int { get; } uint UInt { get; }
  long Long { get; } ulong ULong { get; } float Float { get; } double Double { get; } double Number { get; }
  string String { get; } DataList DataList { get; } DataDictionary DataDictionary { get; } object Reference { get; }
  DataError Error { get; }
  DataToken Bitcast(TokenType targetType); int CompareTo(DataToken other); int CompareTo(object obj); string ToString();
  int GetHashCode(); bool Equals(DataToken other); bool Equals(object obj); bool Equals(bool other); bool Equals(sbyte other);
  bool Equals(byte other); bool Equals(short other); bool Equals(ushort other); bool Equals(int other); bool Equals(uint other);
  bool Equals(long other); bool Equals(ulong other); bool Equals(float other); bool Equals(double other);
  bool Equals(string other); bool Equals(DataList other); bool Equals(DataDictionary other); bool Equals(DataError other);
  static implicit operator DataToken(bool value); static implicit operator DataToken(sbyte value);
  static implicit operator DataToken(byte value); static implicit operator DataToken(short value);
  static implicit operator DataToken(ushort value); static implicit operator DataToken(int value);
  static implicit operator DataToken(uint value); static implicit operator DataToken(long value);
  static implicit operator DataToken(ulong value); static implicit operator DataToken(float value);
  static implicit operator DataToken(double value); static implicit operator DataToken(string value);
  static implicit operator DataToken(DataList value); static implicit operator DataToken(DataDictionary value);
  static implicit operator DataToken(DataError value); static implicit operator DataToken(UnityEngine.Object value);
  static explicit operator bool(DataToken token); static explicit operator sbyte(DataToken token);
  static explicit operator byte(DataToken token); static explicit operator short(DataToken token);
  static explicit operator ushort(DataToken token); static explicit operator int(DataToken token);
  static explicit operator uint(DataToken token); static explicit operator long(DataToken token);
  static explicit operator ulong(DataToken token); static explicit operator float(DataToken token);
  static explicit operator double(DataToken token); static explicit operator string(DataToken token);
  static explicit operator DataList(DataToken token); static explicit operator DataDictionary(DataToken token);
  static explicit operator DataError(DataToken token);
  static bool operator ==(in DataToken lhs, in DataToken rhs); static bool operator ==(in DataToken lhs, in object rhs);
  static bool operator ==(in DataToken lhs, in sbyte rhs); static bool operator ==(in DataToken lhs, in byte rhs);
  static bool operator ==(in DataToken lhs, in short rhs); static bool operator ==(in DataToken lhs, in ushort rhs);
  static bool operator ==(in DataToken lhs, in int rhs); static bool operator ==(in DataToken lhs, in uint rhs);
  static bool operator ==(in DataToken lhs, in long rhs); static bool operator ==(in DataToken lhs, in ulong rhs);
  static bool operator ==(in DataToken lhs, in float rhs); static bool operator ==(in DataToken lhs, in double rhs);
  static bool operator ==(in DataToken lhs, in string rhs); static bool operator ==(in DataToken lhs, in DataList rhs);
  static bool operator ==(in DataToken lhs, in DataDictionary rhs); static bool operator ==(in DataToken lhs, in DataError rhs);
  static bool operator !=(in DataToken lhs, in DataToken rhs); static bool operator !=(in DataToken lhs, in object rhs);
  static bool operator !=(in DataToken lhs, in sbyte rhs); static bool operator !=(in DataToken lhs, in byte rhs);
  static bool operator !=(in DataToken lhs, in short rhs); static bool operator !=(in DataToken lhs, in ushort rhs);
  static bool operator !=(in DataToken lhs, in int rhs); static bool operator !=(in DataToken lhs, in uint rhs);
  static bool operator !=(in DataToken lhs, in long rhs); static bool operator !=(in DataToken lhs, in ulong rhs);
  static bool operator !=(in DataToken lhs, in float rhs); static bool operator !=(in DataToken lhs, in double rhs);
  static bool operator !=(in DataToken lhs, in string rhs); static bool operator !=(in DataToken lhs, in DataList rhs);
  static bool operator !=(in DataToken lhs, in DataDictionary rhs); static bool operator !=(in DataToken lhs, in DataError rhs);
  static bool operator ==(in object lhs, in DataToken rhs); static bool operator ==(in sbyte lhs, in DataToken rhs);
  static bool operator ==(in byte lhs, in DataToken rhs); static bool operator ==(in short lhs, in DataToken rhs);
  static bool operator ==(in ushort lhs, in DataToken rhs); static bool operator ==(in int lhs, in DataToken rhs);
  static bool operator ==(in uint lhs, in DataToken rhs); static bool operator ==(in long lhs, in DataToken rhs);
  static bool operator ==(in ulong lhs, in DataToken rhs); static bool operator ==(in float lhs, in DataToken rhs);
  static bool operator ==(in double lhs, in DataToken rhs); static bool operator ==(in string lhs, in DataToken rhs);
  static bool operator ==(in DataList lhs, in DataToken rhs); static bool operator ==(in DataDictionary lhs, in DataToken rhs);
  static bool operator ==(in DataError lhs, in DataToken rhs); static bool operator !=(in object lhs, in DataToken rhs);
  static bool operator !=(in sbyte lhs, in DataToken rhs); static bool operator !=(in byte lhs, in DataToken rhs);
  static bool operator !=(in short lhs, in DataToken rhs); static bool operator !=(in ushort lhs, in DataToken rhs);
  static bool operator !=(in int lhs, in DataToken rhs); static bool operator !=(in uint lhs, in DataToken rhs);
  static bool operator !=(in long lhs, in DataToken rhs); static bool operator !=(in ulong lhs, in DataToken rhs);
  static bool operator !=(in float lhs, in DataToken rhs); static bool operator !=(in double lhs, in DataToken rhs);
  static bool operator !=(in string lhs, in DataToken rhs); static bool operator !=(in DataList lhs, in DataToken rhs);
  static bool operator !=(in DataDictionary lhs, in DataToken rhs); static bool operator !=(in DataError lhs, in DataToken rhs);
}
class DataList {
  DataList(); DataList(params DataToken[] array); int Count { get; } int Capacity { get; set; }
  DataToken this[int index] { get; set; }
  void Add(DataToken value); void AddRange(DataList list); void Insert(int index, DataToken value);
  void InsertRange(int index, DataList input); bool SetValue(int index, DataToken value);
  bool TryGetValue(int index, out DataToken value); bool TryGetValue(int index, TokenType type, out DataToken value);
  bool Contains(DataToken value); bool Remove(DataToken value); bool RemoveAll(DataToken value); void RemoveAt(int index);
  void RemoveRange(int index, int count); void Clear(); void TrimExcess(); int IndexOf(DataToken value);
  int IndexOf(DataToken item, int index); int IndexOf(DataToken item, int index, int count); int LastIndexOf(DataToken item);
  int LastIndexOf(DataToken item, int index); int LastIndexOf(DataToken item, int index, int count);
  int BinarySearch(DataToken token); int BinarySearch(int index, int count, DataToken token);
  void Reverse(); void Reverse(int index, int count); void Sort(); void Sort(int index, int count);
  DataList GetRange(int index, int count); DataList ShallowClone(); DataList DeepClone(); DataToken[] ToArray();
  bool Equals(DataList other);
}
class DataDictionary {
  DataDictionary(); int Count { get; }
  DataToken this[DataToken key] { get; set; }
  void Add(DataToken key, DataToken value); void SetValue(DataToken key, DataToken value);
  bool TryGetValue(DataToken key, out DataToken value); bool TryGetValue(DataToken key, TokenType type, out DataToken value);
  bool ContainsKey(DataToken key); bool ContainsValue(DataToken value); bool Remove(DataToken key);
  bool Remove(DataToken key, out DataToken value); void Clear(); DataList GetKeys(); DataList GetValues();
  DataDictionary ShallowClone(); DataDictionary DeepClone(); bool Equals(DataDictionary other);
}
static class VRCJson {
  static bool TryDeserializeFromJson(string source, out DataToken result);
  static bool TrySerializeToJson(DataToken input, JsonExportType jsonExportType, out DataToken result);
}
}
