// The SDK's components, video, downloads and rendering.
// Several components have a base class in VRC.SDKBase that declares the members, while the externs belong to the subclass.
using UnityEngine;
using UnityEngine.Rendering;
using UnityEngine.UI;
using VRC.SDKBase;
using VRC.Udon.Common.Interfaces;

namespace VRC.SDKBase {
class VRCUrl {
  // No extern makes a VRCUrl, so this is allowed only in a field initialiser, which runs while compiling.
  [Hidden] VRCUrl(string url);
  static VRCUrl Empty { get; } string Get(); string ToString(); bool Equals(VRCUrl other);
  static bool IsNullOrEmpty(VRCUrl vrcUrl);
}
[NoArray] [Unnamed] [ExternOwner("VRCSDK3ComponentsVRCPickup")] abstract class VRC_Pickup : MonoBehaviour {
  enum AutoHoldMode { AutoDetect, Sometimes, No, Yes }
  enum PickupHand { None, Left, Right }
  enum PickupOrientation { Any, Grip, Gun }
  AutoHoldMode AutoHold; PickupOrientation orientation; ForceMode MomentumTransferMethod; Transform ExactGrip, ExactGun;
  bool DisallowTheft, allowManipulationWhenEquipped, pickupable; string InteractionText, UseText;
  float ThrowVelocityBoostMinSpeed, ThrowVelocityBoostScale, proximity;
  bool IsHeld { get; } float Proximity { get; } PickupHand currentHand { get; } VRCPlayerApi currentPlayer { get; } void Drop();
  void Drop(VRCPlayerApi instigator); void PlayHaptics();
  void GenerateHapticEvent(float duration = 0.25f, float amplitude = 0.5f, float frequency = 0.5f);
}
[NoArray] [Unnamed] [ExternOwner("VRCSDK3ComponentsVRCStation")] class VRCStation : MonoBehaviour {
  enum Mobility { Mobile, Immobilize, ImmobilizeForVehicle }
  Mobility PlayerMobility; RuntimeAnimatorController animatorController; bool canUseStationFromStation, disableStationExit;
  readonly bool seated; Transform stationEnterPlayerLocation, stationExitPlayerLocation; void UseStation(VRCPlayerApi player);
  void ExitStation(VRCPlayerApi player);
}
[NoArray] [Unnamed] [ExternOwner("VRCSDK3ComponentsVRCAvatarPedestal")] abstract class VRC_AvatarPedestal : MonoBehaviour {
  string blueprintId; Transform Placement; bool ChangeAvatarsOnUse; float scale; void SetAvatarUse(VRCPlayerApi instigator);
  void SwitchAvatar(string id);
}
[NoArray] [Unnamed] [ExternOwner("VRCSDK3ComponentsVRCMirrorReflection")] abstract class VRC_MirrorReflection : MonoBehaviour {
  bool m_DisablePixelLights, TurnOffMirrorOcclusion; LayerMask m_ReflectLayers;
}
[NoArray] [Unnamed] [ExternOwner("VRCSDK3ComponentsVRCPortalMarker")] abstract class VRC_PortalMarker : MonoBehaviour {
  string roomId; void RefreshPortal();
}
[NoArray] [Unnamed] abstract class VRC_SceneDescriptor : MonoBehaviour {
  enum SpawnOrientation { Default, AlignPlayerWithSpawnPoint, AlignRoomWithSpawnPoint }
}
static class VRCShader {
  static int PropertyToID(string name); static void SetGlobalColor(int nameID, Color value);
  static void SetGlobalFloat(int nameID, float value); static void SetGlobalInteger(int nameID, int value);
  static void SetGlobalVector(int nameID, Vector4 value); static void SetGlobalMatrix(int nameID, Matrix4x4 value);
  static void SetGlobalTexture(int nameID, Texture value); static void SetGlobalFloatArray(int nameID, float[] value);
  static void SetGlobalVectorArray(int nameID, Vector4[] value); static void SetGlobalMatrixArray(int nameID, Matrix4x4[] value);
}
static class VRCGraphics {
  static void Blit(Texture source, RenderTexture dest); static void Blit(Texture source, RenderTexture dest, Material mat);
  static void Blit(Texture source, RenderTexture dest, Material mat, int pass = -1);
  static void Blit(Texture source, RenderTexture dest, Vector2 scale, Vector2 offset);
  static void Blit(Texture source, RenderTexture dest, Vector2 scale, Vector2 offset, int sourceDepthSlice, int destDepthSlice);
  static void Blit(Texture source, RenderTexture dest, int sourceDepthSlice, int destDepthSlice);
  static void Blit(Texture source, Material mat, int pass, int destDepthSlice);
  static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices);
  static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count);
  static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count,
    MaterialPropertyBlock properties);
  static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count,
    MaterialPropertyBlock properties, ShadowCastingMode castShadows);
  static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count,
    MaterialPropertyBlock properties, ShadowCastingMode castShadows, bool receiveShadows);
  static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count,
    MaterialPropertyBlock properties, ShadowCastingMode castShadows, bool receiveShadows, int layer);
  static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count,
    MaterialPropertyBlock properties, ShadowCastingMode castShadows, bool receiveShadows, int layer, Camera camera);
  static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count,
    MaterialPropertyBlock properties, ShadowCastingMode castShadows, bool receiveShadows, int layer, Camera camera,
    LightProbeUsage lightProbeUsage);
  static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count,
    MaterialPropertyBlock properties, ShadowCastingMode castShadows, bool receiveShadows, int layer, Camera camera,
    LightProbeUsage lightProbeUsage, LightProbeProxyVolume lightProbeProxyVolume);
}
static class VRCRenderTexture {
  static RenderTexture GetTemporary(int width, int height, int depthBuffer = 0,
    RenderTextureFormat format = RenderTextureFormat.Default,
    RenderTextureReadWrite readWrite = RenderTextureReadWrite.Default, int antiAliasing = 0,
    RenderTextureMemoryless memorylessMode = RenderTextureMemoryless.None, VRTextureUsage vrUsage = VRTextureUsage.None,
    bool useDynamicScale = false);
  static RenderTexture GetTemporary(RenderTextureDescriptor renderTextureDescriptor);
  static void ReleaseTemporary(RenderTexture renderTexture);
}
}

