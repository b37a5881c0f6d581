"""VRChat's classes, opaque structs and enums that the runtime knows."""

from typing import Final

from tsukimi_runtime.externs.types import define_class, define_enum
from tsukimi_runtime.externs.unity.catalogue import define_classes, define_records
from tsukimi_runtime.externs.vrchat.data import Error, Kind

PLAYER: Final = "VRCSDKBaseVRCPlayerApi"
PICKUP: Final = "VRCSDK3ComponentsVRCPickup"
OBJECT_POOL: Final = "VRCSDK3ComponentsVRCObjectPool"
OBJECT_SYNC: Final = "VRCSDK3ComponentsVRCObjectSync"
PLAYER_OBJECT: Final = "VRCSDK3ComponentsVRCPlayerObject"
EVENT_RECEIVER: Final = define_class("VRC.Udon.Common.Interfaces.IUdonEventReceiver")
UDON_BEHAVIOUR: Final = define_class(
    "VRC.Udon.UdonBehaviour",
    "UnityEngineMonoBehaviour",
    EVENT_RECEIVER,
    define_class("VRC.Udon.Common.Interfaces.IUdonBehaviour"),
)

_BASE: Final = "VRC.SDKBase"
_COMPONENTS: Final = "VRC.SDK3.Components"
define_classes(_BASE, "", "VRCPlayerApi:GetCurrentLanguage,GetAvailableLanguages VRCDroneApi")
define_classes(_BASE, "", "Networking:* InputManager:* VRCGraphics:* VRCShader:* VRCRenderTexture:*")
define_classes(_BASE, "MonoBehaviour", "VRC_Pickup VRC_AvatarPedestal VRC_MirrorReflection VRC_PortalMarker")
define_classes(_COMPONENTS, "MonoBehaviour", "VRCObjectPool VRCObjectSync VRCPlayerObject VRCEnablePersistence")
define_classes(_COMPONENTS, "VRC_Pickup", "VRCPickup")
define_classes(_COMPONENTS, "VRC_AvatarPedestal", "VRCAvatarPedestal")
define_classes(_COMPONENTS, "VRC_MirrorReflection", "VRCMirrorReflection")
define_classes(_COMPONENTS, "VRC_PortalMarker", "VRCPortalMarker")
define_classes(_COMPONENTS, "Selectable", "VRCUrlInputField")
# Two classes share this short name, and it is the derived one that scenes hold.
define_classes(_COMPONENTS, define_class(_BASE + ".VRCStation", "UnityEngineMonoBehaviour"), "VRCStation")
define_classes("VRC.SDK3.Video.Components.Base", "MonoBehaviour", "BaseVRCVideoPlayer")
define_classes("VRC.SDK3.Video.Components", "BaseVRCVideoPlayer", "VRCUnityVideoPlayer AVPro.VRCAVProVideoPlayer")
define_classes("VRC.SDK3.StringLoading", "", "VRCStringDownloader:* IVRCStringDownload")
define_classes("VRC.SDK3.Image", "", "VRCImageDownloader IVRCImageDownload TextureInfo")
define_classes("VRC.SDK3.Rendering", "", "VRCAsyncGPUReadback:* VRCAsyncGPUReadbackRequest VRCQualitySettings:*")
define_classes(
    "VRC.SDK3.Rendering",
    "",
    "VRCCameraSettings:ScreenCamera,PhotoCamera,GetCurrentCamera,GetEyePosition,GetEyeRotation",
)
define_classes("VRC.SDK3.Dynamics", "MonoBehaviour", "PhysBone.Components.VRCPhysBone")
define_classes("VRC.SDK3.Dynamics.Contact.Components", "MonoBehaviour", "VRCContactReceiver VRCContactSender")
define_classes("VRC.SDK3.Midi", "MonoBehaviour", "VRCMidiPlayer")
define_classes("VRC.Dynamics", "", "ContactSenderProxy ContactReceiverProxy")
define_classes("VRC.SDK3", "", "Network.Stats:* ControllerColliderPlayerHit Components.VRCTMPDropdownExtension:*")
define_classes("VRC.Economy", "", "Store:* IProduct")
for _kind in ("Aim", "LookAt", "Parent", "Position", "Rotation", "Scale"):
    define_classes("VRC.SDK3.Dynamics.Constraint.Components", "MonoBehaviour", f"VRC{_kind}Constraint")

define_records("VRC.Udon.Common", "SerializationResult DeserializationResult UdonInputEventArgs")
define_records("VRC.Dynamics", "ContactEnterInfo ContactExitInfo VRCConstraintSource")
define_records("VRC.SDK3.Platform", "ScreenUpdateData")
define_records(_BASE, "VRCPlayerApi+TrackingData")

define_enum("VRC.Udon.Common.Interfaces.NetworkEventTarget", "All Owner Others Self")
define_enum("VRC.Udon.Common.Enums.EventTiming", "Update LateUpdate PostLateUpdate FixedUpdate")
define_enum("VRC.Udon.Common.HandType", "RIGHT LEFT")
define_enum("VRC.SDKBase.VRCPlayerApi+TrackingDataType", "Head LeftHand RightHand Origin AvatarRoot")
define_enum("VRC.SDKBase.VRC_Pickup+PickupHand", "None Left Right")
define_enum("VRC.SDK3.Components.Video.VideoError", "Unknown InvalidURL AccessDenied PlayerError RateLimited")
define_enum("VRC.SDK3.Persistence.PlayerData+State", "Unchanged Added Removed Changed Restored")
define_enum("VRC.SDK3.Data.JsonExportType", "Beautify Minify")
define_enum("VRC.SDK3.Data.TokenType", {kind.name: kind.value for kind in Kind}, underlying="SystemByte")
define_enum("VRC.SDK3.Data.DataError", {"None": 0} | {error.name: error.value for error in Error})
