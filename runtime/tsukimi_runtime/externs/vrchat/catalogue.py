"""VRChat's classes, opaque structs and enums that the runtime knows."""

from typing import Final

from tsukimi_runtime.externs.stand_ins import declare_static, define_classes, define_records, define_static_classes
from tsukimi_runtime.externs.types import OBJECT, define_class, define_enum
from tsukimi_runtime.externs.unity.catalogue import CONSTRAINT_KINDS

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

# Two classes share this short name, and it is the derived one that scenes hold.
_BASE_STATION: Final = define_class("VRC.SDKBase.VRCStation", "UnityEngineMonoBehaviour")

define_classes(
    "VRC.SDKBase",
    {
        OBJECT: "VRCPlayerApi VRCDroneApi",
        "MonoBehaviour": "VRC_Pickup VRC_AvatarPedestal VRC_MirrorReflection VRC_PortalMarker",
    },
)
define_classes(
    "VRC.SDK3.Components",
    {
        "MonoBehaviour": "VRCObjectPool VRCObjectSync VRCPlayerObject VRCEnablePersistence",
        "VRC_Pickup": "VRCPickup",
        "VRC_AvatarPedestal": "VRCAvatarPedestal",
        "VRC_MirrorReflection": "VRCMirrorReflection",
        "VRC_PortalMarker": "VRCPortalMarker",
        "Selectable": "VRCUrlInputField",
        _BASE_STATION: "VRCStation",
    },
)
define_classes(
    "VRC.SDK3",
    {
        OBJECT: """
            StringLoading.IVRCStringDownload Image.VRCImageDownloader Image.IVRCImageDownload Image.TextureInfo
            Rendering.VRCAsyncGPUReadbackRequest Rendering.VRCCameraSettings ControllerColliderPlayerHit
        """,
        "MonoBehaviour": """
            Video.Components.Base.BaseVRCVideoPlayer Midi.VRCMidiPlayer Dynamics.PhysBone.Components.VRCPhysBone
            Dynamics.Contact.Components.VRCContactReceiver Dynamics.Contact.Components.VRCContactSender
        """,
        "BaseVRCVideoPlayer": "Video.Components.VRCUnityVideoPlayer Video.Components.AVPro.VRCAVProVideoPlayer",
    },
)
define_classes(
    "VRC.SDK3.Dynamics.Constraint.Components",
    {"MonoBehaviour": " ".join(f"VRC{kind}Constraint" for kind in CONSTRAINT_KINDS)},
)
define_classes("VRC", {OBJECT: "Dynamics.ContactSenderProxy Dynamics.ContactReceiverProxy Economy.IProduct"})

define_static_classes("VRC.SDKBase", "Networking InputManager VRCGraphics VRCShader VRCRenderTexture")
define_static_classes(
    "VRC.SDK3",
    """
    StringLoading.VRCStringDownloader Rendering.VRCAsyncGPUReadback Rendering.VRCQualitySettings Network.Stats
    Components.VRCTMPDropdownExtension
    """,
)
define_static_classes("VRC.Economy", "Store")
declare_static(
    {
        "VRCPlayerApi": "GetCurrentLanguage GetAvailableLanguages",
        "VRCCameraSettings": "ScreenCamera PhotoCamera GetCurrentCamera GetEyePosition GetEyeRotation",
    }
)

define_records("VRC.Udon.Common", "SerializationResult DeserializationResult UdonInputEventArgs")
define_records("VRC.Dynamics", "ContactEnterInfo ContactExitInfo VRCConstraintSource")
define_records("VRC.Dynamics", "PhysBoneGrabbedInfo PhysBoneReleasedInfo PhysBonePosedInfo PhysBoneUnPosedInfo")
define_records("VRC.SDK3.Platform", "ScreenUpdateData")
define_records("VRC.SDKBase", "VRCPlayerApi+TrackingData")

define_enum("VRC.Udon.Common.Interfaces.NetworkEventTarget", "All Owner Others Self")
define_enum("VRC.Udon.Common.Enums.EventTiming", "Update LateUpdate PostLateUpdate FixedUpdate")
define_enum("VRC.Udon.Common.HandType", "RIGHT LEFT")
define_enum("VRC.SDKBase.VRCPlayerApi+TrackingDataType", "Head LeftHand RightHand Origin AvatarRoot")
define_enum("VRC.SDKBase.VRC_Pickup+PickupHand", "None Left Right")
define_enum("VRC.SDK3.Components.Video.VideoError", "Unknown InvalidURL AccessDenied PlayerError RateLimited")
define_enum("VRC.SDK3.Persistence.PlayerData+State", "Unchanged Added Removed Changed Restored")
