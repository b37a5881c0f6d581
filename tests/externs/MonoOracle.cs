// Calls .NET members by reflection. Each line of input is a call, and each line of output is its outcome.
// A line holds tab-separated fields: the Udon signature, then the inputs as `mono_oracle.py` encodes them.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;

static class MonoOracle
{
    static readonly Dictionary<string, Type> Types = new[] { typeof(object).Assembly, typeof(Regex).Assembly }
        .SelectMany(assembly => assembly.GetExportedTypes()).GroupBy(Name).ToDictionary(group => group.Key, group => group.First());

    static readonly Dictionary<string, string> Operators = new Dictionary<string, string>
    {
        ["Addition"] = "Add", ["Subtraction"] = "Subtract", ["Multiplication"] = "Multiply", ["Division"] = "Divide",
        ["Remainder"] = "Modulo", ["Equality"] = "Equal", ["Inequality"] = "NotEqual", ["UnaryMinus"] = "Negate",
        ["UnaryNegation"] = "Not", ["LogicalAnd"] = "And", ["LogicalOr"] = "Or", ["LogicalXor"] = "ExclusiveOr",
        ["ConditionalAnd"] = "And", ["ConditionalOr"] = "Or", ["ConditionalXor"] = "ExclusiveOr",
    };

    static readonly Dictionary<string, Func<object[], object>> Calls = new Dictionary<string, Func<object[], object>>();

    static string Name(Type type) => (type.FullName ?? "").Replace(".", "").Replace("[]", "Array").Replace("&", "Ref");

