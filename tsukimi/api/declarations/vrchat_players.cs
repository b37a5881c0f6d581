// Players, networking and persistence.
using System;
using UnityEngine;
using VRC.SDKBase;
using VRC.Udon.Common.Interfaces;

namespace VRC.SDKBase {
class VRCPlayerApi {
  enum TrackingDataType { Head, LeftHand, RightHand, Origin, AvatarRoot }
  struct TrackingData { readonly Vector3 position; readonly Quaternion rotation; }
  readonly string displayName; readonly bool isLocal; bool isMaster { get; } bool isInstanceOwner { get; }
  bool isSuspended { get; } bool isVRCPlus { get; } int playerId { get; }
  static VRCPlayerApi GetPlayerById(int playerId); static int GetPlayerId(VRCPlayerApi player); static int GetPlayerCount();
  static VRCPlayerApi[] GetPlayers(); static VRCPlayerApi[] GetPlayers(VRCPlayerApi[] players);
  static string GetCurrentLanguage(); static string[] GetAvailableLanguages();
  bool IsValid(); bool IsUserInVR(); bool IsPlayerGrounded(); bool IsOwner(GameObject obj); Vector3 GetPosition();
  Vector3 GetVelocity(); Quaternion GetRotation(); void SetVelocity(Vector3 velocity);
  Vector3 GetBonePosition(HumanBodyBones tt); Quaternion GetBoneRotation(HumanBodyBones tt);
  TrackingData GetTrackingData(TrackingDataType tt);
  void TeleportTo(Vector3 teleportPos, Quaternion teleportRot);
  void TeleportTo(Vector3 teleportPos, Quaternion teleportRot, VRC_SceneDescriptor.SpawnOrientation teleportOrientation);
  void TeleportTo(Vector3 teleportPos, Quaternion teleportRot, VRC_SceneDescriptor.SpawnOrientation teleportOrientation, bool lerpOnRemote);
  void Respawn(); void Respawn(int spawnsIndex); void Immobilize(bool immobile); void UseAttachedStation();
  void UseLegacyLocomotion();
  float GetWalkSpeed(); float GetRunSpeed(); float GetStrafeSpeed(); float GetJumpImpulse(); float GetGravityStrength();
  void SetWalkSpeed(float speed = 2f); void SetRunSpeed(float speed = 4f); void SetStrafeSpeed(float speed = 2f);
  void SetJumpImpulse(float impulse = 3f); void SetGravityStrength(float strength = 1f);
  void EnablePickups(bool enable); VRC_Pickup GetPickupInHand(VRC_Pickup.PickupHand hand); VRCDroneApi GetDrone();
  void PlayHapticEventInHand(VRC_Pickup.PickupHand hand, float duration, float amplitude, float frequency);
  GameObject[] GetPlayerObjects(); Component FindComponentInPlayerObjects(Component referenceComponent);
  string GetPlayerTag(string tagName); void SetPlayerTag(string tagName, string tagValue = ""); void ClearPlayerTags();
  void ClearSilence(); void SetSilencedToTagged(int level, string tagName, string tagValue = "");
  void SetSilencedToUntagged(int level, string tagName, string tagValue = "");
  float GetVoiceGain(); float GetVoiceDistanceNear(); float GetVoiceDistanceFar(); float GetVoiceVolumetricRadius();
  bool GetVoiceLowpass(); void SetVoiceGain(float gain); void SetVoiceDistanceNear(float near);
  void SetVoiceDistanceFar(float far); void SetVoiceVolumetricRadius(float radius); void SetVoiceLowpass(bool enabled);
  void SetAvatarAudioGain(float gain); void SetAvatarAudioNearRadius(float distance);
  void SetAvatarAudioFarRadius(float distance); void SetAvatarAudioVolumetricRadius(float radius);
  void SetAvatarAudioForceSpatial(bool force); void SetAvatarAudioCustomCurve(bool allow);
  float GetAvatarEyeHeightAsMeters(); float GetAvatarEyeHeightMinimumAsMeters(); float GetAvatarEyeHeightMaximumAsMeters();
  void SetAvatarEyeHeightByMeters(float scaleMeters); void SetAvatarEyeHeightMinimumByMeters(float scaleMeters);
  void SetAvatarEyeHeightMaximumByMeters(float scaleMeters); void SetAvatarEyeHeightByMultiplier(float scaleMultiplier);
  bool GetManualAvatarScalingAllowed(); void SetManualAvatarScalingAllowed(bool enabled);
  void CombatSetup(); float CombatGetCurrentHitpoints(); void CombatSetCurrentHitpoints(float hp);
  void CombatSetMaxHitpoints(float maxHp); void CombatSetDamageGraphic(GameObject prefab);
  void CombatSetRespawn(bool respawnOnDeath, float respawnTimer, Transform respawnLocation);
  [Hidden] GameObject gameObject; [Hidden] static System.Collections.Generic.List<VRCPlayerApi> AllPlayers { get; }
  [Hidden] static VRCPlayerApi GetPlayerByGameObject(GameObject playerGameObject);
}
class VRCDroneApi {
  VRCPlayerApi GetPlayer(); bool IsDeployed(); Vector3 GetPosition(); Vector3 GetVelocity(); Quaternion GetRotation();
  void SetVelocity(Vector3 velocity); bool TryGetPosition(out Vector3 position); bool TryGetRotation(out Quaternion rotation);
  bool TryGetVelocity(out Vector3 velocity); void TeleportTo(Vector3 position, Quaternion rotation);
  void TeleportTo(Vector3 position, Quaternion rotation, bool lerpOnRemote);
}
static class Networking {
  static VRCPlayerApi LocalPlayer { get; } static VRCPlayerApi Master { get; } static VRCPlayerApi InstanceOwner { get; }
  static bool IsMaster { get; } static bool IsInstanceOwner { get; } static bool IsClogged { get; }
  static bool IsNetworkSettled { get; }
  static VRCPlayerApi GetOwner(GameObject obj); static void SetOwner(VRCPlayerApi player, GameObject obj);
  static bool IsOwner(GameObject obj); static bool IsOwner(VRCPlayerApi player, GameObject obj);
  static bool IsObjectReady(GameObject obj); static string GetUniqueName(GameObject obj); static void Destroy(GameObject obj);
  static DateTime GetNetworkDateTime(); static int GetServerTimeInMilliseconds(); static double GetServerTimeInSeconds();
  static double CalculateServerDeltaTime(double timeInSeconds, double previousTimeInSeconds);
  static float SimulationTime(GameObject target); static float SimulationTime(VRCPlayerApi target);
  static GameObject[] GetPlayerObjects(VRCPlayerApi target);
  static Component FindComponentInPlayerObjects(VRCPlayerApi target, Component referenceComponent);
  static int GetPlayerDataStorageLimit(); static int GetPlayerObjectStorageLimit();
  static int GetPlayerDataStorageUsage(VRCPlayerApi target); static int GetPlayerObjectStorageUsage(VRCPlayerApi target);
  static void RequestStorageUsageUpdate();
}
static class Utilities {
  static bool IsValid(object obj); static void ShuffleArray(int[] array);
  // The generic extern takes only arrays of Unity objects. This takes any, and gives the SDK's order for each seed.
  static void ShuffleArray<T>(T[] array) {
    for (int next = 0, count = array.Length; next < count; next++) {
      int chosen = (next + (int)(UnityEngine.Random.value * (count - next))) % count;
      (array[next], array[chosen]) = (array[chosen], array[next]);
    }
  }
}
enum VRCInputMethod {
  Keyboard, Mouse, Controller, Gaze, Vive = 5, Oculus, ViveXr, Index = 10, HPMotionController, Osc, QuestHands, Generic, Touch,
  OpenXRGeneric, Pico, SteamVR2, Count
}
static class InputManager {
  static VRCInputMethod GetLastUsedInputMethod(); static bool IsUsingHandController();
  static void EnableObjectHighlight(GameObject obj, bool enable); static void EnableObjectHighlight(Renderer r, bool enable);
}
}

