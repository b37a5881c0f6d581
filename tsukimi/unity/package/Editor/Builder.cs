using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Tsukimi.Editor
{
    /// <summary>Compiles the project's behaviours and stores their programs.</summary>
    public static class Builder
    {
        public const string PlayMode = "editor";

        /// <param name="platform">As for `tsukimi build --platform`.</param>
        /// <returns>Whether every TsukimiBehaviour now has a program that matches its source.</returns>
        public static bool Build(string platform)
        {
            // Any part of a partial class will do, but the asset should point at the main one.
            List<MonoScript> scripts = MonoImporter.GetAllRuntimeMonoScripts().Where(IsBehaviour)
                .GroupBy(script => script.GetClass(), (type, parts) =>
                    parts.OrderBy(part => part.name != type.Name).First())
                .ToList();
            List<Diagnostic> diagnostics = Compile(scripts, platform, TsukimiProgramAsset.OutputFolder);
            foreach (Diagnostic item in diagnostics) Log(item);
            // An upload trusts nothing stored earlier, which version control may have replaced since.
            var failures = AssetsOf(scripts).Where(asset => !asset.TakeBuild(always: platform != PlayMode)).ToList();
            if (diagnostics.Any(item => item.IsError)) return false;
            foreach (TsukimiProgramAsset asset in failures)
                Debug.LogError($"Tsukimi has no program for {asset.name} on the platform {platform}.", asset);
            return failures.Count == 0;
        }

        // The compiler leaves a file of tests out of the world, and with it a behaviour that only tests use.
        internal static bool IsBehaviour(MonoScript script) =>
            script.GetClass() is Type type && type.IsSubclassOf(typeof(TsukimiBehaviour)) && !type.IsAbstract
                && !type.IsGenericType && !script.name.EndsWith(".Tests", StringComparison.Ordinal);

        /// <summary>Makes the assets that do not exist yet.</summary>
        internal static List<TsukimiProgramAsset> AssetsOf(IEnumerable<MonoScript> scripts)
        {
            var existing = TsukimiProgramAsset.All().ToLookup(asset => asset.BehaviourClass);
            return scripts.SelectMany(script => existing.Contains(script.GetClass())
                ? existing[script.GetClass()]
                : new[] { TsukimiProgramAsset.Create(script) }).ToList();
        }

        internal static List<Diagnostic> Compile(IEnumerable<MonoScript> scripts, string platform, string output)
        {
            string project = Path.GetDirectoryName(Application.dataPath);
            // The path of a package's asset is not where the file lies.
            var files = scripts.Select(
                script => Path.GetRelativePath(project, FileUtil.GetPhysicalPath(AssetDatabase.GetAssetPath(script))));
            EditorUtility.DisplayProgressBar("Tsukimi", "Compiling behaviours", 0.5f);
            try
            {
                return CompilerProcess.Build(
                    project, files.OrderBy(file => file, StringComparer.Ordinal), platform, output);
            }
            finally
            {
                EditorUtility.ClearProgressBar();
            }
        }

        internal static void Log(Diagnostic item)
        {
            string place = item.Path == null
                ? "Tsukimi"
                : $"<a href=\"{item.Path}\" line=\"{item.Line}\">{item.Path}({item.Line},{item.Column})</a>";
            MonoScript script = item.Path == null ? null : AssetDatabase.LoadAssetAtPath<MonoScript>(item.Path);
            LogType kind = item.IsError ? LogType.Error : LogType.Warning;
            Debug.LogFormat(kind, LogOption.NoStacktrace, script, "{0}: {1}", place, item.Text);
        }
    }
}
