"""The classes and opaque structs of Unity that the runtime knows."""

from typing import Final

from tsukimi_runtime.externs.stand_ins import declare_static, define_classes, define_records, define_static_classes
from tsukimi_runtime.externs.types import OBJECT

UNITY_OBJECT: Final = "UnityEngineObject"
GAME_OBJECT: Final = "UnityEngineGameObject"
COMPONENT: Final = "UnityEngineComponent"
TRANSFORM: Final = "UnityEngineTransform"
CONSTRAINT_KINDS: Final = ("Aim", "LookAt", "Parent", "Position", "Rotation", "Scale")

define_classes(
    "UnityEngine",
    {
        OBJECT: """
            Object Collision Collision2D ControllerColliderHit MaterialPropertyBlock Gradient
            AnimatorControllerParameter
        """,
        "Object": """
            GameObject Component Material Shader Mesh Font TextAsset PhysicMaterial PhysicsMaterial2D Avatar AvatarMask
            Motion AudioClip Sprite Texture RuntimeAnimatorController
        """,
        "Motion": "AnimationClip",
        "RuntimeAnimatorController": "AnimatorOverrideController",
        "Texture": "Texture2D RenderTexture Cubemap Texture3D",
        "RenderTexture": "CustomRenderTexture",
        "Component": """
            Transform Behaviour Renderer Collider Rigidbody Rigidbody2D Joint MeshFilter OcclusionPortal ParticleSystem
            CanvasRenderer
        """,
        "Transform": "RectTransform",
        "Renderer": """
            MeshRenderer SkinnedMeshRenderer LineRenderer TrailRenderer SpriteRenderer ParticleSystemRenderer
            BillboardRenderer
        """,
        "Collider": "BoxCollider SphereCollider CapsuleCollider MeshCollider WheelCollider CharacterController",
        "Joint": "ConfigurableJoint FixedJoint HingeJoint SpringJoint",
        "Behaviour": """
            MonoBehaviour Animator Camera Light ReflectionProbe ConstantForce Collider2D Joint2D Effector2D Canvas
            CanvasGroup AudioSource AudioReverbZone AudioChorusFilter AudioDistortionFilter AudioEchoFilter
            AudioHighPassFilter AudioLowPassFilter AudioReverbFilter ConstantForce2D
        """,
        "Collider2D": """
            BoxCollider2D CircleCollider2D CapsuleCollider2D EdgeCollider2D PolygonCollider2D CompositeCollider2D
        """,
        "Joint2D": """
            DistanceJoint2D FixedJoint2D FrictionJoint2D HingeJoint2D RelativeJoint2D SliderJoint2D TargetJoint2D
            WheelJoint2D
        """,
        "Effector2D": "AreaEffector2D PlatformEffector2D PointEffector2D SurfaceEffector2D",
    },
)
define_classes(
    "UnityEngine.UI",
    {
        OBJECT: "LayoutRebuilder Dropdown+OptionData",
        "MonoBehaviour": """
            Graphic Selectable ScrollRect ToggleGroup LayoutGroup LayoutElement ContentSizeFitter Mask RectMask2D
            CanvasScaler AspectRatioFitter BaseMeshEffect
        """,
        "Graphic": "MaskableGraphic",
        "MaskableGraphic": "Image RawImage Text",
        "Selectable": "Button Toggle Slider Scrollbar Dropdown InputField",
        "LayoutGroup": "GridLayoutGroup HorizontalOrVerticalLayoutGroup",
        "HorizontalOrVerticalLayoutGroup": "HorizontalLayoutGroup VerticalLayoutGroup",
        "BaseMeshEffect": "Shadow",
        "Shadow": "Outline",
    },
)
define_classes(
    "TMPro",
    {
        OBJECT: "TMP_Dropdown+OptionData TMP_TextInfo",
        "MaskableGraphic": "TMP_Text",
        "TMP_Text": "TextMeshPro TextMeshProUGUI",
        "Selectable": "TMP_InputField TMP_Dropdown",
    },
)
define_classes(
    "Cinemachine",
    {
        "MonoBehaviour": "CinemachineDollyCart CinemachinePathBase CinemachineVirtualCameraBase",
        "CinemachineVirtualCameraBase": "CinemachineVirtualCamera",
    },
)
define_classes("UnityEngine.AI", {OBJECT: "NavMeshPath", "Behaviour": "NavMeshAgent NavMeshObstacle OffMeshLink"})
define_classes("UnityEngine.Animations", {"Behaviour": " ".join(kind + "Constraint" for kind in CONSTRAINT_KINDS)})
define_classes("UnityEngine.Playables", {"Behaviour": "PlayableDirector"})
define_classes("UnityEngine.Rendering.PostProcessing", {"MonoBehaviour": "PostProcessVolume"})

