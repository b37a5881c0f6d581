// Behaviours, and the values that Udon passes to their events.
using System;
using UnityEngine;
using VRC.Dynamics;
using VRC.Economy;
using VRC.SDK3;
using VRC.SDK3.Components.Video;
using VRC.SDK3.Image;
using VRC.SDK3.Persistence;
using VRC.SDK3.Platform;
using VRC.SDK3.Rendering;
using VRC.SDK3.StringLoading;
using VRC.SDKBase;
using VRC.Udon.Common;
using VRC.Udon.Common.Enums;
using VRC.Udon.Common.Interfaces;

namespace VRC.Udon.Common.Enums {
enum EventTiming { Update, LateUpdate, PostLateUpdate, FixedUpdate }
}

namespace VRC.Udon.Common {
enum HandType { RIGHT, LEFT }
enum UdonInputEventType { BUTTON, AXIS }
[NoArray] struct UdonInputEventArgs { readonly UdonInputEventType eventType; readonly bool boolValue; readonly float floatValue; readonly HandType handType; }
struct SerializationResult { [Hidden] SerializationResult(bool success, int byteCount); readonly bool success; readonly int byteCount; }
[NoArray] struct DeserializationResult {
  [Hidden] DeserializationResult(float sendTime, float receiveTime, bool isFromStorage);
  readonly float sendTime, receiveTime; readonly bool isFromStorage;
}
}

namespace VRC.Udon.Common.Interfaces {
enum NetworkEventTarget { All, Owner, Others, Self }
interface IUdonEventReceiver {
  bool enabled { get; set; }
  bool DisableInteractive { get; set; } string InteractionText { get; set; }
  object GetProgramVariable(string symbolName); void SetProgramVariable(string symbolName, object value);
  Type GetProgramVariableType(string symbolName);
  void RequestSerialization(); void SendCustomEvent(string eventName);
  void SendCustomEventDelayedSeconds(string eventName, float delaySeconds, EventTiming eventTiming = EventTiming.Update);
  void SendCustomEventDelayedFrames(string eventName, int delayFrames, EventTiming eventTiming = EventTiming.Update);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName, object parameter0);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName, object parameter0, object parameter1);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5,
    object parameter6);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5,
    object parameter6, object parameter7);
}
}

namespace VRC.Udon {
[NoArray] [ExternOwner("VRCUdonCommonInterfacesIUdonEventReceiver")] sealed class UdonBehaviour : MonoBehaviour, IUdonEventReceiver {
  bool enabled { get; set; }
  bool DisableInteractive { get; set; } string InteractionText { get; set; }
  object GetProgramVariable(string symbolName); void SetProgramVariable(string symbolName, object value);
  Type GetProgramVariableType(string symbolName);
  void RequestSerialization(); void SendCustomEvent(string eventName);
  void SendCustomEventDelayedSeconds(string eventName, float delaySeconds, EventTiming eventTiming = EventTiming.Update);
  void SendCustomEventDelayedFrames(string eventName, int delayFrames, EventTiming eventTiming = EventTiming.Update);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName, object parameter0);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName, object parameter0, object parameter1);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5,
    object parameter6);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5,
    object parameter6, object parameter7);
  T GetProgramVariable<T>(string symbolName) => (T)GetProgramVariable(symbolName);
  [Hidden] bool TryGetProgramVariable(string symbolName, out object value); [Hidden] void Interact();
}
}

