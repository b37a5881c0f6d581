// Runs a benchmark program as plain C#: `mono Program.exe CLASS [FIELD=NUMBER | METHOD]...`.
using System;
using System.IO;

static class MonoHost
{
    public static readonly TextWriter Log = new StreamWriter(Console.OpenStandardOutput());

    static void Main(string[] words)
    {
        Type type = Type.GetType(words[0]);
        object behaviour = Activator.CreateInstance(type);
        for (int i = 1; i < words.Length; i++)
        {
            string[] parts = words[i].Split('=');
            if (parts.Length == 2) type.GetField(parts[0]).SetValue(behaviour, int.Parse(parts[1]));
            else type.GetMethod(words[i]).Invoke(behaviour, null);
        }
        Log.Flush();
    }
}

namespace Tsukimi
{
    public class TsukimiBehaviour { }
}

namespace UnityEngine
{
    public static class Debug
    {
        public static void Log(object message) => MonoHost.Log.WriteLine(message);
    }
}
