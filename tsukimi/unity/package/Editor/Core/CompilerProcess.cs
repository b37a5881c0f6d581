using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;

namespace Tsukimi.Editor
{
    public sealed record Diagnostic(bool IsError, string Text, string Path = null, int Line = 0, int Column = 0);

    /// <summary>Runs `tsukimi build` in a Unity project.</summary>
    public static class CompilerProcess
    {
        // `tsukimi unity install` writes this, as an editor started from the Hub may not have the user's PATH.
        private const string InterpreterFile = "UserSettings/TsukimiPython.txt";

        // Windows allows a command line of 32,767 characters, and a path of 260.
        private const int FilesPerRun = 100;

        private const int InternalError = 70;

        public static List<Diagnostic> Build(
            string project, IEnumerable<string> files, string platform, string output) =>
            files.Select((file, index) => (file, index))
                .GroupBy(item => item.index / FilesPerRun, item => $"\"{item.file}\"")
                .SelectMany(batch => Run(
                    project, $"build --format json --platform {platform} -o \"{output}\" {string.Join(" ", batch)}"))
                .Distinct()
                .ToList();

        private static List<Diagnostic> Run(string project, string arguments)
        {
            string recorded = Path.Combine(project, InterpreterFile);
            ProcessStartInfo start = File.Exists(recorded)
                ? new ProcessStartInfo(File.ReadAllText(recorded).Trim(), "-P -m tsukimi " + arguments)
                : new ProcessStartInfo("tsukimi", arguments);
            start.WorkingDirectory = project;
            start.UseShellExecute = false;
            start.CreateNoWindow = start.RedirectStandardOutput = start.RedirectStandardError = true;
            start.StandardOutputEncoding = start.StandardErrorEncoding = Encoding.UTF8;
            try
            {
                using Process process = Process.Start(start);
                var aside = process.StandardError.ReadToEndAsync();
                string report = process.StandardOutput.ReadToEnd();
                process.WaitForExit();
                var found = report.Length == 0
                    ? new List<Diagnostic>()
                    : Json.Parse(report).Items().Select(Read).ToList();
                if (process.ExitCode == InternalError || (process.ExitCode != 0 && !found.Any(item => item.IsError)))
                    found.Add(new Diagnostic(true, aside.Result.Trim()));
                return found;
            }
            catch (Win32Exception)
            {
                string text = $"cannot start {start.FileName}; run `tsukimi unity install` on this project";
                return new List<Diagnostic> { new Diagnostic(true, text) };
            }
        }

        private static Diagnostic Read(object json)
        {
            Dictionary<string, object> item = json.Members();
            return new Diagnostic(
                (string)item["severity"] == "error",
                $"{item["code"]}: {item["message"]}; {item["hint"]}",
                ((string)item["path"]).Replace('\\', '/'),
                Convert.ToInt32(item["line"]),
                Convert.ToInt32(item["column"]));
        }
    }
}
