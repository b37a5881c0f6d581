// Objects, components, transforms, time and logging.
using System;
using System.Collections;

namespace UnityEngine {
class Object {
  string name { get; set; } int GetInstanceID(); string ToString();
  static void Destroy(Object obj); static void Destroy(Object obj, float t);
  static void DestroyImmediate(Object obj); static void DestroyImmediate(Object obj, bool allowDestroyingAssets);
  static bool operator ==(Object x, Object y); static bool operator !=(Object x, Object y); static implicit operator bool(Object exists);

  // Udon can only clone a whole GameObject where it stands. The other overloads place the clone afterwards.
  [Extern("VRCInstantiate.__Instantiate__UnityEngineGameObject__UnityEngineGameObject")] static GameObject Instantiate(GameObject original);
  static GameObject Instantiate(GameObject original, Transform parent) => Instantiate(original, parent, false);
  static GameObject Instantiate(GameObject original, Transform parent, bool worldPositionStays) {
    GameObject clone = Instantiate(original);
    Transform from = original.transform, to = clone.transform;
    to.SetParent(parent, worldPositionStays);
    if (worldPositionStays) {
      to.SetPositionAndRotation(from.position, from.rotation);
    } else {
      to.localPosition = from.localPosition;
      to.localRotation = from.localRotation;
      to.localScale = from.localScale;
    }
    return clone;
  }
  static GameObject Instantiate(GameObject original, Vector3 position, Quaternion rotation) {
    GameObject clone = Instantiate(original);
    clone.transform.SetPositionAndRotation(position, rotation);
    return clone;
  }
  static GameObject Instantiate(GameObject original, Vector3 position, Quaternion rotation, Transform parent) {
    GameObject clone = Instantiate(original);
    Transform placed = clone.transform;
    placed.SetParent(parent, false);
    placed.SetPositionAndRotation(position, rotation);
    return clone;
  }
  [Hidden] static T Instantiate<T>(T original) where T : Object;
  [Hidden] static T Instantiate<T>(T original, Transform parent) where T : Object;
  [Hidden] static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object;
  [Hidden] HideFlags hideFlags { get; set; } [Hidden] static void DontDestroyOnLoad(Object target);
  [Hidden] static T FindObjectOfType<T>(); [Hidden] static T FindObjectOfType<T>(bool includeInactive);
  [Hidden] static T[] FindObjectsOfType<T>(); [Hidden] static T[] FindObjectsOfType<T>(bool includeInactive);
  [Hidden] static Object FindObjectOfType(Type type); [Hidden] static Object[] FindObjectsOfType(Type type);
  [Hidden] static T FindFirstObjectByType<T>(); [Hidden] static T FindAnyObjectByType<T>();
}
class Component : Object {
  GameObject gameObject { get; } Transform transform { get; }
  T GetComponent<T>(); Component GetComponent(Type type); Component GetComponent(string type);
  T GetComponentInChildren<T>(); T GetComponentInChildren<T>(bool includeInactive);
  Component GetComponentInChildren(Type t); Component GetComponentInChildren(Type t, bool includeInactive);
  T GetComponentInParent<T>(); T GetComponentInParent<T>(bool includeInactive);
  Component GetComponentInParent(Type t); Component GetComponentInParent(Type t, bool includeInactive);
  T[] GetComponents<T>(); Component[] GetComponents(Type type);
  T[] GetComponentsInChildren<T>(); T[] GetComponentsInChildren<T>(bool includeInactive);
  Component[] GetComponentsInChildren(Type t); Component[] GetComponentsInChildren(Type t, bool includeInactive);
  T[] GetComponentsInParent<T>(); T[] GetComponentsInParent<T>(bool includeInactive);
  Component[] GetComponentsInParent(Type t); Component[] GetComponentsInParent(Type t, bool includeInactive);
  [Hidden] bool TryGetComponent<T>(out T component); [Hidden] bool TryGetComponent(Type type, out Component component);
  [Hidden] string tag { get; set; } [Hidden] bool CompareTag(string tag);
  [Hidden] void SendMessage(string methodName, object value = null); [Hidden] void SendMessageUpwards(string methodName, object value = null);
  [Hidden] void BroadcastMessage(string methodName, object parameter = null);
}
class Behaviour : Component { bool enabled { get; set; } bool isActiveAndEnabled { get; } }
[NoArray] [Unnamed] class MonoBehaviour : Behaviour {
  [Hidden] bool useGUILayout { get; set; } [Hidden] static void print(object message);
  [Hidden] void Invoke(string methodName, float time); [Hidden] void InvokeRepeating(string methodName, float time, float repeatRate);
  [Hidden] void CancelInvoke(); [Hidden] void CancelInvoke(string methodName);
  [Hidden] bool IsInvoking(); [Hidden] bool IsInvoking(string methodName);
  [Hidden] Coroutine StartCoroutine(IEnumerator routine); [Hidden] Coroutine StartCoroutine(string methodName);
  [Hidden] void StopCoroutine(Coroutine routine); [Hidden] void StopCoroutine(string methodName); [Hidden] void StopAllCoroutines();
}
[NoArray] [Unnamed] class ScriptableObject : Object { [Hidden] static T CreateInstance<T>(); }
sealed class GameObject : Object {
  bool activeSelf { get; } bool activeInHierarchy { get; } void SetActive(bool value);
  bool isStatic { get; set; } int layer { get; set; } GameObject gameObject { get; } Transform transform { get; }
  static GameObject Find(string name);
  T GetComponent<T>(); Component GetComponent(Type type); Component GetComponent(string type);
  T GetComponentInChildren<T>(); T GetComponentInChildren<T>(bool includeInactive);
  Component GetComponentInChildren(Type type); Component GetComponentInChildren(Type type, bool includeInactive);
  T GetComponentInParent<T>(); T GetComponentInParent<T>(bool includeInactive);
  Component GetComponentInParent(Type type); Component GetComponentInParent(Type type, bool includeInactive);
  T[] GetComponents<T>(); Component[] GetComponents(Type type);
  T[] GetComponentsInChildren<T>(); T[] GetComponentsInChildren<T>(bool includeInactive);
  Component[] GetComponentsInChildren(Type type); Component[] GetComponentsInChildren(Type type, bool includeInactive);
  T[] GetComponentsInParent<T>(); T[] GetComponentsInParent<T>(bool includeInactive);
  Component[] GetComponentsInParent(Type type); Component[] GetComponentsInParent(Type type, bool includeInactive);
  [Hidden] bool TryGetComponent<T>(out T component); [Hidden] bool TryGetComponent(Type type, out Component component);
  [Hidden] string tag { get; set; } [Hidden] bool CompareTag(string tag);
  [Hidden] void SendMessage(string methodName, object value = null); [Hidden] void SendMessageUpwards(string methodName, object value = null);
  [Hidden] void BroadcastMessage(string methodName, object parameter = null);
  [Hidden] GameObject(); [Hidden] GameObject(string name); [Hidden] GameObject(string name, params Type[] components);
  [Hidden] T AddComponent<T>(); [Hidden] Component AddComponent(Type componentType); [Hidden] SceneManagement.Scene scene { get; }
  [Hidden] static GameObject CreatePrimitive(PrimitiveType type); [Hidden] static GameObject FindWithTag(string tag);
  [Hidden] static GameObject FindGameObjectWithTag(string tag); [Hidden] static GameObject[] FindGameObjectsWithTag(string tag);
}
enum Space { World, Self }
class Transform : Component {
  Vector3 position { get; set; } Quaternion rotation { get; set; } Vector3 eulerAngles { get; set; } Vector3 lossyScale { get; }
  Vector3 localPosition { get; set; } Quaternion localRotation { get; set; } Vector3 localEulerAngles { get; set; }
  Vector3 localScale { get; set; } Vector3 forward { get; set; } Vector3 right { get; set; } Vector3 up { get; set; }
  Matrix4x4 localToWorldMatrix { get; } Matrix4x4 worldToLocalMatrix { get; } bool hasChanged { get; set; }
  void SetPositionAndRotation(Vector3 position, Quaternion rotation);
  void GetPositionAndRotation(out Vector3 position, out Quaternion rotation);
  void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation);
  void GetLocalPositionAndRotation(out Vector3 localPosition, out Quaternion localRotation);

