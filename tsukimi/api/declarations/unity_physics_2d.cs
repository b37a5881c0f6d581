// Physics in two dimensions.
namespace UnityEngine {
enum ForceMode2D { Force, Impulse }
enum RigidbodyType2D { Dynamic, Kinematic, Static }
[Flags] enum RigidbodyConstraints2D { None, FreezePositionX, FreezePositionY, FreezePosition, FreezeRotation, FreezeAll = 7 }
sealed class Rigidbody2D : Component {
  Vector2 position { get; set; } Vector2 velocity { get; set; } Vector2 centerOfMass { get; set; } float rotation { get; set; }
  float angularVelocity { get; set; } float mass { get; set; } float drag { get; set; } float angularDrag { get; set; }
  float gravityScale { get; set; } float inertia { get; set; } bool isKinematic { get; set; } bool simulated { get; set; }
  bool freezeRotation { get; set; } RigidbodyType2D bodyType { get; set; } RigidbodyConstraints2D constraints { get; set; }
  void AddForce(Vector2 force); void AddForce(Vector2 force, ForceMode2D mode); void AddRelativeForce(Vector2 relativeForce);
  void AddRelativeForce(Vector2 relativeForce, ForceMode2D mode); void AddForceAtPosition(Vector2 force, Vector2 position);
  void AddForceAtPosition(Vector2 force, Vector2 position, ForceMode2D mode); void AddTorque(float torque);
  void AddTorque(float torque, ForceMode2D mode); void MovePosition(Vector2 position); void MoveRotation(float angle);
  bool IsSleeping(); void Sleep(); void WakeUp();
}
class Collider2D : Behaviour {
  Rigidbody2D attachedRigidbody { get; } Bounds bounds { get; } bool isTrigger { get; set; } Vector2 offset { get; set; }
  Vector2 ClosestPoint(Vector2 position); bool OverlapPoint(Vector2 point); bool IsTouching(Collider2D collider);
  bool IsTouchingLayers(); bool IsTouchingLayers(int layerMask);
}
sealed class BoxCollider2D : Collider2D { Vector2 size { get; set; } float edgeRadius { get; set; } }
sealed class CircleCollider2D : Collider2D { float radius { get; set; } }
sealed class CapsuleCollider2D : Collider2D { Vector2 size { get; set; } }
sealed class EdgeCollider2D : Collider2D { Vector2[] points { get; set; } }
sealed class PolygonCollider2D : Collider2D { Vector2[] points { get; set; } }
class Joint2D : Behaviour { Rigidbody2D connectedBody { get; set; } float breakForce { get; set; } float breakTorque { get; set; } }
struct ContactPoint2D {
  Vector2 point { get; } Vector2 normal { get; } Vector2 relativeVelocity { get; } Collider2D collider { get; }
  Collider2D otherCollider { get; }
}
class Collision2D {
  Collider2D collider { get; } Collider2D otherCollider { get; } Rigidbody2D rigidbody { get; }
  Rigidbody2D otherRigidbody { get; } GameObject gameObject { get; } Transform transform { get; }
  Vector2 relativeVelocity { get; } int contactCount { get; } ContactPoint2D[] contacts { get; }
  ContactPoint2D GetContact(int index);
}
struct RaycastHit2D {
  Collider2D collider { get; } Rigidbody2D rigidbody { get; } Transform transform { get; } Vector2 point { get; set; }
  Vector2 normal { get; set; } Vector2 centroid { get; set; } float distance { get; set; } float fraction { get; set; }
  static implicit operator bool(RaycastHit2D hit);
}
struct ContactFilter2D {
  const float NormalAngleUpperLimit = 359.9999f;
  bool useTriggers, useLayerMask, useDepth, useOutsideDepth, useNormalAngle, useOutsideNormalAngle;
  LayerMask layerMask; float minDepth, maxDepth, minNormalAngle, maxNormalAngle; bool isFiltering { get; }
  void ClearLayerMask() { useLayerMask = false; } void ClearDepth() { useDepth = false; }
  void ClearNormalAngle() { useNormalAngle = false; }
  void SetLayerMask(LayerMask layerMask) { useLayerMask = true; this.layerMask = layerMask; }
  ContactFilter2D NoFilter() => this = new ContactFilter2D {
    useTriggers = true, layerMask = Physics2D.AllLayers, minDepth = float.NegativeInfinity, maxDepth = float.PositiveInfinity,
    maxNormalAngle = NormalAngleUpperLimit
  };
  [LosesThis] void SetDepth(float minDepth, float maxDepth); [LosesThis] void SetNormalAngle(float minNormalAngle, float maxNormalAngle);
}
[NoArray] class Physics2D {
  const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = -5, AllLayers = -1;
  static Vector2 gravity { get; set; } static RaycastHit2D Raycast(Vector2 origin, Vector2 direction);
  static RaycastHit2D Raycast(Vector2 origin, Vector2 direction, float distance);
  static RaycastHit2D Raycast(Vector2 origin, Vector2 direction, float distance, int layerMask);
  static RaycastHit2D[] RaycastAll(Vector2 origin, Vector2 direction);
  static RaycastHit2D[] RaycastAll(Vector2 origin, Vector2 direction, float distance);
  static RaycastHit2D[] RaycastAll(Vector2 origin, Vector2 direction, float distance, int layerMask);
  static RaycastHit2D Linecast(Vector2 start, Vector2 end);
  static RaycastHit2D Linecast(Vector2 start, Vector2 end, int layerMask);
  static RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction);
  static RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction, float distance);
  static RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction, float distance, int layerMask);
  static Collider2D OverlapPoint(Vector2 point); static Collider2D OverlapPoint(Vector2 point, int layerMask);
  static Collider2D OverlapCircle(Vector2 point, float radius);
  static Collider2D OverlapCircle(Vector2 point, float radius, int layerMask);
  static Collider2D OverlapBox(Vector2 point, Vector2 size, float angle);
  static Collider2D OverlapBox(Vector2 point, Vector2 size, float angle, int layerMask);
  static Collider2D[] OverlapPointAll(Vector2 point); static Collider2D[] OverlapPointAll(Vector2 point, int layerMask);
  static Collider2D[] OverlapCircleAll(Vector2 point, float radius);
  static Collider2D[] OverlapCircleAll(Vector2 point, float radius, int layerMask);
  static Collider2D[] OverlapBoxAll(Vector2 point, Vector2 size, float angle);
  static Collider2D[] OverlapBoxAll(Vector2 point, Vector2 size, float angle, int layerMask);
}
}