namespace UdonSharp {
[ExternOwner("VRCUdonCommonInterfacesIUdonEventReceiver")] abstract class UdonSharpBehaviour : MonoBehaviour {
  bool enabled { get; set; }
  bool DisableInteractive { get; set; } string InteractionText { get; set; }
  object GetProgramVariable(string name); void SetProgramVariable(string name, object value); Type GetProgramVariableType(string symbolName);
  void RequestSerialization(); void SendCustomEvent(string eventName);
  void SendCustomEventDelayedSeconds(string eventName, float delaySeconds, EventTiming eventTiming = EventTiming.Update);
  void SendCustomEventDelayedFrames(string eventName, int delayFrames, EventTiming eventTiming = EventTiming.Update);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName, object parameter0);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName, object parameter0, object parameter1);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5,
    object parameter6);
  void SendCustomNetworkEvent(NetworkEventTarget target, string eventName,
    object parameter0, object parameter1, object parameter2, object parameter3, object parameter4, object parameter5,
    object parameter6, object parameter7);
  [Intrinsic] long GetUdonTypeID(); [Intrinsic] static long GetUdonTypeID<T>() where T : UdonSharpBehaviour;
  [Intrinsic] string GetUdonTypeName(); [Intrinsic] static string GetUdonTypeName<T>() where T : UdonSharpBehaviour;
  static GameObject VRCInstantiate(GameObject original) => Instantiate(original);

  virtual bool OnOwnershipRequest(VRCPlayerApi requestingPlayer, VRCPlayerApi requestedOwner) => true;
  virtual void OnDeserialization() { } virtual void OnOwnershipTransferred() { }
  virtual void OnStationEntered() { } virtual void OnStationExited() { }
  virtual void PostLateUpdate() { } virtual void Interact() { } virtual void OnSpawn() { } virtual void OnPickup() { }
  virtual void OnDrop() { } virtual void OnPickupUseDown() { } virtual void OnPickupUseUp() { }

  virtual void OnPlayerJoined(VRCPlayerApi player) { } virtual void OnPlayerLeft(VRCPlayerApi player) { }
  virtual void OnPlayerRespawn(VRCPlayerApi player) { } virtual void OnPlayerRestored(VRCPlayerApi player) { }
  virtual void OnPlayerSuspendChanged(VRCPlayerApi player) { } virtual void OnMasterTransferred(VRCPlayerApi newMaster) { }
  virtual void OnAvatarChanged(VRCPlayerApi player) { }
  virtual void OnAvatarEyeHeightChanged(VRCPlayerApi player, float prevEyeHeightAsMeters) { }
  virtual void OnStationEntered(VRCPlayerApi player) { } virtual void OnStationExited(VRCPlayerApi player) { }

  virtual void OnPlayerTriggerEnter(VRCPlayerApi player) { } virtual void OnPlayerTriggerStay(VRCPlayerApi player) { }
  virtual void OnPlayerTriggerExit(VRCPlayerApi player) { } virtual void OnPlayerCollisionEnter(VRCPlayerApi player) { }
  virtual void OnPlayerCollisionStay(VRCPlayerApi player) { } virtual void OnPlayerCollisionExit(VRCPlayerApi player) { }
  virtual void OnPlayerParticleCollision(VRCPlayerApi player) { }
  virtual void OnControllerColliderHitPlayer(ControllerColliderPlayerHit hit) { }
  virtual void OnDroneTriggerEnter(VRCDroneApi drone) { } virtual void OnDroneTriggerStay(VRCDroneApi drone) { }
  virtual void OnDroneTriggerExit(VRCDroneApi drone) { }

  virtual void OnPreSerialization() { } virtual void OnPostSerialization(SerializationResult result) { }
  virtual void OnDeserialization(DeserializationResult result) { }
  virtual void OnOwnershipTransferred(VRCPlayerApi player) { }

  virtual void OnPlayerDataUpdated(VRCPlayerApi player, PlayerData.Info[] infos) { }
  virtual void OnPersistenceUsageUpdated() { } virtual void OnPlayerDataStorageWarning(VRCPlayerApi player) { }
  virtual void OnPlayerDataStorageExceeded(VRCPlayerApi player) { }
  virtual void OnPlayerObjectStorageWarning(VRCPlayerApi player) { }
  virtual void OnPlayerObjectStorageExceeded(VRCPlayerApi player) { }

  virtual void InputJump(bool value, UdonInputEventArgs args) { }
  virtual void InputUse(bool value, UdonInputEventArgs args) { }
  virtual void InputGrab(bool value, UdonInputEventArgs args) { }
  virtual void InputDrop(bool value, UdonInputEventArgs args) { }
  virtual void InputMoveHorizontal(float value, UdonInputEventArgs args) { }
  virtual void InputMoveVertical(float value, UdonInputEventArgs args) { }
  virtual void InputLookHorizontal(float value, UdonInputEventArgs args) { }
  virtual void InputLookVertical(float value, UdonInputEventArgs args) { }
  virtual void OnInputMethodChanged(VRCInputMethod inputMethod) { } virtual void OnLanguageChanged(string language) { }
  virtual void MidiNoteOn(int channel, int number, int velocity) { }
  virtual void MidiNoteOff(int channel, int number, int velocity) { }
  virtual void MidiControlChange(int channel, int number, int value) { }

  virtual void OnVideoReady() { } virtual void OnVideoStart() { } virtual void OnVideoPlay() { }
  virtual void OnVideoPause() { } virtual void OnVideoLoop() { } virtual void OnVideoEnd() { }
  virtual void OnVideoError(VideoError videoError) { } virtual void OnImageLoadSuccess(IVRCImageDownload result) { }
  virtual void OnImageLoadError(IVRCImageDownload result) { } virtual void OnStringLoadSuccess(IVRCStringDownload result) { }
  virtual void OnStringLoadError(IVRCStringDownload result) { }

  virtual void OnAsyncGpuReadbackComplete(VRCAsyncGPUReadbackRequest request) { }
  virtual void OnScreenUpdate(ScreenUpdateData data) { }
  virtual void OnVRCCameraSettingsChanged(VRCCameraSettings cameraSettings) { } virtual void OnVRCQualitySettingsChanged() { }

  virtual void OnContactEnter(ContactEnterInfo contactInfo) { } virtual void OnContactExit(ContactExitInfo contactInfo) { }
  virtual void OnPhysBoneGrabbed(PhysBoneGrabbedInfo physBoneInfo) { }
  virtual void OnPhysBoneReleased(PhysBoneReleasedInfo physBoneInfo) { }
  virtual void OnPhysBonePosed(PhysBonePosedInfo physBoneInfo) { }
  virtual void OnPhysBoneUnPosed(PhysBoneUnPosedInfo physBoneInfo) { }

  virtual void OnPurchaseConfirmed(IProduct product, VRCPlayerApi player, bool purchasedNow) { }
  virtual void OnPurchaseConfirmedMultiple(IProduct product, VRCPlayerApi player, bool purchasedNow, int quantity) { }
  virtual void OnPurchaseExpired(IProduct product, VRCPlayerApi player) { }
  virtual void OnPurchasesLoaded(IProduct[] products, VRCPlayerApi player) { }
  virtual void OnProductEvent(IProduct product, VRCPlayerApi player) { }
  virtual void OnListPurchases(IProduct[] products, VRCPlayerApi player) { }
  virtual void OnListAvailableProducts(IProduct[] products) { }
  virtual void OnListProductOwners(IProduct product, string[] owners) { }
  virtual void OnVRCPlusMassGift(VRCPlayerApi gifter, int numGifts) { }
}
}