namespace VRC.SDK3.Components {
class VRCPickup : VRC_Pickup { }
class VRCStation : VRC.SDKBase.VRCStation { }
class VRCAvatarPedestal : VRC_AvatarPedestal { }
class VRCPortalMarker : VRC_PortalMarker { }
[HasArray] enum MirrorClearFlags { FromReferenceCamera, CustomSkybox, SolidColor, Nothing, Depth }
class VRCMirrorReflection : VRC_MirrorReflection {
  MirrorClearFlags cameraClearFlags; Color customClearColor; Material customSkybox;
}
class VRCObjectSync : MonoBehaviour {
  bool AllowCollisionOwnershipTransfer, ForceKinematicOnRemote; void FlagDiscontinuity(); void Respawn();
  void SetGravity(bool value); void SetKinematic(bool value); void TeleportTo(Transform targetLocation);
}
class VRCObjectPool : MonoBehaviour { GameObject[] Pool; GameObject TryToSpawn(); void Return(GameObject obj); void Shuffle(); }
class VRCUrlInputField : Selectable {
  VRCUrl GetUrl(); void SetUrl(VRCUrl url); Text textComponent { get; set; } Graphic placeholder { get; set; }
  bool readOnly { get; set; } int characterLimit { get; set; } Color caretColor { get; set; } Color selectionColor { get; set; }
  bool isFocused { get; } bool wasCanceled { get; } void ActivateInputField(); void DeactivateInputField();
  void ForceLabelUpdate(); [Hidden] string text { get; set; }
  void OnSubmit(UnityEngine.EventSystems.BaseEventData eventData);
}
class VRCCameraDollyAnimation : MonoBehaviour {
  void Import();
  bool IsRelativeToPlayer, IsSpeedBased, IsUsingGreenscreen, IsUsingLookAtMe, IsUsingMultiStream;
}
static class VRCOpenMenu { static void OpenAvatarListing(string AvatarId); }
static class VRCTMPDropdownExtension {
  static void AddOptions(this TMPro.TMP_Dropdown dropdown, string[] options);
  static void AddOptions(this TMPro.TMP_Dropdown dropdown, Sprite[] options);
  static void AddOptions(this TMPro.TMP_Dropdown dropdown, TMPro.TMP_Dropdown.OptionData[] options);
}
[Hidden] class VRCSceneDescriptor : VRC_SceneDescriptor { }
[Hidden] class VRCSpatialAudioSource : MonoBehaviour { }
[Hidden] class VRCUiShape : MonoBehaviour { }
[Hidden] class VRCPlayerObject : MonoBehaviour { }
[Hidden] class VRCEnablePersistence : MonoBehaviour { }
}

namespace VRC.SDK3.Components.Video {
[HasArray] enum VideoError { Unknown, InvalidURL, AccessDenied, PlayerError, RateLimited }
}

namespace VRC.SDK3.Video.Components.Base {
abstract class BaseVRCVideoPlayer : MonoBehaviour {
  bool Loop { get; set; } bool EnableAutomaticResync; bool IsPlaying { get; } bool IsReady { get; }
  int VideoWidth { get; } int VideoHeight { get; } void LoadURL(VRCUrl url); void PlayURL(VRCUrl url); void Play(); void Pause();
  void Stop(); float GetTime(); float GetDuration(); void SetTime(float value);
}
}

namespace VRC.SDK3.Video.Components {
[NoArray] [Unnamed] class VRCUnityVideoPlayer : Base.BaseVRCVideoPlayer { }
}

namespace VRC.SDK3.Video.Components.AVPro {
[NoArray] [Unnamed] class VRCAVProVideoPlayer : Base.BaseVRCVideoPlayer { }
}

namespace VRC.SDK3.StringLoading {
[NoArray] interface IVRCStringDownload {
  string Result { get; } string Error { get; } byte[] ResultBytes { get; } int ErrorCode { get; } VRCUrl Url { get; }
  IUdonEventReceiver UdonBehaviour { get; }
}
static class VRCStringDownloader { static void LoadUrl(VRCUrl url, IUdonEventReceiver udonBehaviour = null); }
}

