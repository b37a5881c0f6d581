// Compiles and runs programs as real C#. Each line of input is a JSON request, and gets one line of JSON in reply.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Loader;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

record Step(string Name, int? Value);
record Job(string Source, Step[] Steps, string[] Shown); // Without steps, the program is only compiled.

class Outcome
{
    public List<string> Errors { get; } = new();
    public List<string> Log { get; } = new();
    public string Halt { get; set; }
}

static class Launcher
{
    // The arguments are the folders of Roslyn's assemblies and of the reference assemblies.
    static void Main(string[] folders)
    {
        AssemblyLoadContext.Default.Resolving += (context, name) =>
        {
            string path = Path.Combine(folders[0], name.Name + ".dll");
            return File.Exists(path) ? context.LoadFromAssemblyPath(path) : null;
        };
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        Host.Serve(folders[1]);
    }
}

static class Host
{
    public const BindingFlags Instance = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
    public static Outcome Current;

    public static void Serve(string referenceFolder)
    {
        var references = new[] { "System.Runtime.dll", "System.Collections.dll" }
            .Select(name => Path.Combine(referenceFolder, name))
            .Append(typeof(Host).Assembly.Location)
            .Select(path => MetadataReference.CreateFromFile(path));
        var options = new CSharpCompilationOptions(OutputKind.DynamicallyLinkedLibrary, concurrentBuild: false);
        var empty = CSharpCompilation.Create("Batch", null, references, options);
        while (Console.ReadLine() is string line)
            Console.WriteLine(JsonSerializer.Serialize(Answer(empty, JsonSerializer.Deserialize<Job[]>(line))));
    }

    static Outcome[] Answer(CSharpCompilation empty, Job[] jobs)
    {
        var outcomes = jobs.Select(_ => new Outcome()).ToArray();
        var trees = jobs.Select((job, index) => Parse(job.Source, index)).ToList();
        var context = new AssemblyLoadContext(null, isCollectible: true);
        var assembly = context.LoadFromStream(Compile(empty, trees, outcomes));
        for (int index = 0; index < jobs.Length; index++)
            if (outcomes[index].Errors.Count == 0 && jobs[index].Steps != null)
                Run(assembly.GetType($"P{index}.Subject"), jobs[index], outcomes[index]);
        context.Unload();
        return outcomes;
    }

    static SyntaxTree Parse(string source, int index)
    {
        source = source.Replace("using Tsukimi.Collections;", "using System.Collections.Generic;");
        var options = new CSharpParseOptions(LanguageVersion.CSharp9);
        return CSharpSyntaxTree.ParseText($"namespace P{index} {{ {source}\n}}", options);
    }

    // Leaves out each program that has errors, until the rest compile.
    static MemoryStream Compile(CSharpCompilation empty, List<SyntaxTree> trees, Outcome[] outcomes)
    {
        while (true)
        {
            var image = new MemoryStream();
            var result = empty.AddSyntaxTrees(trees.Where((_, index) => outcomes[index].Errors.Count == 0)).Emit(image);
            image.Position = 0;
            if (result.Success) return image;
            var errors = ErrorsOf(result).ToList();
            foreach (var error in errors.Where(found => found.Location.IsInSource))
                outcomes[trees.IndexOf(error.Location.SourceTree)].Errors.Add(Describe(error));
            if (errors.Any(found => found.Location.IsInSource)) continue;
            // An error without a place does not say whose it is, so each program is tried alone.
            var suspects = Enumerable.Range(0, trees.Count).Where(index => outcomes[index].Errors.Count == 0).ToList();
            foreach (int index in suspects)
                outcomes[index].Errors.AddRange(ErrorsOf(empty.AddSyntaxTrees(trees[index]).Emit(Stream.Null)).Select(Describe));
            if (suspects.All(index => outcomes[index].Errors.Count == 0))
                throw new InvalidOperationException(Describe(errors[0]));
        }
    }

    static IEnumerable<Diagnostic> ErrorsOf(Microsoft.CodeAnalysis.Emit.EmitResult result) =>
        result.Diagnostics.Where(found => found.Severity == DiagnosticSeverity.Error);

    static string Describe(Diagnostic error) =>
        $"{error.Id} {error.Location.GetLineSpan().StartLinePosition.Line + 1}: {error.GetMessage()}";

    static void Run(Type type, Job job, Outcome outcome)
    {
        Current = outcome;
        var subject = (Tsukimi.TsukimiBehaviour)Activator.CreateInstance(type);
        if (type.GetField("peer") is FieldInfo field)
        {
            object peer = Activator.CreateInstance(field.FieldType);
            field.SetValue(subject, peer);
            field.FieldType.GetField("subject")?.SetValue(peer, subject);
        }
        try
        {
            type.GetMethod("Start", Instance)?.Invoke(subject, null);
            foreach (var step in job.Steps)
            {
                if (step.Value is int value) type.GetField(step.Name, Instance)?.SetValue(subject, value);
                else subject.SendCustomEvent(step.Name);
            }
        }
        catch (TargetInvocationException thrown)
        {
            outcome.Halt = thrown.GetBaseException().GetType().Name;
        }
        foreach (string name in job.Shown)
            outcome.Log.Add($"{name} = {string.Join(",", Numbers(type.GetField(name).GetValue(subject)))}");
    }

    static IEnumerable<int> Numbers(object value) => value switch
    {
        int number => [number],
        UnityEngine.Vector3 v => new[] { v.x, v.y, v.z }.Select(f => float.IsNaN(f) ? -1 : BitConverter.SingleToInt32Bits(f)),
        _ => (int[])value ?? [],
    };
}

namespace Tsukimi
{
    public class TsukimiBehaviour
    {
        public void SendCustomEvent(string name) => GetType().GetMethod(name, Type.EmptyTypes)?.Invoke(this, null);
    }
}

namespace UnityEngine
{
    public static class Debug
    {
        public static void Log(object message) => Host.Current.Log.Add(message?.ToString() ?? "Null");
    }

    public struct Mathf
    {
        public static int Abs(int value) => Math.Abs(value);
        public static int Min(int a, int b) => Math.Min(a, b);
        public static int Max(int a, int b) => Math.Max(a, b);
        public static int Min(params int[] values) => values.Min();
        public static int Max(params int[] values) => values.Max();
        public static float Min(float a, float b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
        public static int Clamp(int value, int min, int max) => value < min ? min : value > max ? max : value;
    }

    public struct Vector3(float x, float y, float z)
    {
        public float x = x, y = y, z = z;

        public float this[int index]
        {
            set
            {
                if (index == 0) x = value;
                else if (index == 1) y = value;
                else z = index == 2 ? value : throw new IndexOutOfRangeException();
            }
        }

        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator *(Vector3 a, float k) => new(a.x * k, a.y * k, a.z * k);
    }
}