  Transform parent { get; set; } Transform root { get; } int childCount { get; }
  int hierarchyCapacity { get; set; } int hierarchyCount { get; }
  void SetParent(Transform p); void SetParent(Transform parent, bool worldPositionStays); void DetachChildren();
  Transform GetChild(int index); Transform Find(string n); bool IsChildOf(Transform parent); IEnumerator GetEnumerator();
  int GetSiblingIndex(); void SetSiblingIndex(int index); void SetAsFirstSibling(); void SetAsLastSibling();

  void Translate(Vector3 translation); void Translate(Vector3 translation, Space relativeTo);
  void Translate(Vector3 translation, Transform relativeTo); void Translate(float x, float y, float z);
  void Translate(float x, float y, float z, Space relativeTo); void Translate(float x, float y, float z, Transform relativeTo);
  void Rotate(Vector3 eulers); void Rotate(Vector3 eulers, Space relativeTo);
  void Rotate(Vector3 axis, float angle); void Rotate(Vector3 axis, float angle, Space relativeTo);
  void Rotate(float xAngle, float yAngle, float zAngle); void Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo);
  void RotateAround(Vector3 point, Vector3 axis, float angle);
  void LookAt(Transform target); void LookAt(Transform target, Vector3 worldUp);
  void LookAt(Vector3 worldPosition); void LookAt(Vector3 worldPosition, Vector3 worldUp);
  Vector3 TransformPoint(Vector3 position); Vector3 TransformPoint(float x, float y, float z);
  Vector3 TransformDirection(Vector3 direction); Vector3 TransformDirection(float x, float y, float z);
  Vector3 TransformVector(Vector3 vector); Vector3 TransformVector(float x, float y, float z);
  Vector3 InverseTransformPoint(Vector3 position); Vector3 InverseTransformPoint(float x, float y, float z);
  Vector3 InverseTransformDirection(Vector3 direction); Vector3 InverseTransformDirection(float x, float y, float z);
  Vector3 InverseTransformVector(Vector3 vector); Vector3 InverseTransformVector(float x, float y, float z);
}
enum LogType { Error, Assert, Warning, Log, Exception }
enum LogOption { None, NoStacktrace }
class Debug {
  static void Log(object message); static void Log(object message, Object context);
  static void LogWarning(object message); static void LogWarning(object message, Object context);
  static void LogError(object message); static void LogError(object message, Object context);
  static void LogAssertion(object message); static void LogAssertion(object message, Object context);
  static void LogException(Exception exception); static void LogException(Exception exception, Object context);
  static void LogFormat(string format, params object[] args); static void LogFormat(Object context, string format, params object[] args);
  static void LogFormat(LogType logType, LogOption logOptions, Object context, string format, params object[] args);
  static void LogWarningFormat(string format, params object[] args);
  static void LogWarningFormat(Object context, string format, params object[] args);
  static void LogErrorFormat(string format, params object[] args);
  static void LogErrorFormat(Object context, string format, params object[] args);
  static void LogAssertionFormat(string format, params object[] args);
  static void LogAssertionFormat(Object context, string format, params object[] args);
  static void Assert(bool condition); static void Assert(bool condition, string message); static void Assert(bool condition, object message);
  static void Assert(bool condition, Object context); static void Assert(bool condition, string message, Object context);
  static void Assert(bool condition, object message, Object context);
  static void AssertFormat(bool condition, string format, params object[] args);
  static void AssertFormat(bool condition, Object context, string format, params object[] args);
  static void DrawLine(Vector3 start, Vector3 end); static void DrawLine(Vector3 start, Vector3 end, Color color);
  static void DrawLine(Vector3 start, Vector3 end, Color color, float duration);
  static void DrawLine(Vector3 start, Vector3 end, Color color, float duration, bool depthTest);
  static void DrawRay(Vector3 start, Vector3 dir); static void DrawRay(Vector3 start, Vector3 dir, Color color);
  static void DrawRay(Vector3 start, Vector3 dir, Color color, float duration);
  static void DrawRay(Vector3 start, Vector3 dir, Color color, float duration, bool depthTest);
  static void DebugBreak(); [Hidden] static void Break(); [Hidden] static bool isDebugBuild { get; }
}
[NoArray] class Time {
  static float time { get; } static double timeAsDouble { get; } static float deltaTime { get; } static float smoothDeltaTime { get; }
  static float unscaledTime { get; } static double unscaledTimeAsDouble { get; } static float unscaledDeltaTime { get; }
  static float fixedTime { get; } static double fixedTimeAsDouble { get; } static float fixedDeltaTime { get; set; }
  static float fixedUnscaledTime { get; } static double fixedUnscaledTimeAsDouble { get; } static float fixedUnscaledDeltaTime { get; }
  static float realtimeSinceStartup { get; } static double realtimeSinceStartupAsDouble { get; }
  static float timeSinceLevelLoad { get; } static double timeSinceLevelLoadAsDouble { get; }
  static int frameCount { get; } static int renderedFrameCount { get; } static bool inFixedTimeStep { get; }
  [Hidden] static float timeScale { get; set; } [Hidden] static float maximumDeltaTime { get; set; }
  [Hidden] static int captureFramerate { get; set; }
}
static class Random {
  static float value { get; } static Vector2 insideUnitCircle { get; } static Vector3 insideUnitSphere { get; }
  static Vector3 onUnitSphere { get; } static Quaternion rotation { get; } static Quaternion rotationUniform { get; }
  static void InitState(int seed); static int Range(int minInclusive, int maxExclusive);
  static float Range(float minInclusive, float maxInclusive);
  static Color ColorHSV(); static Color ColorHSV(float hueMin, float hueMax);
  static Color ColorHSV(float hueMin, float hueMax, float saturationMin, float saturationMax);
  static Color ColorHSV(float hueMin, float hueMax, float saturationMin, float saturationMax, float valueMin, float valueMax);
  static Color ColorHSV(float hueMin, float hueMax, float saturationMin, float saturationMax, float valueMin, float valueMax,
    float alphaMin, float alphaMax);
  [Hidden] struct State { }
  [Hidden] static State state { get; set; } [Hidden] static int seed { get; set; }
}
struct LayerMask {
  int value { get; set; }
  static int GetMask(params string[] layerNames); static int NameToLayer(string layerName); static string LayerToName(int layer);
  static implicit operator int(LayerMask mask); static implicit operator LayerMask(int intVal);
}
class TextAsset : Object { string text { get; } byte[] bytes { get; } long dataSize { get; } }
}
