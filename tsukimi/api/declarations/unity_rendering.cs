// Renderers, cameras and lighting.
using UnityEngine.Rendering;

namespace UnityEngine {
[NoArray] sealed class Gizmos {
  static Color color { get; set; } static Matrix4x4 matrix { get; set; } static void DrawLine(Vector3 from, Vector3 to);
  static void DrawRay(Ray r); static void DrawRay(Vector3 from, Vector3 direction);
  static void DrawCube(Vector3 center, Vector3 size); static void DrawWireCube(Vector3 center, Vector3 size);
  static void DrawSphere(Vector3 center, float radius); static void DrawWireSphere(Vector3 center, float radius);
  static void DrawFrustum(Vector3 center, float fov, float maxRange, float minRange, float aspect);
  static void DrawIcon(Vector3 center, string name); static void DrawIcon(Vector3 center, string name, bool allowScaling);
  static void DrawIcon(Vector3 center, string name, bool allowScaling, Color tint); static void DrawWireMesh(Mesh mesh);
  static void DrawWireMesh(Mesh mesh, Vector3 position);
  static void DrawWireMesh(Mesh mesh, Vector3 position, Quaternion rotation);
  static void DrawWireMesh(Mesh mesh, Vector3 position, Quaternion rotation, Vector3 scale);
}
enum MotionVectorGenerationMode { Camera, Object, ForceNoMotion }
class Renderer : Component {
  bool enabled { get; set; } bool forceRenderingOff { get; set; } bool receiveShadows { get; set; }
  bool allowOcclusionWhenDynamic { get; set; } bool isVisible { get; } bool isPartOfStaticBatch { get; }
  Material material { get; set; } Material sharedMaterial { get; set; } Material[] materials { get; set; }
  Material[] sharedMaterials { get; set; } Bounds bounds { get; set; } Bounds localBounds { get; set; }
  Matrix4x4 localToWorldMatrix { get; } Matrix4x4 worldToLocalMatrix { get; } int lightmapIndex { get; set; }
  int realtimeLightmapIndex { get; set; } int sortingOrder { get; set; } int sortingLayerID { get; set; }
  int rendererPriority { get; set; } string sortingLayerName { get; set; } Vector4 lightmapScaleOffset { get; set; }
  Vector4 realtimeLightmapScaleOffset { get; set; } Transform probeAnchor { get; set; }
  ShadowCastingMode shadowCastingMode { get; set; } LightProbeUsage lightProbeUsage { get; set; }
  ReflectionProbeUsage reflectionProbeUsage { get; set; } void GetPropertyBlock(MaterialPropertyBlock properties);
  void GetPropertyBlock(MaterialPropertyBlock properties, int materialIndex);
  void SetPropertyBlock(MaterialPropertyBlock properties);
  void SetPropertyBlock(MaterialPropertyBlock properties, int materialIndex); bool HasPropertyBlock(); void ResetBounds();
  void ResetLocalBounds();
  uint renderingLayerMask { get; set; } bool staticShadowCaster { get; set; }
  MotionVectorGenerationMode motionVectorGenerationMode { get; set; }
}
static class RendererExtensions { static void UpdateGIMaterials(this Renderer renderer); }
class MeshRenderer : Renderer { Mesh additionalVertexStreams { get; set; } int subMeshStartIndex { get; } }
sealed class MeshFilter : Component { Mesh mesh { get; set; } Mesh sharedMesh { get; set; } }
enum SkinQuality { Auto, Bone1, Bone2, Bone4 = 4 }
class SkinnedMeshRenderer : Renderer {
  Mesh sharedMesh { get; set; } Transform[] bones { get; set; } Transform rootBone { get; set; }
  bool updateWhenOffscreen { get; set; } bool forceMatrixRecalculationPerRender { get; set; }
  float GetBlendShapeWeight(int index); void SetBlendShapeWeight(int index, float value); void BakeMesh(Mesh mesh);
  void BakeMesh(Mesh mesh, bool useScale);
  SkinQuality quality { get; set; } bool skinnedMotionVectors { get; set; }
}
enum LineAlignment { View, Local = 1, TransformZ = 1 }
enum LineTextureMode { Stretch, Tile, DistributePerSegment, RepeatPerSegment, Static }
sealed class LineRenderer : Renderer {
  int positionCount { get; set; } bool loop { get; set; } bool useWorldSpace { get; set; } void Simplify(float tolerance);
  Color startColor { get; set; } Color endColor { get; set; } Gradient colorGradient { get; set; } float startWidth { get; set; }
  float endWidth { get; set; } float widthMultiplier { get; set; } float shadowBias { get; set; }
  AnimationCurve widthCurve { get; set; } int numCapVertices { get; set; } int numCornerVertices { get; set; }
  LineAlignment alignment { get; set; } LineTextureMode textureMode { get; set; } Vector2 textureScale { get; set; }
  bool generateLightingData { get; set; } Vector3 GetPosition(int index); int GetPositions(Vector3[] positions);
  void SetPosition(int index, Vector3 position); void SetPositions(Vector3[] positions);
  void BakeMesh(Mesh mesh, bool useTransform = false); void BakeMesh(Mesh mesh, Camera camera, bool useTransform = false);
}
sealed class TrailRenderer : Renderer {
  int positionCount { get; } bool emitting { get; set; } bool autodestruct { get; set; } float time { get; set; }
  float minVertexDistance { get; set; } void Clear(); void AddPosition(Vector3 position); void AddPositions(Vector3[] positions);
  int GetVisiblePositions(Vector3[] positions); Color startColor { get; set; } Color endColor { get; set; }
  Gradient colorGradient { get; set; } float startWidth { get; set; } float endWidth { get; set; }
  float widthMultiplier { get; set; } float shadowBias { get; set; } AnimationCurve widthCurve { get; set; }
  int numCapVertices { get; set; } int numCornerVertices { get; set; } LineAlignment alignment { get; set; }
  LineTextureMode textureMode { get; set; } Vector2 textureScale { get; set; } bool generateLightingData { get; set; }
  Vector3 GetPosition(int index); int GetPositions(Vector3[] positions); void SetPosition(int index, Vector3 position);
  void SetPositions(Vector3[] positions); void BakeMesh(Mesh mesh, bool useTransform = false);
  void BakeMesh(Mesh mesh, Camera camera, bool useTransform = false);
}
enum SpriteDrawMode { Simple, Sliced, Tiled }
sealed class SpriteRenderer : Renderer {
  Sprite sprite { get; set; } Color color { get; set; } bool flipX { get; set; } bool flipY { get; set; }
  Vector2 size { get; set; }
  SpriteDrawMode drawMode { get; set; }
}
sealed class OcclusionPortal : Component { bool open { get; set; } }
enum CameraClearFlags { Skybox = 1, Color = 2, SolidColor = 2, Depth, Nothing }
[System.Flags] enum DepthTextureMode { None, Depth, DepthNormals, MotionVectors = 4 }
enum StereoTargetEyeMask { None, Left, Right, Both }
enum RenderingPath { UsePlayerSettings = -1, VertexLit, Forward, DeferredLighting, DeferredShading }
[System.Flags] enum CameraType { Game = 1, SceneView, Preview = 4, VR = 8, Reflection = 16 }
sealed class Camera : Behaviour {
  enum StereoscopicEye { Left, Right }
  enum MonoOrStereoscopicEye { Left, Right, Mono }
  float fieldOfView { get; set; } float nearClipPlane { get; set; } float farClipPlane { get; set; } float aspect { get; set; }
  float depth { get; set; } float orthographicSize { get; set; } float focalLength { get; set; }
  float focusDistance { get; set; } float aperture { get; set; } float stereoSeparation { get; set; }
  float stereoConvergence { get; set; } bool orthographic { get; set; } bool allowHDR { get; set; } bool allowMSAA { get; set; }
  bool useOcclusionCulling { get; set; } bool usePhysicalProperties { get; set; } bool layerCullSpherical { get; set; }
  bool forceIntoRenderTexture { get; set; } int cullingMask { get; set; } int eventMask { get; set; }
  int targetDisplay { get; set; } float[] layerCullDistances { get; set; } Color backgroundColor { get; set; }
  CameraClearFlags clearFlags { get; set; } CameraType cameraType { get; set; } DepthTextureMode depthTextureMode { get; set; }
  RenderingPath renderingPath { get; set; } RenderTexture targetTexture { get; set; } RenderTexture activeTexture { get; }
  Rect rect { get; set; } Rect pixelRect { get; set; } int pixelWidth { get; } int pixelHeight { get; }
  int scaledPixelWidth { get; } int scaledPixelHeight { get; } Vector2 lensShift { get; set; } Vector2 sensorSize { get; set; }
  Vector3 velocity { get; } bool stereoEnabled { get; } StereoTargetEyeMask stereoTargetEye { get; set; }
  MonoOrStereoscopicEye stereoActiveEye { get; } Matrix4x4 projectionMatrix { get; set; }
  Matrix4x4 nonJitteredProjectionMatrix { get; set; } Matrix4x4 worldToCameraMatrix { get; set; }
  Matrix4x4 cullingMatrix { get; set; } Matrix4x4 cameraToWorldMatrix { get; } [Hidden] static Camera main { get; }
  [Hidden] static Camera current { get; } [Hidden] static Camera[] allCameras { get; }
  void Render(); void RenderDontRestore(); void Reset(); void ResetAspect(); void ResetCullingMatrix();
  void ResetProjectionMatrix(); void ResetWorldToCameraMatrix(); void ResetReplacementShader(); void ResetStereoViewMatrices();
  void ResetStereoProjectionMatrices(); void CopyFrom(Camera other); void RenderWithShader(Shader shader, string replacementTag);
  void SetReplacementShader(Shader shader, string replacementTag); bool RenderToCubemap(Cubemap cubemap);
  bool RenderToCubemap(Cubemap cubemap, int faceMask); bool RenderToCubemap(RenderTexture cubemap);
  bool RenderToCubemap(RenderTexture cubemap, int faceMask);
  bool RenderToCubemap(RenderTexture cubemap, int faceMask, MonoOrStereoscopicEye stereoEye);
  void SetTargetBuffers(RenderBuffer colorBuffer, RenderBuffer depthBuffer);
  void SetTargetBuffers(RenderBuffer[] colorBuffer, RenderBuffer depthBuffer);
  Vector3 ScreenToWorldPoint(Vector3 position); Vector3 ScreenToWorldPoint(Vector3 position, MonoOrStereoscopicEye eye);
  Vector3 WorldToScreenPoint(Vector3 position); Vector3 WorldToScreenPoint(Vector3 position, MonoOrStereoscopicEye eye);
  Vector3 ViewportToWorldPoint(Vector3 position); Vector3 ViewportToWorldPoint(Vector3 position, MonoOrStereoscopicEye eye);
  Vector3 WorldToViewportPoint(Vector3 position); Vector3 WorldToViewportPoint(Vector3 position, MonoOrStereoscopicEye eye);
  Vector3 ScreenToViewportPoint(Vector3 position); Vector3 ViewportToScreenPoint(Vector3 position);
  Ray ScreenPointToRay(Vector3 pos); Ray ScreenPointToRay(Vector3 pos, MonoOrStereoscopicEye eye);
  Ray ViewportPointToRay(Vector3 pos); Ray ViewportPointToRay(Vector3 pos, MonoOrStereoscopicEye eye);
  Matrix4x4 CalculateObliqueMatrix(Vector4 clipPlane);
  void CalculateFrustumCorners(Rect viewport, float z, MonoOrStereoscopicEye eye, Vector3[] outCorners);
  Matrix4x4 GetStereoViewMatrix(StereoscopicEye eye); Matrix4x4 GetStereoProjectionMatrix(StereoscopicEye eye);
  Matrix4x4 GetStereoNonJitteredProjectionMatrix(StereoscopicEye eye);
  void SetStereoViewMatrix(StereoscopicEye eye, Matrix4x4 matrix);
  void SetStereoProjectionMatrix(StereoscopicEye eye, Matrix4x4 matrix);
  static float FieldOfViewToFocalLength(float fieldOfView, float sensorSize);
  static float FocalLengthToFieldOfView(float focalLength, float sensorSize);
  static float HorizontalToVerticalFieldOfView(float horizontalFieldOfView, float aspectRatio);
  static float VerticalToHorizontalFieldOfView(float verticalFieldOfView, float aspectRatio);
  int iso { get; set; } int bladeCount { get; set; } float shutterSpeed { get; set; } bool allowDynamicResolution { get; set; }
  RenderingPath actualRenderingPath { get; } float GetGateFittedFieldOfView();
  void CopyStereoDeviceProjectionMatrixToNonJittered(StereoscopicEye eye);
}
enum LightType { Spot, Directional, Point, Area = 3, Rectangle = 3, Disc }
enum LightShadows { None, Hard, Soft }
enum LightRenderMode { Auto, ForcePixel, ForceVertex }
enum ShadowResolution { Low, Medium, High, VeryHigh }
sealed class Light : Behaviour {
  LightType type { get; set; } Color color { get; set; } float intensity { get; set; } float range { get; set; }
  float spotAngle { get; set; } float bounceIntensity { get; set; } float colorTemperature { get; set; }
  float cookieSize { get; set; } float shadowStrength { get; set; } float shadowBias { get; set; }
  float shadowNormalBias { get; set; } float shadowNearPlane { get; set; } bool useColorTemperature { get; set; }
  Texture cookie { get; set; } int cullingMask { get; set; } int shadowCustomResolution { get; set; }
  LightShadows shadows { get; set; } LightShadowResolution shadowResolution { get; set; }
  LightRenderMode renderMode { get; set; }
}
[NoArray] sealed class LightProbeProxyVolume : Behaviour { }
enum FogMode { Linear = 1, Exponential, ExponentialSquared }
[NoArray] sealed class RenderSettings : Object {
  static bool fog { get; set; } static FogMode fogMode { get; set; } static Color fogColor { get; set; }
  static Color ambientLight { get; set; } static Color ambientSkyColor { get; set; }
  static Color ambientEquatorColor { get; set; } static Color ambientGroundColor { get; set; }
  static Color subtractiveShadowColor { get; set; } static float fogDensity { get; set; }
  static float fogStartDistance { get; set; } static float fogEndDistance { get; set; }
  static float ambientIntensity { get; set; } static float reflectionIntensity { get; set; }
  static float haloStrength { get; set; } static float flareStrength { get; set; } static float flareFadeSpeed { get; set; }
  static AmbientMode ambientMode { get; set; } static Material skybox { get; set; } static Light sun { get; set; }
  static Texture customReflectionTexture { get; set; } static DefaultReflectionMode defaultReflectionMode { get; set; }
  static int reflectionBounces { get; set; } static int defaultReflectionResolution { get; set; }
}
sealed class ReflectionProbe : Behaviour {
  Vector3 center { get; set; } Vector3 size { get; set; } Bounds bounds { get; } float intensity { get; set; }
  float blendDistance { get; set; } float nearClipPlane { get; set; } float farClipPlane { get; set; }
  float shadowDistance { get; set; } int resolution { get; set; } int importance { get; set; } int cullingMask { get; set; }
  bool hdr { get; set; } bool boxProjection { get; set; } Color backgroundColor { get; set; } Texture texture { get; }
  Texture bakedTexture { get; set; } Texture customBakedTexture { get; set; } RenderTexture realtimeTexture { get; set; }
  Vector4 textureHDRDecodeValues { get; } ReflectionProbeMode mode { get; set; }
  ReflectionProbeClearFlags clearFlags { get; set; } ReflectionProbeRefreshMode refreshMode { get; set; }
  ReflectionProbeTimeSlicingMode timeSlicingMode { get; set; } int RenderProbe(); int RenderProbe(RenderTexture targetTexture);
  bool IsFinishedRendering(int renderId); static bool BlendCubemap(Texture src, Texture dst, float blend, RenderTexture target);
}
}