namespace VRC.SDKBase.Platform {
enum VRCOrientation { Landscape, Portrait }
}

namespace VRC.SDK3 {
[NoArray] class ControllerColliderPlayerHit {
  readonly VRCPlayerApi player; readonly Vector3 point, normal, moveDirection; readonly float moveLength;
}
}

namespace VRC.SDK3.Platform {
enum ScreenUpdateType { OrientationChanged }
[NoArray] struct ScreenUpdateData {
  readonly ScreenUpdateType type; readonly VRC.SDKBase.Platform.VRCOrientation orientation; readonly Vector2 resolution;
}
}

namespace VRC.SDK3.UdonNetworkCalling {
static class NetworkCalling {
  static VRCPlayerApi CallingPlayer { get; } static bool InNetworkCall { get; } static int GetAllQueuedEvents();
  static int GetQueuedEvents(IUdonEventReceiver udonBehaviour, string eventName);
  static void SendCustomNetworkEvent(IUdonEventReceiver udonBehaviour, NetworkEventTarget target, string eventName);
  static void SendCustomNetworkEvent(IUdonEventReceiver udonBehaviour, NetworkEventTarget target, string eventName, object parameter0);
  static void SendCustomNetworkEvent(IUdonEventReceiver udonBehaviour, NetworkEventTarget target, string eventName,
    object parameter0, object parameter1);
  static void SendCustomNetworkEvent(IUdonEventReceiver udonBehaviour, NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2);
  static void SendCustomNetworkEvent(IUdonEventReceiver udonBehaviour, NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3);
  static void SendCustomNetworkEvent(IUdonEventReceiver udonBehaviour, NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4);
  static void SendCustomNetworkEvent(IUdonEventReceiver udonBehaviour, NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5);
  static void SendCustomNetworkEvent(IUdonEventReceiver udonBehaviour, NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5, object parameter6);
  static void SendCustomNetworkEvent(IUdonEventReceiver udonBehaviour, NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5,
    object parameter6, object parameter7);
}
}