namespace VRC.SDK3.Image {
enum VRCImageDownloadError { Unknown, InvalidURL, AccessDenied, DownloadError, InvalidImage, TooManyRequests }
[HasArray] enum VRCImageDownloadState { Unknown, Pending, Error, Complete, Unloaded }
interface IVRCImageDownload {
  Texture2D Result { get; } VRCImageDownloadState State { get; } VRCImageDownloadError Error { get; }
  string ErrorMessage { get; } float Progress { get; } int SizeInMemoryBytes { get; } Material Material { get; }
  TextureInfo TextureInfo { get; } VRCUrl Url { get; } IUdonEventReceiver UdonBehaviour { get; } void Dispose();
}
class TextureInfo {
  TextureInfo(); int AnisoLevel; FilterMode FilterMode; bool GenerateMipMaps; string MaterialProperty;
  TextureWrapMode WrapModeU, WrapModeV, WrapModeW;
}
class VRCImageDownloader {
  VRCImageDownloader(); void Dispose();
  IVRCImageDownload DownloadImage(VRCUrl url, Material material = null, IUdonEventReceiver udonBehaviour = null,
    TextureInfo textureInfo = null);
}
}

namespace VRC.SDK3.Midi {
class VRCMidiPlayer : MonoBehaviour { MidiData MidiData { get; } float Time { get; set; } void Play(); void Stop(); }
[NoArray] class MidiData {
  class MidiBlock {
    byte note, velocity; int channel; float startTimeMs, endTimeMs; float startTimeSec { get; } float endTimeSec { get; }
    float lengthSec { get; }
  }
  class MidiTrack { MidiBlock[] blocks; byte minNote, maxNote, minVelocity, maxVelocity; }
  byte bpm; MidiTrack[] tracks;
}
}

namespace VRC.SDK3.Rendering {
static class VRCAsyncGPUReadback {
  static VRCAsyncGPUReadbackRequest Request(Texture src, int mipIndex, IUdonEventReceiver udonBehaviour);
  static VRCAsyncGPUReadbackRequest Request(Texture src, int mipIndex, TextureFormat dstFormat, IUdonEventReceiver udonBehaviour);
  static VRCAsyncGPUReadbackRequest Request(Texture src, int mipIndex, int x, int width, int y, int height, int z, int depth,
    IUdonEventReceiver udonBehaviour);
  static VRCAsyncGPUReadbackRequest Request(Texture src, int mipIndex, int x, int width, int y, int height, int z, int depth,
    TextureFormat dstFormat, IUdonEventReceiver udonBehaviour);
}
class VRCAsyncGPUReadbackRequest {
  bool done { get; } bool hasError { get; } int width { get; } int height { get; } int depth { get; } int layerCount { get; }
  int layerDataSize { get; } bool TryGetData(byte[] data, int layer = 0); bool TryGetData(float[] data, int layer = 0);
  bool TryGetData(Color[] data, int layer = 0); bool TryGetData(Color32[] data, int layer = 0);
}
enum VRCCameraMode { Unknown, Screen, FocusView, PhotoOrVideo, DroneHandheld, DroneFPV, Print, ThirdPersonView }
class VRCCameraSettings {
  static VRCCameraSettings ScreenCamera { get; } static VRCCameraSettings PhotoCamera { get; } bool Active { get; }
  bool StereoEnabled { get; } VRCCameraMode CameraMode { get; } Vector3 Position { get; } Vector3 Forward { get; }
  Vector3 Up { get; } Vector3 Right { get; } Quaternion Rotation { get; } int PixelWidth { get; } int PixelHeight { get; }
  float Aspect { get; } float FieldOfView { get; }
  bool AllowHDR { get; set; } bool AllowMSAA { get; set; } bool LayerCullSpherical { get; set; }
  bool UseOcclusionCulling { get; set; } float NearClipPlane { get; set; } float FarClipPlane { get; set; }
  Color BackgroundColor { get; set; } CameraClearFlags ClearFlags { get; set; } LayerMask CullingMask { get; set; }
  DepthTextureMode DepthTextureMode { get; set; } float[] LayerCullDistances { get; set; }
  static void GetCurrentCamera(out VRCCameraSettings internalComponent, out Camera externalComponent);
  static Vector3 GetEyePosition(Camera.StereoscopicEye eye); static Quaternion GetEyeRotation(Camera.StereoscopicEye eye);
}
static class VRCQualitySettings {
  static int AntiAliasing { get; } static int MaximumLODLevel { get; } static int PixelLightCount { get; }
  static int ShadowCascades { get; } static int VSyncCount { get; } static float LODBias { get; }
  static float ShadowDistance { get; } static ShadowResolution ShadowResolution { get; }
  static float ShadowCascade2Split { get; set; } static Vector3 ShadowCascade4Split { get; set; }
  static void SetShadowDistance(float allQualityLevels);
  static void SetShadowDistance(float low, float medium, float high, float mobile); static void ResetShadowDistance();
}
}
