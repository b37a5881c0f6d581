// Navigation meshes and their agents.
using UnityEngine;

namespace UnityEngine.AI {
struct NavMeshQueryFilter {
  int areaMask { get; set; } int agentTypeID { get; set; }
  float GetAreaCost(int areaIndex); [LosesThis] void SetAreaCost(int areaIndex, float cost);
}
enum NavMeshPathStatus { PathComplete, PathPartial, PathInvalid }
enum ObstacleAvoidanceType {
  NoObstacleAvoidance, LowQualityObstacleAvoidance, MedQualityObstacleAvoidance, GoodQualityObstacleAvoidance,
  HighQualityObstacleAvoidance
}
struct NavMeshHit {
  Vector3 position { get; set; } Vector3 normal { get; set; } float distance { get; set; } int mask { get; set; }
  bool hit { get; set; }
}
struct OffMeshLinkData { Vector3 startPos { get; } Vector3 endPos { get; } bool activated { get; } bool valid { get; } }
sealed class NavMeshPath {
  NavMeshPath(); Vector3[] corners { get; } NavMeshPathStatus status { get; } void ClearCorners();
  int GetCornersNonAlloc(Vector3[] results);
}
struct NavMeshTriangulation { Vector3[] vertices; int[] indices, areas; }
static class NavMesh {
  const int AllAreas = -1;
  static bool SamplePosition(Vector3 sourcePosition, out NavMeshHit hit, float maxDistance, int areaMask);
  static bool CalculatePath(Vector3 sourcePosition, Vector3 targetPosition, int areaMask, NavMeshPath path);
  static bool Raycast(Vector3 sourcePosition, Vector3 targetPosition, out NavMeshHit hit, int areaMask);
  static bool FindClosestEdge(Vector3 sourcePosition, out NavMeshHit hit, int areaMask);
  static int GetAreaFromName(string areaName); static float GetAreaCost(int areaIndex);
  static void SetAreaCost(int areaIndex, float cost);
  static NavMeshTriangulation CalculateTriangulation();
}
sealed class NavMeshAgent : Behaviour {
  Vector3 destination { get; set; } Vector3 velocity { get; set; } Vector3 nextPosition { get; set; }
  Vector3 desiredVelocity { get; } Vector3 steeringTarget { get; } Vector3 pathEndPosition { get; }
  float remainingDistance { get; } float speed { get; set; } float angularSpeed { get; set; } float acceleration { get; set; }
  float stoppingDistance { get; set; } float radius { get; set; } float height { get; set; } float baseOffset { get; set; }
  int areaMask { get; set; } int agentTypeID { get; set; } int avoidancePriority { get; set; } bool isStopped { get; set; }
  bool autoBraking { get; set; } bool autoRepath { get; set; } bool autoTraverseOffMeshLink { get; set; }
  bool updatePosition { get; set; } bool updateRotation { get; set; } bool updateUpAxis { get; set; } bool hasPath { get; }
  bool pathPending { get; } bool isPathStale { get; } bool isOnNavMesh { get; } bool isOnOffMeshLink { get; }
  NavMeshPath path { get; set; } NavMeshPathStatus pathStatus { get; } ObstacleAvoidanceType obstacleAvoidanceType { get; set; }
  OffMeshLinkData currentOffMeshLinkData { get; } OffMeshLinkData nextOffMeshLinkData { get; }
  bool SetDestination(Vector3 target); bool Warp(Vector3 newPosition); void Move(Vector3 offset); bool SetPath(NavMeshPath path);
  bool CalculatePath(Vector3 targetPosition, NavMeshPath path); void ResetPath(); void CompleteOffMeshLink();
  bool Raycast(Vector3 targetPosition, out NavMeshHit hit); bool FindClosestEdge(out NavMeshHit hit);
  bool SamplePathPosition(int areaMask, float maxDistance, out NavMeshHit hit); float GetAreaCost(int areaIndex);
  void SetAreaCost(int areaIndex, float areaCost);
}
sealed class NavMeshObstacle : Behaviour {
  Vector3 center { get; set; } Vector3 size { get; set; } Vector3 velocity { get; set; } float radius { get; set; }
  float height { get; set; } bool carving { get; set; } bool carveOnlyStationary { get; set; }
}
sealed class OffMeshLink : Behaviour {
  bool activated { get; set; } bool biDirectional { get; set; } bool occupied { get; } Transform startTransform { get; set; }
  Transform endTransform { get; set; } void UpdatePositions();
}
}

namespace Unity.AI.Navigation {
class NavMeshSurface : MonoBehaviour {
  void BuildNavMesh(); void AddData(); void RemoveData(); Vector3 center { get; set; } Vector3 size { get; set; }
  LayerMask layerMask { get; set; }
}
class NavMeshLink : MonoBehaviour {
  Vector3 startPoint { get; set; } Vector3 endPoint { get; set; } float width { get; set; } bool bidirectional { get; set; }
  void UpdateLink();
}
}