namespace VRC.SDK3.Network {
static class Stats {
  static float BytesInAverage { get; } static float BytesOutAverage { get; } static float HitchesPerNetworkTick { get; }
  static float RoundTripVariance { get; } static float Suffering { get; } static float ThroughputPercentage { get; }
  static float TimeInRoom { get; } static int BytesInMax { get; } static int BytesOutMax { get; }
  static int RoundTripTime { get; }
  static float BytesPerSecondAverage(GameObject gameObject); static float BytesPerSecondAverage(VRCPlayerApi player);
  static float FinalDelay(GameObject gameObject); static float FinalDelay(VRCPlayerApi player);
  static float GroupDelay(GameObject gameObject); static float GroupDelay(VRCPlayerApi player);
  static int Group(GameObject gameObject); static int Group(VRCPlayerApi player);
  static float LastReceiveTime(GameObject gameObject); static float LastReceiveTime(VRCPlayerApi player);
  static float LastSendTime(GameObject gameObject); static float LastSendTime(VRCPlayerApi player);
  static float ReceiveInterval(GameObject gameObject); static float ReceiveInterval(VRCPlayerApi player);
  static int ReliableEventsInOutboundQueue(GameObject gameObject); static int ReliableEventsInOutboundQueue(VRCPlayerApi player);
  static int Size(GameObject gameObject); static int Size(VRCPlayerApi player); static bool Sleeping(GameObject gameObject);
  static bool Sleeping(VRCPlayerApi player); static int TotalBytes(GameObject gameObject);
  static int TotalBytes(VRCPlayerApi player); static float UpdateInterval(GameObject gameObject);
  static float UpdateInterval(VRCPlayerApi player);
}
}

