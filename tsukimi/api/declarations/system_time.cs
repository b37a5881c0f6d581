// Dates, durations and clocks.
using System.Globalization;

namespace System {
enum DayOfWeek { Sunday, Monday, Tuesday, Wednesday, Thursday, Friday, Saturday }
enum DateTimeKind { Unspecified, Utc, Local }
struct DateTime : IComparable, IComparable<DateTime>, IEquatable<DateTime> {
  static readonly DateTime MinValue, MaxValue; [Hidden] static readonly DateTime UnixEpoch; static DateTime Now { get; }
  static DateTime UtcNow { get; } static DateTime Today { get; }
  DateTime(long ticks); DateTime(long ticks, DateTimeKind kind); DateTime(int year, int month, int day);
  DateTime(int year, int month, int day, int hour, int minute, int second);
  DateTime(int year, int month, int day, int hour, int minute, int second, DateTimeKind kind);
  DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond);
  DateTime(int year, int month, int day, int hour, int minute, int second, int millisecond, DateTimeKind kind);
  int Year { get; } int Month { get; } int Day { get; } int Hour { get; } int Minute { get; } int Second { get; }
  int Millisecond { get; } int DayOfYear { get; } long Ticks { get; } DateTime Date { get; } DayOfWeek DayOfWeek { get; }
  DateTimeKind Kind { get; } TimeSpan TimeOfDay { get; }
  DateTime Add(TimeSpan value); DateTime AddDays(double value); DateTime AddHours(double value);
  DateTime AddMinutes(double value); DateTime AddSeconds(double value); DateTime AddMilliseconds(double value);
  DateTime AddTicks(long value); DateTime AddYears(int value); DateTime AddMonths(int months); TimeSpan Subtract(DateTime value);
  DateTime Subtract(TimeSpan value);
  int CompareTo(DateTime value); int CompareTo(object value); bool Equals(DateTime value);
  static int Compare(DateTime t1, DateTime t2); static bool Equals(DateTime t1, DateTime t2);
  static int DaysInMonth(int year, int month); static bool IsLeapYear(int year); bool IsDaylightSavingTime();
  DateTime ToLocalTime(); DateTime ToUniversalTime(); static DateTime SpecifyKind(DateTime value, DateTimeKind kind);
  long ToBinary(); long ToFileTime(); long ToFileTimeUtc(); double ToOADate(); static DateTime FromBinary(long dateData);
  static DateTime FromFileTime(long fileTime); static DateTime FromFileTimeUtc(long fileTime);
  static DateTime FromOADate(double d);
  string ToString(); string ToString(string format); string ToString(string format, IFormatProvider provider);
  string ToString(IFormatProvider provider); string ToLongDateString(); string ToLongTimeString(); string ToShortDateString();
  string ToShortTimeString();
  static DateTime Parse(string s); static DateTime Parse(string s, IFormatProvider provider);
  static DateTime Parse(string s, IFormatProvider provider, DateTimeStyles styles);
  static DateTime ParseExact(string s, string format, IFormatProvider provider);
  static DateTime ParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style);
  static bool TryParse(string s, out DateTime result);
  static bool TryParse(string s, IFormatProvider provider, DateTimeStyles styles, out DateTime result);
  static bool TryParseExact(string s, string format, IFormatProvider provider, DateTimeStyles style, out DateTime result);
  static bool TryParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style, out DateTime result);
  static DateTime operator +(DateTime d, TimeSpan t); static DateTime operator -(DateTime d, TimeSpan t);
  static TimeSpan operator -(DateTime d1, DateTime d2); static bool operator ==(DateTime t1, DateTime t2);
  static bool operator !=(DateTime t1, DateTime t2); static bool operator <(DateTime t1, DateTime t2);
  static bool operator <=(DateTime t1, DateTime t2); static bool operator >=(DateTime t1, DateTime t2);
  static bool operator >(DateTime t1, DateTime t2);
  static DateTime ParseExact(string s, string[] formats, IFormatProvider provider, DateTimeStyles style);
}
struct TimeSpan : IComparable, IComparable<TimeSpan>, IEquatable<TimeSpan> {
  const long TicksPerMillisecond = 10000, TicksPerSecond = 10000000, TicksPerMinute = 600000000;
  const long TicksPerHour = 36000000000, TicksPerDay = 864000000000; static readonly TimeSpan Zero, MinValue, MaxValue;
  TimeSpan(long ticks); TimeSpan(int hours, int minutes, int seconds); TimeSpan(int days, int hours, int minutes, int seconds);
  TimeSpan(int days, int hours, int minutes, int seconds, int milliseconds);
  int Days { get; } int Hours { get; } int Minutes { get; } int Seconds { get; } int Milliseconds { get; } long Ticks { get; }
  double TotalDays { get; } double TotalHours { get; } double TotalMinutes { get; } double TotalSeconds { get; }
  double TotalMilliseconds { get; }
  static TimeSpan FromDays(double value); static TimeSpan FromHours(double value); static TimeSpan FromMinutes(double value);
  static TimeSpan FromSeconds(double value); static TimeSpan FromMilliseconds(double value);
  static TimeSpan FromTicks(long value); TimeSpan Add(TimeSpan ts); TimeSpan Subtract(TimeSpan ts); TimeSpan Duration();
  TimeSpan Negate(); int CompareTo(TimeSpan value); int CompareTo(object value); bool Equals(TimeSpan obj);
  static int Compare(TimeSpan t1, TimeSpan t2); static bool Equals(TimeSpan t1, TimeSpan t2);
  string ToString(); string ToString(string format); string ToString(string format, IFormatProvider formatProvider);
  static TimeSpan Parse(string s); static TimeSpan Parse(string input, IFormatProvider formatProvider);
  static TimeSpan ParseExact(string input, string format, IFormatProvider formatProvider);
  static bool TryParse(string s, out TimeSpan result);
  static bool TryParse(string input, IFormatProvider formatProvider, out TimeSpan result);
  static bool TryParseExact(string input, string format, IFormatProvider formatProvider, out TimeSpan result);
  static bool TryParseExact(string input, string[] formats, IFormatProvider formatProvider, out TimeSpan result);
  static TimeSpan operator +(TimeSpan t1); static TimeSpan operator +(TimeSpan t1, TimeSpan t2);
  static TimeSpan operator -(TimeSpan t1); static TimeSpan operator -(TimeSpan t1, TimeSpan t2);
  static bool operator ==(TimeSpan t1, TimeSpan t2); static bool operator !=(TimeSpan t1, TimeSpan t2);
  static bool operator <(TimeSpan t1, TimeSpan t2); static bool operator <=(TimeSpan t1, TimeSpan t2);
  static bool operator >=(TimeSpan t1, TimeSpan t2); static bool operator >(TimeSpan t1, TimeSpan t2);
  [Hidden] static TimeSpan operator *(TimeSpan timeSpan, double factor);
  [Hidden] static TimeSpan operator /(TimeSpan timeSpan, double divisor);
  static TimeSpan ParseExact(string input, string[] formats, IFormatProvider formatProvider);
  static TimeSpan ParseExact(string input, string format, IFormatProvider formatProvider, TimeSpanStyles styles);
  static TimeSpan ParseExact(string input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles);
  static bool TryParseExact(string input, string format, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result);
  static bool TryParseExact(string input, string[] formats, IFormatProvider formatProvider, TimeSpanStyles styles, out TimeSpan result);
  [Hidden] static TimeSpan operator *(double factor, TimeSpan timeSpan); [Hidden] static double operator /(TimeSpan t1, TimeSpan t2);
}
struct DateTimeOffset : IComparable<DateTimeOffset>, IEquatable<DateTimeOffset> {
  static readonly DateTimeOffset MinValue, MaxValue; static DateTimeOffset Now { get; } static DateTimeOffset UtcNow { get; }
  DateTimeOffset(DateTime dateTime); DateTimeOffset(DateTime dateTime, TimeSpan offset);
  DateTimeOffset(long ticks, TimeSpan offset);
  DateTimeOffset(int year, int month, int day, int hour, int minute, int second, TimeSpan offset);
  DateTimeOffset(int year, int month, int day, int hour, int minute, int second, int millisecond, TimeSpan offset);
  int Year { get; } int Month { get; } int Day { get; } int Hour { get; } int Minute { get; } int Second { get; }
  int Millisecond { get; } int DayOfYear { get; } long Ticks { get; } long UtcTicks { get; } DateTime Date { get; }
  DateTime DateTime { get; } DateTime LocalDateTime { get; } DateTime UtcDateTime { get; } DayOfWeek DayOfWeek { get; }
  TimeSpan Offset { get; } TimeSpan TimeOfDay { get; }
  DateTimeOffset Add(TimeSpan timeSpan); DateTimeOffset AddYears(int years); DateTimeOffset AddMonths(int months);
  DateTimeOffset AddDays(double days); DateTimeOffset AddHours(double hours); DateTimeOffset AddMinutes(double minutes);
  DateTimeOffset AddSeconds(double seconds); DateTimeOffset AddMilliseconds(double milliseconds);
  DateTimeOffset AddTicks(long ticks); TimeSpan Subtract(DateTimeOffset value); DateTimeOffset Subtract(TimeSpan value);
  int CompareTo(DateTimeOffset other); bool Equals(DateTimeOffset other);
  static DateTimeOffset FromUnixTimeSeconds(long seconds); static DateTimeOffset FromUnixTimeMilliseconds(long milliseconds);
  long ToUnixTimeSeconds(); long ToUnixTimeMilliseconds(); DateTimeOffset ToLocalTime(); DateTimeOffset ToUniversalTime();
  DateTimeOffset ToOffset(TimeSpan offset);
  string ToString(); string ToString(string format); string ToString(string format, IFormatProvider formatProvider);
  static DateTimeOffset Parse(string input); static DateTimeOffset Parse(string input, IFormatProvider formatProvider);
  static DateTimeOffset Parse(string input, IFormatProvider formatProvider, DateTimeStyles styles);
  static bool TryParse(string input, out DateTimeOffset result);
  static bool TryParse(string input, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result);
  static implicit operator DateTimeOffset(DateTime dateTime);
  static DateTimeOffset operator +(DateTimeOffset dateTimeOffset, TimeSpan timeSpan);
  static DateTimeOffset operator -(DateTimeOffset dateTimeOffset, TimeSpan timeSpan);
  static TimeSpan operator -(DateTimeOffset left, DateTimeOffset right);
  static bool operator ==(DateTimeOffset left, DateTimeOffset right);
  static bool operator !=(DateTimeOffset left, DateTimeOffset right);
  static bool operator <(DateTimeOffset left, DateTimeOffset right);
  static bool operator <=(DateTimeOffset left, DateTimeOffset right);
  static bool operator >=(DateTimeOffset left, DateTimeOffset right);
  static bool operator >(DateTimeOffset left, DateTimeOffset right);
  static DateTimeOffset ParseExact(string input, string format, IFormatProvider formatProvider);
  static DateTimeOffset ParseExact(string input, string format, IFormatProvider formatProvider, DateTimeStyles styles);
  static bool TryParseExact(string input, string format, IFormatProvider formatProvider, DateTimeStyles styles, out DateTimeOffset result);
}
sealed class TimeZoneInfo {
  static TimeZoneInfo Local { get; } static TimeZoneInfo Utc { get; } string Id { get; } string DisplayName { get; }
  string StandardName { get; } string DaylightName { get; } TimeSpan BaseUtcOffset { get; }
  bool SupportsDaylightSavingTime { get; } static TimeZoneInfo FindSystemTimeZoneById(string id);
  static TimeZoneInfo CreateCustomTimeZone(string id, TimeSpan baseUtcOffset, string displayName, string standardDisplayName);
  static TimeZoneInfo FromSerializedString(string source); string ToSerializedString();
  TimeSpan GetUtcOffset(DateTime dateTime); TimeSpan GetUtcOffset(DateTimeOffset dateTimeOffset);
  bool IsDaylightSavingTime(DateTime dateTime); bool IsDaylightSavingTime(DateTimeOffset dateTimeOffset);
  static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo destinationTimeZone);
  static DateTime ConvertTime(DateTime dateTime, TimeZoneInfo sourceTimeZone, TimeZoneInfo destinationTimeZone);
  static DateTimeOffset ConvertTime(DateTimeOffset dateTimeOffset, TimeZoneInfo destinationTimeZone);
  static DateTime ConvertTimeFromUtc(DateTime dateTime, TimeZoneInfo destinationTimeZone);
  static DateTime ConvertTimeToUtc(DateTime dateTime);
  static DateTime ConvertTimeToUtc(DateTime dateTime, TimeZoneInfo sourceTimeZone);
  static DateTime ConvertTimeBySystemTimeZoneId(DateTime dateTime, string destinationTimeZoneId);
  static DateTime ConvertTimeBySystemTimeZoneId(DateTime dateTime, string sourceTimeZoneId, string destinationTimeZoneId);
  static DateTimeOffset ConvertTimeBySystemTimeZoneId(DateTimeOffset dateTimeOffset, string destinationTimeZoneId);
}
}

namespace System.Globalization {
[Flags] enum TimeSpanStyles { None, AssumeNegative }
[Flags] enum DateTimeStyles {
  None, AllowLeadingWhite, AllowTrailingWhite, AllowInnerWhite = 4, AllowWhiteSpaces = 7, NoCurrentDateDefault,
  AdjustToUniversal = 16, AssumeLocal = 32, AssumeUniversal = 64, RoundtripKind = 128
}
}

namespace System.Diagnostics {
class Stopwatch {
  Stopwatch(); static Stopwatch StartNew(); static readonly long Frequency; static readonly bool IsHighResolution;
  static long GetTimestamp(); TimeSpan Elapsed { get; } long ElapsedMilliseconds { get; } long ElapsedTicks { get; }
  bool IsRunning { get; } void Start(); void Stop(); void Reset(); void Restart();
}
}
