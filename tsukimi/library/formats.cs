using System;

namespace Tsukimi.Internal
{
    // string.Format cannot apply a format to a value of the user's own type. Where the compiler cannot do so beforehand,
    // the program finds each such hole, `{index,alignment:format}`, and writes the value's text into the template.
    public static class Formats
    {
        // Where the first hole for this index opens, or -1. A mistake in the template is left for string.Format to find.
        public static int FindHole(string template, int index)
        {
            for (int open = template.IndexOf('{'); open >= 0;)
            {
                int close = template.IndexOf('}', open);
                if (close < 0) break;
                string hole = template.Substring(open + 1, close - open - 1);
                if (hole.IndexOf('{') == 0) close = open + 1;
                else if (int.TryParse(Before(Before(hole, ':'), ','), out int written) && written == index) return open;
                open = template.IndexOf('{', close + 1);
            }
            return -1;
        }

        public static string FormatOfHole(string template, int open)
        {
            string hole = Before(template.Substring(open), '}');
            int colon = hole.IndexOf(':');
            return colon < 0 ? null : hole.Substring(colon + 1);
        }

        public static string FillHole(string template, int open, string text)
        {
            string hole = Before(template.Substring(open), '}'), head = Before(hole, ':');
            string alignment = head.Substring(Before(head, ',').Length);
            string literal = string.Format("{0" + alignment + "}", text).Replace("{", "{{").Replace("}", "}}");
            return template.Substring(0, open) + literal + template.Substring(open + hole.Length + 1);
        }

        public static string OfEnum<T>(T value, string format)
        {
            switch (format)
            {
                case null or "" or "G" or "g": return $"{value}";
                case "D" or "d": return $"{value:D}";
                case "F" or "f": return $"{value:F}";
                case "X" or "x": return $"{value:X}";
                default: throw new FormatException("The format of an enum must be G, F, D or X.");
            }
        }

        // As an enum with this underlying integer shows it.
        public static string Hexadecimal(object number)
        {
            int digits = number switch { byte or sbyte => 2, short or ushort => 4, int or uint => 8, _ => 16 };
            return $"{number:X16}".Substring(16 - digits);
        }

        private static string Before(string text, char end)
        {
            int found = text.IndexOf(end);
            return found < 0 ? text : text.Substring(0, found);
        }
    }
}