namespace VRC.SDK3.Persistence {
static class PlayerData {
  enum State { Unchanged, Added, Removed, Changed, Restored }
  struct Info { Info(string key, State state); readonly string Key; readonly State State; }
  static bool HasKey(VRCPlayerApi player, string key); static bool IsType(VRCPlayerApi player, string key, Type t);
  static Type GetType(VRCPlayerApi player, string key); static bool TryGetType(VRCPlayerApi player, string key, out Type t);
  static bool GetBool(VRCPlayerApi player, string key); static void SetBool(string key, bool value);
  static bool TryGetBool(VRCPlayerApi player, string key, out bool value);
  static sbyte GetSByte(VRCPlayerApi player, string key); static void SetSByte(string key, sbyte value);
  static bool TryGetSByte(VRCPlayerApi player, string key, out sbyte value);
  static byte GetByte(VRCPlayerApi player, string key); static void SetByte(string key, byte value);
  static bool TryGetByte(VRCPlayerApi player, string key, out byte value);
  static byte[] GetBytes(VRCPlayerApi player, string key); static void SetBytes(string key, byte[] value);
  static bool TryGetBytes(VRCPlayerApi player, string key, out byte[] value);
  static short GetShort(VRCPlayerApi player, string key); static void SetShort(string key, short value);
  static bool TryGetShort(VRCPlayerApi player, string key, out short value);
  static ushort GetUShort(VRCPlayerApi player, string key); static void SetUShort(string key, ushort value);
  static bool TryGetUShort(VRCPlayerApi player, string key, out ushort value);
  static int GetInt(VRCPlayerApi player, string key); static void SetInt(string key, int value);
  static bool TryGetInt(VRCPlayerApi player, string key, out int value);
  static uint GetUInt(VRCPlayerApi player, string key); static void SetUInt(string key, uint value);
  static bool TryGetUInt(VRCPlayerApi player, string key, out uint value);
  static long GetLong(VRCPlayerApi player, string key); static void SetLong(string key, long value);
  static bool TryGetLong(VRCPlayerApi player, string key, out long value);
  static ulong GetULong(VRCPlayerApi player, string key); static void SetULong(string key, ulong value);
  static bool TryGetULong(VRCPlayerApi player, string key, out ulong value);
  static float GetFloat(VRCPlayerApi player, string key); static void SetFloat(string key, float value);
  static bool TryGetFloat(VRCPlayerApi player, string key, out float value);
  static double GetDouble(VRCPlayerApi player, string key); static void SetDouble(string key, double value);
  static bool TryGetDouble(VRCPlayerApi player, string key, out double value);
  static string GetString(VRCPlayerApi player, string key); static void SetString(string key, string value);
  static bool TryGetString(VRCPlayerApi player, string key, out string value);
  static Vector2 GetVector2(VRCPlayerApi player, string key); static void SetVector2(string key, Vector2 value);
  static bool TryGetVector2(VRCPlayerApi player, string key, out Vector2 value);
  static Vector3 GetVector3(VRCPlayerApi player, string key); static void SetVector3(string key, Vector3 value);
  static bool TryGetVector3(VRCPlayerApi player, string key, out Vector3 value);
  static Vector4 GetVector4(VRCPlayerApi player, string key); static void SetVector4(string key, Vector4 value);
  static bool TryGetVector4(VRCPlayerApi player, string key, out Vector4 value);
  static Quaternion GetQuaternion(VRCPlayerApi player, string key); static void SetQuaternion(string key, Quaternion value);
  static bool TryGetQuaternion(VRCPlayerApi player, string key, out Quaternion value);
  static Color GetColor(VRCPlayerApi player, string key); static void SetColor(string key, Color value);
  static bool TryGetColor(VRCPlayerApi player, string key, out Color value);
  static Color32 GetColor32(VRCPlayerApi player, string key); static void SetColor32(string key, Color32 value);
  static bool TryGetColor32(VRCPlayerApi player, string key, out Color32 value);
}
}

namespace VRC.Economy {
interface IProduct {
  string ID { get; } string Name { get; } string Description { get; } VRCPlayerApi Buyer { get; } bool Equals(IProduct other);
}
class UdonProduct : ScriptableObject, IProduct {
  string ID { get; } string Name { get; } string Description { get; } [Hidden] VRCPlayerApi Buyer { get; } Texture2D Image { get; }
}
static class Store {
  static bool DoesPlayerOwnProduct(VRCPlayerApi player, IProduct product); static bool DoesAnyPlayerOwnProduct(IProduct product);
  static VRCPlayerApi[] GetPlayersWhoOwnProduct(IProduct product);
  static void ListAvailableProducts(IUdonEventReceiver eventReceiver);
  static void ListProductOwners(IUdonEventReceiver eventReceiver, IProduct product);
  static void SendProductEvent(IUdonEventReceiver eventReceiver, IProduct product);
  static void ListPurchases(IUdonEventReceiver eventReceiver, VRCPlayerApi purchaser);
  static void OpenListing(string listingId); static void OpenGroupListing(string listingId);
  static void OpenGroupPage(string groupId); static void OpenGroupStorePage(string groupId); static void OpenWorldStorePage();
}
}