    static Type Find(string name) =>
        Types.TryGetValue(name, out Type type) ? type : Find(name.Substring(0, name.Length - 5)).MakeArrayType();

    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        var output = new StringBuilder();
        for (string line; (line = Console.ReadLine()) != null;)
        {
            string[] fields = line.Split('\t');
            object[] inputs = fields.Skip(1).Select(Decode).ToArray();
            if (!Calls.ContainsKey(fields[0])) Calls[fields[0]] = Resolve(fields[0], inputs.Length);
            try
            {
                object result = Calls[fields[0]](inputs);
                output.Append(string.Join("\t", inputs.Append(result).Select(Encode)));
            }
            catch (Exception error)
            {
                output.Append("throws " + (error is TargetInvocationException ? error.InnerException : error).GetType());
            }
            output.Append('\n');
        }
        Console.Write(output);
    }

    static Func<object[], object> Resolve(string signature, int inputCount)
    {
        string[] parts = signature.Split(new[] { ".__", "__" }, StringSplitOptions.None);
        Type owner = Find(parts[0]);
        string name = parts[1], parameters = parts.Length > 3 ? parts[2] : "", result = parts.Last();
        if (name.StartsWith("op_") && (owner.IsPrimitive || owner == typeof(object) || name + owner == "op_AdditionSystem.String"))
            return Operator(name.Substring(3), owner, inputCount);
        Func<MethodBase, bool> fits = m => string.Join("_", m.GetParameters().Select(p => Name(p.ParameterType))) == parameters;
        if (name == "ctor") return owner.GetConstructors().First(c => fits(c)).Invoke;
        MethodInfo method = owner.GetMethods().FirstOrDefault(m => m.Name == name && fits(m) && Name(m.ReturnType) == result);
        if (method == null) return inputs => owner.GetField(name.Substring(4)).GetValue(null);
        if (method.IsStatic) return inputs => method.Invoke(null, inputs);
        return inputs => method.Invoke(inputs[0] ?? throw new NullReferenceException(), inputs.Skip(1).ToArray());
    }

    static Func<object[], object> Operator(string name, Type owner, int inputCount)
    {
        if (owner == typeof(string)) return inputs => (string)inputs[0] + (string)inputs[1];
        if (owner == typeof(object)) return inputs => (inputs[0] == inputs[1]) == (name == "Equality");
        bool isSmall = Type.GetTypeCode(owner) >= TypeCode.Char && Type.GetTypeCode(owner) <= TypeCode.UInt16;
        Type promoted = isSmall ? typeof(int) : owner == typeof(uint) && inputCount == 1 ? typeof(long) : owner;
        var given = Expression.Parameter(typeof(object[]));
        Func<int, Type, Type, Expression> input = (index, held, wanted) =>
            Expression.Convert(Expression.Convert(Expression.ArrayIndex(given, Expression.Constant(index)), held), wanted);
        var kind = (ExpressionType)Enum.Parse(typeof(ExpressionType), Operators.TryGetValue(name, out string other) ? other : name);
        Expression left = input(0, owner, promoted);
        Expression body = inputCount == 1 ? Expression.MakeUnary(kind, left, promoted)
            : (Expression)Expression.MakeBinary(kind, left,
                name.EndsWith("Shift") && !isSmall ? input(1, typeof(int), typeof(int)) : input(1, owner, promoted));
        return Expression.Lambda<Func<object[], object>>(Expression.Convert(body, typeof(object)), given).Compile();
    }

    static object Decode(string field)
    {
        if (field == "null") return null;
        string[] halves = field.Split(new[] { '=' }, 2);
        Type type = Find(halves[0]);
        string text = halves[1];
        string[] items = text.Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
        if (type.IsArray)
        {
            var array = Array.CreateInstance(type.GetElementType(), items.Length);
            for (int i = 0; i < items.Length; i++) array.SetValue(Decode(items[i]), i);
            return array;
        }
        if (type.IsEnum) return Enum.ToObject(type, int.Parse(text));
        string[] parts = text.Split(',');
        switch (type.Name)
        {
            case "String": return Text(text);
            case "StringBuilder": return new StringBuilder(Text(text));
            case "Regex": return new Regex(Text(text));
            case "Encoding": return Encoding.GetEncoding(text);
            case "CultureInfo": return CultureInfo.InvariantCulture;
            case "Random": return new Random(int.Parse(text));
            case "Type": return Find(text);
            case "Char": return (char)int.Parse(text);
            case "Single": return (float)BitConverter.Int64BitsToDouble(long.Parse(text));
            case "Double": return BitConverter.Int64BitsToDouble(long.Parse(text));
            case "Guid": return new Guid(text);
            case "TimeSpan": return new TimeSpan(long.Parse(text));
            case "DateTime": return new DateTime(long.Parse(parts[0]), (DateTimeKind)int.Parse(parts[1]));
            case "DateTimeOffset": return new DateTimeOffset(long.Parse(parts[0]), new TimeSpan(long.Parse(parts[1])));
            default: return Convert.ChangeType(text, type);
        }
    }

    static string Text(string hex) =>
        new string(Enumerable.Range(0, hex.Length / 4).Select(i => (char)Convert.ToInt32(hex.Substring(4 * i, 4), 16)).ToArray());

    static string Hex(object text) => string.Concat(text.ToString().Select(unit => ((int)unit).ToString("x4")));

    static string Bits(double value) => BitConverter.DoubleToInt64Bits(double.IsNaN(value) ? double.NaN : value).ToString();

    static string Encode(object value)
    {
        switch (value)
        {
            case null: return "null";
            case Type type: return "SystemType=" + Name(type);
            case Encoding encoding: return "SystemTextEncoding=" + encoding.WebName;
            default: return Name(value.GetType()) + "=" + Content(value);
        }
    }

    static string Content(object value)
    {
        switch (value)
        {
            case Array array: return string.Join(" ", array.Cast<object>().Select(Encode));
            case string _: case StringBuilder _: case Regex _: return Hex(value);
            case Match match: return string.Join(",", match.Groups.Cast<Group>().Select(g => g.Success ? g.Index + ":" + Hex(g) : ""));
            case MatchCollection matches: return string.Join(";", matches.Cast<Match>().Select(Content));
            case Random random: return random.Next().ToString();
            case Enum _: case char _: return Convert.ToInt32(value).ToString();
            case float _: case double _: return Bits(Convert.ToDouble(value));
            case Guid guid: return guid.ToString("N");
            case TimeSpan span: return span.Ticks.ToString();
            case DateTime date: return date.Ticks + "," + (int)date.Kind;
            case DateTimeOffset zoned: return zoned.Ticks + "," + zoned.Offset.Ticks;
            default: return value.GetType() == typeof(object) ? "" : value.ToString();
        }
    }
}