namespace UnityEngine.Rendering {
enum ShadowCastingMode { Off, On, TwoSided, ShadowsOnly }
enum LightProbeUsage { Off, BlendProbes, UseProxyVolume, CustomProvided = 4 }
enum LightShadowResolution { FromQualitySettings = -1, Low, Medium, High, VeryHigh }
enum AmbientMode { Skybox, Trilight, Flat = 3, Custom }
enum DefaultReflectionMode { Skybox, Custom }
enum ReflectionProbeUsage { Off, BlendProbes, BlendProbesAndSkybox, Simple }
enum ReflectionProbeMode { Baked, Realtime, Custom }
enum ReflectionProbeClearFlags { Skybox = 1, SolidColor }
enum ReflectionProbeRefreshMode { OnAwake, EveryFrame, ViaScripting }
enum ReflectionProbeTimeSlicingMode { AllFacesAtOnce, IndividualFaces, NoTimeSlicing }
struct SphericalHarmonicsL2 {
  float this[int rgb, int coefficient] { get; set; } void Evaluate(Vector3[] directions, Color[] results);
  void Clear() { this = default; }
  [LosesThis] void AddAmbientLight(Color color); [LosesThis] void AddDirectionalLight(Vector3 direction, Color color, float intensity);
  static SphericalHarmonicsL2 operator +(SphericalHarmonicsL2 lhs, SphericalHarmonicsL2 rhs);
  static SphericalHarmonicsL2 operator *(SphericalHarmonicsL2 lhs, float rhs);
  static SphericalHarmonicsL2 operator *(float lhs, SphericalHarmonicsL2 rhs);
  static bool operator ==(SphericalHarmonicsL2 lhs, SphericalHarmonicsL2 rhs);
  static bool operator !=(SphericalHarmonicsL2 lhs, SphericalHarmonicsL2 rhs);
}
}

namespace UnityEngine.Rendering.PostProcessing {
sealed class PostProcessVolume : MonoBehaviour { float weight, priority, blendDistance; bool isGlobal; }
}
