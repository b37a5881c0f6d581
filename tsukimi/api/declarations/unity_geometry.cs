// Matrices, shapes, curves and gradients. As with vectors, a method that writes to `this` has a pure body.
namespace UnityEngine {
struct Matrix4x4 : System.IEquatable<Matrix4x4> {
  float m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33;
  Matrix4x4(Vector4 column0, Vector4 column1, Vector4 column2, Vector4 column3);
  float this[int index] { get; set; } float this[int row, int column] { get; set; }
  static Matrix4x4 identity { get; } static Matrix4x4 zero { get; } Matrix4x4 inverse { get; } Matrix4x4 transpose { get; }
  float determinant { get; } bool isIdentity { get; } Vector3 lossyScale { get; } Quaternion rotation { get; }
  Vector4 GetColumn(int index); Vector4 GetRow(int index); Vector3 GetPosition(); bool ValidTRS();
  void SetColumn(int index, Vector4 column) { this[0, index] = column.x; this[1, index] = column.y; this[2, index] = column.z; this[3, index] = column.w; }
  void SetRow(int index, Vector4 row) { this[index, 0] = row.x; this[index, 1] = row.y; this[index, 2] = row.z; this[index, 3] = row.w; }
  void SetTRS(Vector3 pos, Quaternion q, Vector3 s) { this = TRS(pos, q, s); }
  Vector3 MultiplyPoint(Vector3 point); Vector3 MultiplyPoint3x4(Vector3 point); Vector3 MultiplyVector(Vector3 vector);
  Plane TransformPlane(Plane plane); static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s);
  static Matrix4x4 Translate(Vector3 vector); static Matrix4x4 Scale(Vector3 vector); static Matrix4x4 Rotate(Quaternion q);
  static Matrix4x4 Inverse(Matrix4x4 m); static Matrix4x4 Transpose(Matrix4x4 m); static float Determinant(Matrix4x4 m);
  static bool Inverse3DAffine(Matrix4x4 input, ref Matrix4x4 result);
  static Matrix4x4 LookAt(Vector3 from, Vector3 to, Vector3 up);
  static Matrix4x4 Ortho(float left, float right, float bottom, float top, float zNear, float zFar);
  static Matrix4x4 Frustum(float left, float right, float bottom, float top, float zNear, float zFar);
  static Matrix4x4 Perspective(float fov, float aspect, float zNear, float zFar);
  bool Equals(Matrix4x4 other); string ToString(); string ToString(string format);
  static Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs); static bool operator ==(Matrix4x4 lhs, Matrix4x4 rhs);
  static bool operator !=(Matrix4x4 lhs, Matrix4x4 rhs); static Vector4 operator *(Matrix4x4 lhs, Vector4 vector);
}
struct Rect : System.IEquatable<Rect> {
  Rect(float x, float y, float width, float height); Rect(Vector2 position, Vector2 size); Rect(Rect source);
  static Rect zero { get; } static Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax); float x { get; set; }
  float y { get; set; } float width { get; set; } float height { get; set; } float xMin { get; set; } float xMax { get; set; }
  float yMin { get; set; } float yMax { get; set; } Vector2 position { get; set; } Vector2 size { get; set; }
  Vector2 center { get; set; } Vector2 min { get; set; } Vector2 max { get; set; }
  void Set(float x, float y, float width, float height) { this = new Rect(x, y, width, height); }
  bool Contains(Vector2 point); bool Contains(Vector3 point); bool Contains(Vector3 point, bool allowInverse);
  bool Overlaps(Rect other); bool Overlaps(Rect other, bool allowInverse);
  static Vector2 NormalizedToPoint(Rect rectangle, Vector2 normalizedRectCoordinates);
  static Vector2 PointToNormalized(Rect rectangle, Vector2 point); bool Equals(Rect other); string ToString();
  string ToString(string format); static bool operator ==(Rect lhs, Rect rhs); static bool operator !=(Rect lhs, Rect rhs);
}
struct Bounds : System.IEquatable<Bounds> {
  Bounds(Vector3 center, Vector3 size); Vector3 center { get; set; } Vector3 size { get; set; } Vector3 extents { get; set; }
  Vector3 min { get; set; } Vector3 max { get; set; }
  void SetMinMax(Vector3 min, Vector3 max) { Vector3 half = (max - min) * 0.5f; extents = half; center = min + half; }
  void Encapsulate(Vector3 point) { SetMinMax(Vector3.Min(min, point), Vector3.Max(max, point)); }
  void Encapsulate(Bounds bounds) { Encapsulate(bounds.center - bounds.extents); Encapsulate(bounds.center + bounds.extents); }
  void Expand(float amount) { float half = amount * 0.5f; extents += new Vector3(half, half, half); }
  void Expand(Vector3 amount) { extents += amount * 0.5f; }
  bool Contains(Vector3 point); Vector3 ClosestPoint(Vector3 point); float SqrDistance(Vector3 point);
  bool Intersects(Bounds bounds); bool IntersectRay(Ray ray); bool IntersectRay(Ray ray, out float distance);
  bool Equals(Bounds other); string ToString(); string ToString(string format); static bool operator ==(Bounds lhs, Bounds rhs);
  static bool operator !=(Bounds lhs, Bounds rhs);
}
struct Plane {
  Plane(Vector3 inNormal, Vector3 inPoint); Plane(Vector3 inNormal, float d); Plane(Vector3 a, Vector3 b, Vector3 c);
  Vector3 normal { get; set; } float distance { get; set; } Plane flipped { get; }
  void Flip() { normal = -normal; distance = -distance; }
  void Set3Points(Vector3 a, Vector3 b, Vector3 c) { this = new Plane(a, b, c); }
  void SetNormalAndPosition(Vector3 inNormal, Vector3 inPoint) { this = new Plane(inNormal, inPoint); }
  void Translate(Vector3 translation) { distance += Vector3.Dot(normal, translation); }
  static Plane Translate(Plane plane, Vector3 translation); Vector3 ClosestPointOnPlane(Vector3 point);
  float GetDistanceToPoint(Vector3 point); bool GetSide(Vector3 point); bool SameSide(Vector3 inPt0, Vector3 inPt1);
  bool Raycast(Ray ray, out float enter); string ToString(); string ToString(string format);
}
struct Ray {
  Ray(Vector3 origin, Vector3 direction); Vector3 origin { get; set; } Vector3 direction { get; set; }
  Vector3 GetPoint(float distance); string ToString(); string ToString(string format);
}
[NoArray] sealed class GeometryUtility {
  static Plane[] CalculateFrustumPlanes(Camera camera); static Plane[] CalculateFrustumPlanes(Matrix4x4 worldToProjectionMatrix);
  static void CalculateFrustumPlanes(Camera camera, Plane[] planes);
  static void CalculateFrustumPlanes(Matrix4x4 worldToProjectionMatrix, Plane[] planes);
  static bool TestPlanesAABB(Plane[] planes, Bounds bounds);
  static Bounds CalculateBounds(Vector3[] positions, Matrix4x4 transform);
  static bool TryCreatePlaneFromPolygon(Vector3[] vertices, out Plane plane);
}
enum WrapMode { Default = 0, Once = 1, Clamp = 1, Loop = 2, PingPong = 4, ClampForever = 8 }
[NoArray] struct Keyframe {
  [Hidden] Keyframe(float time, float value); [Hidden] Keyframe(float time, float value, float inTangent, float outTangent);
  [Hidden] Keyframe(float time, float value, float inTangent, float outTangent, float inWeight, float outWeight);
  [Hidden] float time { get; set; } [Hidden] float value { get; set; } [Hidden] float inTangent { get; set; }
  [Hidden] float outTangent { get; set; }
}
class AnimationCurve {
  AnimationCurve(); AnimationCurve(params Keyframe[] keys); Keyframe[] keys { get; set; } int length { get; }
  WrapMode preWrapMode { get; set; } WrapMode postWrapMode { get; set; } float Evaluate(float time);
  Keyframe this[int index] { get; }
  int AddKey(float time, float value); int AddKey(Keyframe key); int MoveKey(int index, Keyframe key); void RemoveKey(int index);
  void ClearKeys(); void SmoothTangents(int index, float weight); void CopyFrom(AnimationCurve other);
  static AnimationCurve Constant(float timeStart, float timeEnd, float value);
  static AnimationCurve Linear(float timeStart, float valueStart, float timeEnd, float valueEnd);
  static AnimationCurve EaseInOut(float timeStart, float valueStart, float timeEnd, float valueEnd);
}
enum GradientMode { Blend, Fixed, PerceptualBlend }
struct GradientColorKey { GradientColorKey(Color col, float time); Color color; float time; }
struct GradientAlphaKey { GradientAlphaKey(float alpha, float time); float alpha, time; }
class Gradient {
  Gradient(); GradientColorKey[] colorKeys { get; set; } GradientAlphaKey[] alphaKeys { get; set; }
  GradientMode mode { get; set; } Color Evaluate(float time);
  void SetKeys(GradientColorKey[] colorKeys, GradientAlphaKey[] alphaKeys);
}
}