define_static_classes(
    "UnityEngine",
    """
    Mathf Debug Input Physics Physics2D AudioSettings Gizmos GeometryUtility RendererExtensions AI.NavMesh
    UI.LayoutUtility
    """,
)
define_static_classes("UnityEngine", "RenderSettings", base=UNITY_OBJECT)

define_records(
    "UnityEngine",
    """
    RaycastHit RaycastHit2D ContactPoint ContactPoint2D WheelHit WheelFrictionCurve JointSpring JointDrive JointLimits
    JointMotor SoftJointLimit SoftJointLimitSpring JointMotor2D JointAngleLimits2D JointSuspension2D
    JointTranslationLimits2D AnimatorStateInfo AnimatorClipInfo AnimatorTransitionInfo GradientColorKey
    GradientAlphaKey RenderTextureDescriptor CombineInstance AI.NavMeshHit Animations.ConstraintSource UI.ColorBlock
    UI.SpriteState UI.Navigation Rendering.SphericalHarmonicsL2 ParticleSystem+EmitParams ParticleSystem+Particle
    ParticleSystem+Burst ParticleSystem+MinMaxCurve ParticleSystem+MinMaxGradient
    """,
)
_PARTICLE_MODULES: Final = """
    Main Emission Shape Trail Noise Collision Trigger Lights SubEmitters CustomData TextureSheetAnimation
    InheritVelocity ExternalForces ColorBySpeed SizeBySpeed RotationBySpeed ColorOverLifetime SizeOverLifetime
    RotationOverLifetime ForceOverLifetime VelocityOverLifetime LimitVelocityOverLifetime
"""
define_records("UnityEngine", " ".join(f"ParticleSystem+{kind}Module" for kind in _PARTICLE_MODULES.split()))

declare_static(
    {
        "AudioClip": "Create",
        "AudioSource": "PlayClipAtPoint",
        "Camera": """
            SetupCurrent FieldOfViewToFocalLength FocalLengthToFieldOfView HorizontalToVerticalFieldOfView
            VerticalToHorizontalFieldOfView CalculateProjectionMatrixFromPhysicalProperties kMinAperture kMaxAperture
            kMinBladeCount kMaxBladeCount
        """,
        "Canvas": "ForceUpdateCanvases",
        "CanvasRenderer": "AddUIVertexStream CreateUIVertexStream SplitUIVertexStreams",
        "LayoutRebuilder": "ForceRebuildLayoutImmediate MarkLayoutForRebuild",
        "Navigation": "defaultNavigation",
        "ParticleSystem": "SetMaximumPreMappedBufferCounts",
        "ReflectionProbe": "BlendCubemap UpdateCachedState minBakedCubemapResolution maxBakedCubemapResolution",
        "RenderTexture": "SupportsStencil",
        "Selectable": "allSelectableCount allSelectablesArray AllSelectablesNoAlloc",
        "Sprite": "Create",
        "Text": "GetTextAnchorPivot",
        "Texture": "GenerateAllMips",
        "Texture2D": "blackTexture grayTexture linearGrayTexture normalTexture redTexture whiteTexture",
    }
)
