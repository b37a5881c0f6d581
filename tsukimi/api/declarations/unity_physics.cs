// Rigid bodies, colliders, joints and queries.
namespace UnityEngine {
enum ForceMode { Force, Impulse, VelocityChange, Acceleration = 5 }
enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic, ContinuousSpeculative }
enum RigidbodyInterpolation { None, Interpolate, Extrapolate }
enum RigidbodyConstraints {
  None, FreezePositionX = 2, FreezePositionY = 4, FreezePositionZ = 8, FreezePosition = 14, FreezeRotationX = 16,
  FreezeRotationY = 32, FreezeRotationZ = 64, FreezeRotation = 112, FreezeAll = 126
}
class Rigidbody : Component {
  Vector3 position { get; set; } Vector3 velocity { get; set; } Vector3 angularVelocity { get; set; }
  Vector3 centerOfMass { get; set; } Vector3 inertiaTensor { get; set; } Quaternion rotation { get; set; }
  Quaternion inertiaTensorRotation { get; set; } Vector3 worldCenterOfMass { get; } float mass { get; set; }
  float drag { get; set; } float angularDrag { get; set; } float maxAngularVelocity { get; set; }
  float maxLinearVelocity { get; set; } float maxDepenetrationVelocity { get; set; } [Hidden] float sleepThreshold { get; set; }
  bool isKinematic { get; set; } bool useGravity { get; set; } bool freezeRotation { get; set; }
  bool detectCollisions { get; set; } bool automaticCenterOfMass { get; set; } bool automaticInertiaTensor { get; set; }
  int solverIterations { get; set; } int solverVelocityIterations { get; set; } LayerMask includeLayers { get; set; }
  LayerMask excludeLayers { get; set; } RigidbodyConstraints constraints { get; set; }
  RigidbodyInterpolation interpolation { get; set; } CollisionDetectionMode collisionDetectionMode { get; set; }
  void AddForce(Vector3 force); void AddForce(Vector3 force, ForceMode mode); void AddTorque(Vector3 torque);
  void AddTorque(Vector3 torque, ForceMode mode); void AddForce(float x, float y, float z);
  void AddForce(float x, float y, float z, ForceMode mode); void AddTorque(float x, float y, float z);
  void AddTorque(float x, float y, float z, ForceMode mode); void AddRelativeForce(Vector3 force);
  void AddRelativeForce(Vector3 force, ForceMode mode); void AddRelativeTorque(Vector3 torque);
  void AddRelativeTorque(Vector3 torque, ForceMode mode); void AddRelativeForce(float x, float y, float z);
  void AddRelativeForce(float x, float y, float z, ForceMode mode); void AddRelativeTorque(float x, float y, float z);
  void AddRelativeTorque(float x, float y, float z, ForceMode mode); void AddForceAtPosition(Vector3 force, Vector3 position);
  void AddForceAtPosition(Vector3 force, Vector3 position, ForceMode mode);
  void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius);
  void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier);
  void AddExplosionForce(float explosionForce, Vector3 explosionPosition, float explosionRadius, float upwardsModifier, ForceMode mode);
  void MovePosition(Vector3 position); void MoveRotation(Quaternion rot); void Move(Vector3 position, Quaternion rotation);
  Vector3 GetPointVelocity(Vector3 worldPoint); Vector3 GetRelativePointVelocity(Vector3 relativePoint);
  Vector3 GetAccumulatedForce(); Vector3 GetAccumulatedForce(float step); Vector3 GetAccumulatedTorque();
  Vector3 GetAccumulatedTorque(float step); Vector3 ClosestPointOnBounds(Vector3 position); bool IsSleeping(); void Sleep();
  void WakeUp(); void ResetCenterOfMass(); void ResetInertiaTensor(); void SetDensity(float density);
  bool SweepTest(Vector3 direction, out RaycastHit hitInfo);
  bool SweepTest(Vector3 direction, out RaycastHit hitInfo, float maxDistance);
  bool SweepTest(Vector3 direction, out RaycastHit hitInfo, float maxDistance, QueryTriggerInteraction queryTriggerInteraction);
  RaycastHit[] SweepTestAll(Vector3 direction); RaycastHit[] SweepTestAll(Vector3 direction, float maxDistance);
  RaycastHit[] SweepTestAll(Vector3 direction, float maxDistance, QueryTriggerInteraction queryTriggerInteraction);
}
class ConstantForce : Behaviour {
  Vector3 force { get; set; } Vector3 relativeForce { get; set; } Vector3 torque { get; set; }
  Vector3 relativeTorque { get; set; }
}
enum PhysicMaterialCombine { Average, Multiply, Minimum, Maximum }
class PhysicMaterial : Object {
  float bounciness { get; set; } float dynamicFriction { get; set; } float staticFriction { get; set; }
  PhysicMaterialCombine bounceCombine { get; set; } PhysicMaterialCombine frictionCombine { get; set; }
}
class Collider : Component {
  bool enabled { get; set; } bool isTrigger { get; set; } bool providesContacts { get; set; }
  Rigidbody attachedRigidbody { get; } Bounds bounds { get; } float contactOffset { get; set; }
  LayerMask includeLayers { get; set; } LayerMask excludeLayers { get; set; } int layerOverridePriority { get; set; }
  PhysicMaterial material { get; set; } PhysicMaterial sharedMaterial { get; set; } Vector3 ClosestPoint(Vector3 position);
  Vector3 ClosestPointOnBounds(Vector3 position); bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance);
}
class BoxCollider : Collider { Vector3 center { get; set; } Vector3 size { get; set; } }
class SphereCollider : Collider { Vector3 center { get; set; } float radius { get; set; } }
class CapsuleCollider : Collider {
  Vector3 center { get; set; } float radius { get; set; } float height { get; set; } int direction { get; set; }
}
class MeshCollider : Collider { Mesh sharedMesh { get; set; } bool convex { get; set; } }
struct WheelFrictionCurve {
  float asymptoteSlip { get; set; } float asymptoteValue { get; set; } float extremumSlip { get; set; }
  float extremumValue { get; set; } float stiffness { get; set; }
}
struct WheelHit {
  Collider collider { get; set; } float force { get; set; } float forwardSlip { get; set; } float sidewaysSlip { get; set; }
  Vector3 point { get; set; } Vector3 normal { get; set; } Vector3 forwardDir { get; set; } Vector3 sidewaysDir { get; set; }
}
class WheelCollider : Collider {
  Vector3 center { get; set; } float radius { get; set; } float mass { get; set; } float sprungMass { get; set; }
  float motorTorque { get; set; } float brakeTorque { get; set; } float steerAngle { get; set; }
  float rotationSpeed { get; set; } float suspensionDistance { get; set; } float wheelDampingRate { get; set; }
  float forceAppPointDistance { get; set; } float rpm { get; } bool isGrounded { get; }
  bool suspensionExpansionLimited { get; set; } JointSpring suspensionSpring { get; set; }
  WheelFrictionCurve forwardFriction { get; set; } WheelFrictionCurve sidewaysFriction { get; set; }
  bool GetGroundHit(out WheelHit hit); void GetWorldPose(out Vector3 pos, out Quaternion quat); void ResetSprungMasses();
  void ConfigureVehicleSubsteps(float speedThreshold, int stepsBelowThreshold, int stepsAboveThreshold);
}
enum CollisionFlags { None, Sides, Above, Below = 4, CollidedSides = 1, CollidedAbove = 2, CollidedBelow = 4 }
class CharacterController : Collider {
  Vector3 center { get; set; } float height { get; set; } float radius { get; set; } float skinWidth { get; set; }
  float slopeLimit { get; set; } float stepOffset { get; set; } float minMoveDistance { get; set; }
  bool detectCollisions { get; set; } bool enableOverlapRecovery { get; set; } bool isGrounded { get; } Vector3 velocity { get; }
  CollisionFlags collisionFlags { get; } CollisionFlags Move(Vector3 motion); bool SimpleMove(Vector3 speed);
}
[NoArray] class ControllerColliderHit {
  Collider collider { get; } CharacterController controller { get; } Rigidbody rigidbody { get; } GameObject gameObject { get; }
  Transform transform { get; } Vector3 point { get; } Vector3 normal { get; } Vector3 moveDirection { get; }
  float moveLength { get; }
}
struct ContactPoint {
  Vector3 point { get; } Vector3 normal { get; } Vector3 impulse { get; } Collider thisCollider { get; }
  Collider otherCollider { get; } float separation { get; }
}
class Collision {
  Collider collider { get; } Rigidbody rigidbody { get; } Component body { get; } GameObject gameObject { get; }
  Transform transform { get; } Vector3 impulse { get; } Vector3 relativeVelocity { get; } int contactCount { get; }
  ContactPoint[] contacts { get; } ContactPoint GetContact(int index); int GetContacts(ContactPoint[] contacts);
}
struct RaycastHit {
  Collider collider { get; } Rigidbody rigidbody { get; } Transform transform { get; } Vector3 point { get; set; }
  Vector3 normal { get; set; } Vector3 barycentricCoordinate { get; set; } float distance { get; set; }
  int triangleIndex { get; } int colliderInstanceID { get; } Vector2 textureCoord { get; } Vector2 textureCoord2 { get; }
  Vector2 lightmapCoord { get; }
}
[NoArray] class Physics {
  const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = -5, AllLayers = -1; static Vector3 gravity { get; set; }
  static float bounceThreshold { get; set; } static float defaultMaxAngularSpeed { get; set; }
  [Hidden] static bool queriesHitTriggers { get; set; } [Hidden] static bool queriesHitBackfaces { get; set; }
  [Hidden] static bool autoSyncTransforms { get; set; }
  static bool Raycast(Ray ray); static bool Raycast(Ray ray, float maxDistance);
  static bool Raycast(Ray ray, float maxDistance, int layerMask);
  static bool Raycast(Ray ray, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool Raycast(Vector3 origin, Vector3 direction);
  static bool Raycast(Vector3 origin, Vector3 direction, float maxDistance);
  static bool Raycast(Vector3 origin, Vector3 direction, float maxDistance, int layerMask);
  static bool Raycast(Vector3 origin, Vector3 direction, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static RaycastHit[] RaycastAll(Ray ray); static RaycastHit[] RaycastAll(Ray ray, float maxDistance);
  static RaycastHit[] RaycastAll(Ray ray, float maxDistance, int layerMask);
  static RaycastHit[] RaycastAll(Ray ray, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction);
  static RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance);
  static RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance, int layerMask);
  static RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static bool Raycast(Ray ray, out RaycastHit hitInfo); static bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance);
  static bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance, int layerMask);
  static bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo);
  static bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance);
  static bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance, int layerMask);
  static bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static int RaycastNonAlloc(Ray ray, RaycastHit[] results);
  static int RaycastNonAlloc(Ray ray, RaycastHit[] results, float maxDistance);
  static int RaycastNonAlloc(Ray ray, RaycastHit[] results, float maxDistance, int layerMask);
  static int RaycastNonAlloc(Ray ray, RaycastHit[] results, float maxDistance, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results);
  static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance);
  static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask);
  static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static bool Linecast(Vector3 start, Vector3 end); static bool Linecast(Vector3 start, Vector3 end, int layerMask);
  static bool Linecast(Vector3 start, Vector3 end, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo);
  static bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo, int layerMask);
  static bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool SphereCast(Ray ray, float radius); static bool SphereCast(Ray ray, float radius, float maxDistance);
  static bool SphereCast(Ray ray, float radius, float maxDistance, int layerMask);
  static bool SphereCast(Ray ray, float radius, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool SphereCast(Ray ray, float radius, out RaycastHit hitInfo);
  static bool SphereCast(Ray ray, float radius, out RaycastHit hitInfo, float maxDistance);
  static bool SphereCast(Ray ray, float radius, out RaycastHit hitInfo, float maxDistance, int layerMask);
  static bool SphereCast(Ray ray, float radius, out RaycastHit hitInfo, float maxDistance, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo);
  static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance);
  static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance, int layerMask);
  static bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance,
    int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static RaycastHit[] SphereCastAll(Ray ray, float radius);
  static RaycastHit[] SphereCastAll(Ray ray, float radius, float maxDistance);
  static RaycastHit[] SphereCastAll(Ray ray, float radius, float maxDistance, int layerMask);
  static RaycastHit[] SphereCastAll(Ray ray, float radius, float maxDistance, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static RaycastHit[] SphereCastAll(Vector3 origin, float radius, Vector3 direction);
  static RaycastHit[] SphereCastAll(Vector3 origin, float radius, Vector3 direction, float maxDistance);
  static RaycastHit[] SphereCastAll(Vector3 origin, float radius, Vector3 direction, float maxDistance, int layerMask);
  static RaycastHit[] SphereCastAll(Vector3 origin, float radius, Vector3 direction, float maxDistance, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static int SphereCastNonAlloc(Ray ray, float radius, RaycastHit[] results);
  static int SphereCastNonAlloc(Ray ray, float radius, RaycastHit[] results, float maxDistance);
  static int SphereCastNonAlloc(Ray ray, float radius, RaycastHit[] results, float maxDistance, int layerMask);
  static int SphereCastNonAlloc(Ray ray, float radius, RaycastHit[] results, float maxDistance, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction, RaycastHit[] results);
  static int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction, RaycastHit[] results, float maxDistance);
  static int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask);
  static int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction, RaycastHit[] results, float maxDistance,
    int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance, int layerMask);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static RaycastHit[] CapsuleCastAll(Vector3 point1, Vector3 point2, float radius, Vector3 direction);
  static RaycastHit[] CapsuleCastAll(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance);
  static RaycastHit[] CapsuleCastAll(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance, int layerMask);
  static RaycastHit[] CapsuleCastAll(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance,
    int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out RaycastHit hitInfo);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out RaycastHit hitInfo,
    float maxDistance, int layerMask);
  static bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out RaycastHit hitInfo,
    float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius, Vector3 direction, RaycastHit[] results);
  static int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius, Vector3 direction, RaycastHit[] results, float maxDistance);
  static int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius, Vector3 direction, RaycastHit[] results,
    float maxDistance, int layerMask);
  static int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius, Vector3 direction, RaycastHit[] results,
    float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation, float maxDistance);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation, float maxDistance, int layerMask);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation, float maxDistance,
    int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static RaycastHit[] BoxCastAll(Vector3 center, Vector3 halfExtents, Vector3 direction);
  static RaycastHit[] BoxCastAll(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation);
  static RaycastHit[] BoxCastAll(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation, float maxDistance);
  static RaycastHit[] BoxCastAll(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation,
    float maxDistance, int layerMask);
  static RaycastHit[] BoxCastAll(Vector3 center, Vector3 halfExtents, Vector3 direction, Quaternion orientation,
    float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out RaycastHit hitInfo);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out RaycastHit hitInfo, Quaternion orientation);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out RaycastHit hitInfo, Quaternion orientation,
    float maxDistance);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out RaycastHit hitInfo, Quaternion orientation,
    float maxDistance, int layerMask);
  static bool BoxCast(Vector3 center, Vector3 halfExtents, Vector3 direction, out RaycastHit hitInfo, Quaternion orientation,
    float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static int BoxCastNonAlloc(Vector3 center, Vector3 halfExtents, Vector3 direction, RaycastHit[] results);
  static int BoxCastNonAlloc(Vector3 center, Vector3 halfExtents, Vector3 direction, RaycastHit[] results, Quaternion orientation);
  static int BoxCastNonAlloc(Vector3 center, Vector3 halfExtents, Vector3 direction, RaycastHit[] results,
    Quaternion orientation, float maxDistance);
  static int BoxCastNonAlloc(Vector3 center, Vector3 halfExtents, Vector3 direction, RaycastHit[] results,
    Quaternion orientation, float maxDistance, int layerMask);
  static int BoxCastNonAlloc(Vector3 center, Vector3 halfExtents, Vector3 direction, RaycastHit[] results,
    Quaternion orientation, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool CheckSphere(Vector3 position, float radius);
  static bool CheckSphere(Vector3 position, float radius, int layerMask);
  static bool CheckSphere(Vector3 position, float radius, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool CheckCapsule(Vector3 start, Vector3 end, float radius);
  static bool CheckCapsule(Vector3 start, Vector3 end, float radius, int layerMask);
  static bool CheckCapsule(Vector3 start, Vector3 end, float radius, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static bool CheckBox(Vector3 center, Vector3 halfExtents);
  static bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation);
  static bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation, int layerMask);
  static bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation, int layermask,
    QueryTriggerInteraction queryTriggerInteraction);
  static Collider[] OverlapSphere(Vector3 position, float radius);
  static Collider[] OverlapSphere(Vector3 position, float radius, int layerMask);
  static Collider[] OverlapSphere(Vector3 position, float radius, int layerMask, QueryTriggerInteraction queryTriggerInteraction);
  static Collider[] OverlapCapsule(Vector3 point0, Vector3 point1, float radius);
  static Collider[] OverlapCapsule(Vector3 point0, Vector3 point1, float radius, int layerMask);
  static Collider[] OverlapCapsule(Vector3 point0, Vector3 point1, float radius, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static Collider[] OverlapBox(Vector3 center, Vector3 halfExtents);
  static Collider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation);
  static Collider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation, int layerMask);
  static Collider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results);
  static int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results, int layerMask);
  static int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static int OverlapCapsuleNonAlloc(Vector3 point0, Vector3 point1, float radius, Collider[] results);
  static int OverlapCapsuleNonAlloc(Vector3 point0, Vector3 point1, float radius, Collider[] results, int layerMask);
  static int OverlapCapsuleNonAlloc(Vector3 point0, Vector3 point1, float radius, Collider[] results, int layerMask,
    QueryTriggerInteraction queryTriggerInteraction);
  static int OverlapBoxNonAlloc(Vector3 center, Vector3 halfExtents, Collider[] results);
  static int OverlapBoxNonAlloc(Vector3 center, Vector3 halfExtents, Collider[] results, Quaternion orientation);
  static int OverlapBoxNonAlloc(Vector3 center, Vector3 halfExtents, Collider[] results, Quaternion orientation, int mask);
  static int OverlapBoxNonAlloc(Vector3 center, Vector3 halfExtents, Collider[] results, Quaternion orientation, int mask,
    QueryTriggerInteraction queryTriggerInteraction);
  static Vector3 ClosestPoint(Vector3 point, Collider collider, Vector3 position, Quaternion rotation);
  static bool ComputePenetration(Collider colliderA, Vector3 positionA, Quaternion rotationA, Collider colliderB,
    Vector3 positionB, Quaternion rotationB, out Vector3 direction, out float distance);
  static void IgnoreCollision(Collider collider1, Collider collider2);
  static void IgnoreCollision(Collider collider1, Collider collider2, bool ignore);
  static bool GetIgnoreCollision(Collider collider1, Collider collider2);
  static bool GetIgnoreLayerCollision(int layer1, int layer2); [Hidden] static void IgnoreLayerCollision(int layer1, int layer2);
  [Hidden] static void IgnoreLayerCollision(int layer1, int layer2, bool ignore); static void SyncTransforms();
  static void Simulate(float step); static void BakeMesh(int meshID, bool convex);
}
struct JointSpring { float spring, damper, targetPosition; }
struct JointMotor { float force { get; set; } float targetVelocity { get; set; } bool freeSpin { get; set; } }
struct JointLimits {
  float min { get; set; } float max { get; set; } float bounciness { get; set; } float bounceMinVelocity { get; set; }
  float contactDistance { get; set; }
}
struct JointDrive {
  float positionSpring { get; set; } float positionDamper { get; set; } float maximumForce { get; set; }
  bool useAcceleration { get; set; }
}
struct SoftJointLimit { float limit { get; set; } float bounciness { get; set; } float contactDistance { get; set; } }
struct SoftJointLimitSpring { float spring { get; set; } float damper { get; set; } }
enum ConfigurableJointMotion { Locked, Limited, Free }
enum RotationDriveMode { XYAndZ, Slerp }
enum JointProjectionMode { None, PositionAndRotation }
class Joint : Component {
  Rigidbody connectedBody { get; set; } Vector3 anchor { get; set; } Vector3 connectedAnchor { get; set; }
  Vector3 axis { get; set; } Vector3 currentForce { get; } Vector3 currentTorque { get; } float breakForce { get; set; }
  float breakTorque { get; set; } float massScale { get; set; } float connectedMassScale { get; set; }
  bool autoConfigureConnectedAnchor { get; set; } bool enableCollision { get; set; } bool enablePreprocessing { get; set; }
}
class FixedJoint : Joint { }
class SpringJoint : Joint {
  float spring { get; set; } float damper { get; set; } float minDistance { get; set; } float maxDistance { get; set; }
  float tolerance { get; set; }
}
class HingeJoint : Joint {
  float angle { get; } float velocity { get; } JointLimits limits { get; set; } JointMotor motor { get; set; }
  JointSpring spring { get; set; } bool useLimits { get; set; } bool useMotor { get; set; } bool useSpring { get; set; }
  bool useAcceleration { get; set; } bool extendedLimits { get; set; }
}
class ConfigurableJoint : Joint {
  ConfigurableJointMotion xMotion { get; set; } ConfigurableJointMotion yMotion { get; set; }
  ConfigurableJointMotion zMotion { get; set; } ConfigurableJointMotion angularXMotion { get; set; }
  ConfigurableJointMotion angularYMotion { get; set; } ConfigurableJointMotion angularZMotion { get; set; }
  JointDrive xDrive { get; set; } JointDrive yDrive { get; set; } JointDrive zDrive { get; set; }
  JointDrive angularXDrive { get; set; } JointDrive angularYZDrive { get; set; } JointDrive slerpDrive { get; set; }
  SoftJointLimit linearLimit { get; set; } SoftJointLimit lowAngularXLimit { get; set; }
  SoftJointLimit highAngularXLimit { get; set; } SoftJointLimit angularYLimit { get; set; }
  SoftJointLimit angularZLimit { get; set; } SoftJointLimitSpring linearLimitSpring { get; set; }
  SoftJointLimitSpring angularXLimitSpring { get; set; } SoftJointLimitSpring angularYZLimitSpring { get; set; }
  Vector3 secondaryAxis { get; set; } Vector3 targetPosition { get; set; } Vector3 targetVelocity { get; set; }
  Vector3 targetAngularVelocity { get; set; } Quaternion targetRotation { get; set; }
  RotationDriveMode rotationDriveMode { get; set; } JointProjectionMode projectionMode { get; set; }
  float projectionAngle { get; set; } float projectionDistance { get; set; } bool configuredInWorldSpace { get; set; }
  bool swapBodies { get; set; }
}
}
