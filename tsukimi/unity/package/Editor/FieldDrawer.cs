using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UdonSharp;
using UnityEditor;
using UnityEngine;
using VRC.Udon;
using Object = UnityEngine.Object;

namespace Tsukimi.Editor
{
    /// <summary>Draws what the SDK cannot know of a field: its attributes, and its type as written in C#.</summary>
    internal sealed class FieldDrawer
    {
        public delegate object SdkDrawer(string symbol, object value, Type type, ref bool dirty, bool enabled);

        private const BindingFlags AnyInstance = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        private readonly Type behaviourClass;
        private readonly Manifest manifest;
        private readonly SdkDrawer drawAsSdk;
        private readonly Dictionary<string, bool> unfolded = new Dictionary<string, bool>();

        public FieldDrawer(Type behaviourClass, Manifest manifest, SdkDrawer drawAsSdk)
        {
            this.behaviourClass = behaviourClass;
            this.manifest = manifest;
            this.drawAsSdk = drawAsSdk;
        }

        public object Draw(string symbol, object value, Type slotType, ref bool dirty, bool enabled)
        {
            if (manifest.HasAttribute(symbol, "HideInInspector")) return value;
            if (manifest.HasAttribute(symbol, "Space"))
                EditorGUILayout.Space(manifest.Argument(symbol, "Space", "height", 8f));
            if (manifest.Argument<string>(symbol, "Header", "header") is string header)
                EditorGUILayout.LabelField(header, EditorStyles.boldLabel);
            Rect area = EditorGUILayout.BeginVertical();
            EditorGUI.BeginDisabledGroup(!enabled);
            EditorGUI.BeginChangeCheck();
            Type written = WrittenType(symbol) ?? slotType;
            value = DrawByAttribute(symbol, value) ?? DrawByType(symbol, value, written, slotType, ref dirty);
            if (EditorGUI.EndChangeCheck())
            {
                dirty = true;
                if (value is int or float && manifest.HasAttribute(symbol, "Min"))
                    value = Convert.ChangeType(
                        Math.Max(Convert.ToDouble(value), manifest.Argument<double>(symbol, "Min", "min")), slotType);
            }
            EditorGUI.EndDisabledGroup();
            EditorGUILayout.EndVertical();
            if (manifest.Argument<string>(symbol, "Tooltip", "tooltip") is string tooltip)
                GUI.Label(area, new GUIContent("", tooltip));
            return value;
        }

        private object DrawByAttribute(string symbol, object value)
        {
            T Argument<T>(string attribute, string parameter, T otherwise = default) =>
                manifest.Argument(symbol, attribute, parameter, otherwise);

            switch (value)
            {
                case float real when manifest.HasAttribute(symbol, "Range"):
                    return EditorGUILayout.Slider(
                        symbol, real, Argument<float>("Range", "min"), Argument<float>("Range", "max"));
                case int whole when manifest.HasAttribute(symbol, "Range"):
                    return EditorGUILayout.IntSlider(
                        symbol, whole, Argument<int>("Range", "min"), Argument<int>("Range", "max"));
                case Color color when manifest.HasAttribute(symbol, "ColorUsage"):
                    return EditorGUILayout.ColorField(new GUIContent(symbol), color, true,
                        Argument("ColorUsage", "showAlpha", true), Argument<bool>("ColorUsage", "hdr"));
                case string text when manifest.HasAttribute(symbol, "TextArea")
                    || manifest.HasAttribute(symbol, "Multiline"):
                    int lines = Argument("TextArea", "minLines", Argument("Multiline", "lines", 3));
                    EditorGUILayout.LabelField(symbol);
                    return EditorGUILayout.TextArea(
                        text, GUILayout.MinHeight(lines * EditorGUIUtility.singleLineHeight));
                default:
                    return null;
            }
        }

        private object DrawByType(string label, object value, Type written, Type slotType, ref bool dirty)
        {
            if (written.IsEnum)
            {
                var member = (Enum)Enum.ToObject(written, value);
                member = written.IsDefined(typeof(FlagsAttribute))
                    ? EditorGUILayout.EnumFlagsField(label, member)
                    : EditorGUILayout.EnumPopup(label, member);
                return slotType.IsEnum ? member : Convert.ChangeType(member, slotType);
            }
            if (IsBehaviour(written)) return DrawBehaviour(label, value as UdonBehaviour, written);
            // The SDK would call an empty field "Self", which here it is not.
            if (typeof(Object).IsAssignableFrom(written))
                return EditorGUILayout.ObjectField(label, value as Object, written, true);
            if (value is Array array && written.GetElementType() is Type element && written.GetArrayRank() == 1
                && (element.IsEnum || element.IsInterface || typeof(Object).IsAssignableFrom(element)))
                return DrawArray(label, array, element, ref dirty);
            return drawAsSdk(label, value, slotType, ref dirty, true);
        }

        private Array DrawArray(string symbol, Array array, Type written, ref bool dirty)
        {
            unfolded.TryGetValue(symbol, out bool isOpen);
            if (!(unfolded[symbol] = EditorGUILayout.Foldout(isOpen, symbol, true))) return array;
            EditorGUI.indentLevel++;
            Type element = array.GetType().GetElementType();
            var edited = Array.CreateInstance(
                element, Math.Max(0, EditorGUILayout.DelayedIntField("Size", array.Length)));
            Array.Copy(array, edited, Math.Min(array.Length, edited.Length));
            for (int i = 0; i < edited.Length; i++)
                edited.SetValue(DrawByType($"Element {i}", edited.GetValue(i), written, element, ref dirty), i);
            EditorGUI.indentLevel--;
            return edited;
        }

        // Unity offers an object's first UdonBehaviour, whichever program it runs.
        private static UdonBehaviour DrawBehaviour(string label, UdonBehaviour current, Type wanted)
        {
            var chosen = (UdonBehaviour)EditorGUILayout.ObjectField(label, current, typeof(UdonBehaviour), true);
            if (chosen == null || chosen == current) return chosen;
            return chosen.GetComponents<UdonBehaviour>().Prepend(chosen)
                .FirstOrDefault(each => wanted.IsInstanceOfType(each) || wanted.IsAssignableFrom(ClassOf(each)))
                    ?? current;
        }

        private static bool IsBehaviour(Type type) =>
            type.IsInterface || typeof(UdonSharpBehaviour).IsAssignableFrom(type);

        private static Type ClassOf(UdonBehaviour behaviour) =>
            behaviour.programSource is TsukimiProgramAsset ours
                ? ours.BehaviourClass
                : UdonSharpProgramAsset.GetBehaviourClass(behaviour);

        // A symbol is a field's name, then `__` and a member's name for each struct on the way to its leaf. An
        // array of structs has an array for each member.
        private Type WrittenType(string symbol) =>
            FieldType(behaviourClass, symbol) ?? Regex.Split(symbol, "(?<!_k)__").Aggregate(behaviourClass, FieldType);

        private static Type FieldType(Type owner, string symbol) =>
            owner == null ? null
            : owner.IsArray ? FieldType(owner.GetElementType(), symbol)?.MakeArrayType()
            : owner.GetField(Regex.Replace(symbol, "^_(.+)_k__BackingField$", "<$1>k__BackingField"),
                AnyInstance)?.FieldType ?? FieldType(owner.BaseType, symbol);
    }
}
