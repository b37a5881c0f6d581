// Particle systems. A module is a struct that points at its system, so its setters take effect on a copy too.
namespace UnityEngine {
enum ParticleSystemStopBehavior { StopEmittingAndClear, StopEmitting }
enum ParticleSystemSimulationSpace { Local, World, Custom }
enum ParticleSystemScalingMode { Hierarchy, Local, Shape }
enum ParticleSystemStopAction { None, Disable, Destroy, Callback }
enum ParticleSystemCurveMode { Constant, Curve, TwoCurves, TwoConstants }
enum ParticleSystemGradientMode { Color, Gradient, TwoColors, TwoGradients, RandomColor }
enum ParticleSystemRenderMode { Billboard, Stretch, HorizontalBillboard, VerticalBillboard, Mesh, None }
enum ParticleSystemShapeType {
  Sphere, Hemisphere = 2, Cone = 4, Box, Mesh, ConeVolume = 8, Circle = 10, SingleSidedEdge = 12, MeshRenderer,
  SkinnedMeshRenderer, BoxShell, BoxEdge, Donut, Rectangle, Sprite, SpriteRenderer
}
sealed class ParticleSystemRenderer : Renderer {
  ParticleSystemRenderMode renderMode { get; set; } Mesh mesh { get; set; } Material trailMaterial { get; set; }
  float lengthScale { get; set; } float velocityScale { get; set; } float minParticleSize { get; set; }
  float maxParticleSize { get; set; } float sortingFudge { get; set; } Vector3 pivot { get; set; } Vector3 flip { get; set; }
  void BakeMesh(Mesh mesh, bool useTransform = false); void BakeMesh(Mesh mesh, Camera camera, bool useTransform = false);
  void BakeTrailsMesh(Mesh mesh, bool useTransform = false); void BakeTrailsMesh(Mesh mesh, Camera camera, bool useTransform = false);
}
sealed class ParticleSystem : Component {
  bool isPlaying { get; } bool isPaused { get; } bool isStopped { get; } bool isEmitting { get; } int particleCount { get; }
  float time { get; set; } float totalTime { get; } uint randomSeed { get; set; } bool useAutoRandomSeed { get; set; }
  void Play(); void Play(bool withChildren); void Pause(); void Pause(bool withChildren); void Clear();
  void Clear(bool withChildren); void Stop(); void Stop(bool withChildren);
  void Stop(bool withChildren, ParticleSystemStopBehavior stopBehavior); bool IsAlive(); bool IsAlive(bool withChildren);
  void Emit(int count); void Emit(EmitParams emitParams, int count); void Simulate(float t);
  void Simulate(float t, bool withChildren); void Simulate(float t, bool withChildren, bool restart);
  void Simulate(float t, bool withChildren, bool restart, bool fixedTimeStep); int GetParticles(Particle[] particles);
  int GetParticles(Particle[] particles, int size); int GetParticles(Particle[] particles, int size, int offset);
  void SetParticles(Particle[] particles); void SetParticles(Particle[] particles, int size);
  void SetParticles(Particle[] particles, int size, int offset); void TriggerSubEmitter(int subEmitterIndex);
  MainModule main { get; } EmissionModule emission { get; } ShapeModule shape { get; } NoiseModule noise { get; }
  TrailModule trails { get; } CollisionModule collision { get; } TriggerModule trigger { get; } LightsModule lights { get; }
  VelocityOverLifetimeModule velocityOverLifetime { get; } LimitVelocityOverLifetimeModule limitVelocityOverLifetime { get; }
  InheritVelocityModule inheritVelocity { get; } ForceOverLifetimeModule forceOverLifetime { get; }
  ColorOverLifetimeModule colorOverLifetime { get; } SizeOverLifetimeModule sizeOverLifetime { get; }
  RotationOverLifetimeModule rotationOverLifetime { get; } TextureSheetAnimationModule textureSheetAnimation { get; }
  SubEmittersModule subEmitters { get; } ExternalForcesModule externalForces { get; }

  struct MinMaxCurve {
    MinMaxCurve(float constant); MinMaxCurve(float min, float max); MinMaxCurve(float multiplier, AnimationCurve curve);
    MinMaxCurve(float multiplier, AnimationCurve min, AnimationCurve max); ParticleSystemCurveMode mode { get; set; }
    float constant { get; set; } float constantMin { get; set; } float constantMax { get; set; }
    float curveMultiplier { get; set; } AnimationCurve curve { get; set; } AnimationCurve curveMin { get; set; }
    AnimationCurve curveMax { get; set; } float Evaluate(float time); float Evaluate(float time, float lerpFactor);
    static implicit operator MinMaxCurve(float constant);
  }
  struct MinMaxGradient {
    MinMaxGradient(Color color); MinMaxGradient(Gradient gradient); MinMaxGradient(Color min, Color max);
    MinMaxGradient(Gradient min, Gradient max); ParticleSystemGradientMode mode { get; set; } Color color { get; set; }
    Color colorMin { get; set; } Color colorMax { get; set; } Gradient gradient { get; set; } Gradient gradientMin { get; set; }
    Gradient gradientMax { get; set; } Color Evaluate(float time); Color Evaluate(float time, float lerpFactor);
    static implicit operator MinMaxGradient(Color color); static implicit operator MinMaxGradient(Gradient gradient);
  }
  struct Burst {
    Burst(float _time, short _count); Burst(float _time, MinMaxCurve _count);
    Burst(float _time, short _minCount, short _maxCount);
    Burst(float _time, MinMaxCurve _count, int _cycleCount, float _repeatInterval); MinMaxCurve count { get; set; }
    short minCount { get; set; } short maxCount { get; set; } int cycleCount { get; set; } float time { get; set; }
    float probability { get; set; } float repeatInterval { get; set; }
  }
  struct Particle {
    Vector3 position { get; set; } Vector3 velocity { get; set; } Vector3 rotation3D { get; set; }
    Vector3 startSize3D { get; set; } Vector3 angularVelocity3D { get; set; } Vector3 axisOfRotation { get; set; }
    Vector3 totalVelocity { get; } float rotation { get; set; } float angularVelocity { get; set; } float startSize { get; set; }
    float startLifetime { get; set; } float remainingLifetime { get; set; } Color32 startColor { get; set; }
    uint randomSeed { get; set; } Color32 GetCurrentColor(ParticleSystem system); float GetCurrentSize(ParticleSystem system);
    Vector3 GetCurrentSize3D(ParticleSystem system); [LosesThis] void SetMeshIndex(int index);
  }
  struct EmitParams {
    Vector3 position { get; set; } Vector3 velocity { get; set; } Vector3 rotation3D { get; set; }
    Vector3 startSize3D { get; set; } Vector3 angularVelocity3D { get; set; } Vector3 axisOfRotation { get; set; }
    float rotation { get; set; } float angularVelocity { get; set; } float startSize { get; set; }
    float startLifetime { get; set; } Color32 startColor { get; set; } uint randomSeed { get; set; }
    bool applyShapeToPosition { get; set; } Particle particle { get; set; } [LosesThis] void ResetPosition();
    [LosesThis] void ResetVelocity(); [LosesThis] void ResetRotation(); [LosesThis] void ResetAngularVelocity();
    [LosesThis] void ResetAxisOfRotation(); [LosesThis] void ResetStartColor(); [LosesThis] void ResetStartLifetime();
    [LosesThis] void ResetStartSize(); [LosesThis] void ResetRandomSeed(); [LosesThis] void ResetMeshIndex();
  }
  struct MainModule {
    float duration { get; set; } float simulationSpeed { get; set; } float gravityModifierMultiplier { get; set; }
    float startDelayMultiplier { get; set; } float startLifetimeMultiplier { get; set; } float startSpeedMultiplier { get; set; }
    float startSizeMultiplier { get; set; } float startSizeXMultiplier { get; set; } float startSizeYMultiplier { get; set; }
    float startSizeZMultiplier { get; set; } float startRotationMultiplier { get; set; }
    float startRotationXMultiplier { get; set; } float startRotationYMultiplier { get; set; }
    float startRotationZMultiplier { get; set; } bool loop { get; set; } bool prewarm { get; set; }
    bool playOnAwake { get; set; } bool startSize3D { get; set; } bool startRotation3D { get; set; }
    bool useUnscaledTime { get; set; } int maxParticles { get; set; } MinMaxGradient startColor { get; set; }
    MinMaxCurve gravityModifier { get; set; } MinMaxCurve startDelay { get; set; } MinMaxCurve startLifetime { get; set; }
    MinMaxCurve startSpeed { get; set; } MinMaxCurve startSize { get; set; } MinMaxCurve startSizeX { get; set; }
    MinMaxCurve startSizeY { get; set; } MinMaxCurve startSizeZ { get; set; } MinMaxCurve startRotation { get; set; }
    MinMaxCurve startRotationX { get; set; } MinMaxCurve startRotationY { get; set; } MinMaxCurve startRotationZ { get; set; }
    ParticleSystemSimulationSpace simulationSpace { get; set; } Transform customSimulationSpace { get; set; }
    ParticleSystemScalingMode scalingMode { get; set; } ParticleSystemStopAction stopAction { get; set; }
    Vector3 emitterVelocity { get; set; }
  }
  struct EmissionModule {
    bool enabled { get; set; } MinMaxCurve rateOverTime { get; set; } MinMaxCurve rateOverDistance { get; set; }
    float rateOverTimeMultiplier { get; set; } float rateOverDistanceMultiplier { get; set; } int burstCount { get; set; }
    Burst GetBurst(int index); int GetBursts(Burst[] bursts); void SetBurst(int index, Burst burst);
    void SetBursts(Burst[] bursts); void SetBursts(Burst[] bursts, int size);
  }
  struct ShapeModule {
    bool enabled { get; set; } bool alignToDirection { get; set; } ParticleSystemShapeType shapeType { get; set; }
    float angle { get; set; } float arc { get; set; } float radius { get; set; } float radiusThickness { get; set; }
    float length { get; set; } float donutRadius { get; set; } float randomDirectionAmount { get; set; }
    float sphericalDirectionAmount { get; set; } float randomPositionAmount { get; set; } Vector3 position { get; set; }
    Vector3 rotation { get; set; } Vector3 scale { get; set; } Vector3 boxThickness { get; set; } Mesh mesh { get; set; }
    MeshRenderer meshRenderer { get; set; } SkinnedMeshRenderer skinnedMeshRenderer { get; set; } Texture2D texture { get; set; }
  }
  struct NoiseModule {
    bool enabled { get; set; } bool damping { get; set; } bool separateAxes { get; set; } MinMaxCurve strength { get; set; }
    MinMaxCurve strengthX { get; set; } MinMaxCurve strengthY { get; set; } MinMaxCurve strengthZ { get; set; }
    MinMaxCurve scrollSpeed { get; set; } MinMaxCurve positionAmount { get; set; } float strengthMultiplier { get; set; }
    float frequency { get; set; } float scrollSpeedMultiplier { get; set; } int octaveCount { get; set; }
  }
  struct TrailModule {
    bool enabled { get; set; } bool worldSpace { get; set; } bool dieWithParticles { get; set; } float ratio { get; set; }
    float lifetimeMultiplier { get; set; } float widthOverTrailMultiplier { get; set; } float minVertexDistance { get; set; }
    MinMaxCurve lifetime { get; set; } MinMaxCurve widthOverTrail { get; set; } MinMaxGradient colorOverLifetime { get; set; }
    MinMaxGradient colorOverTrail { get; set; }
  }
  struct CollisionModule {
    bool enabled { get; set; } bool sendCollisionMessages { get; set; } bool enableDynamicColliders { get; set; }
    LayerMask collidesWith { get; set; } MinMaxCurve bounce { get; set; } MinMaxCurve dampen { get; set; }
    MinMaxCurve lifetimeLoss { get; set; } float radiusScale { get; set; } float colliderForce { get; set; }
    float bounceMultiplier { get; set; } float dampenMultiplier { get; set; } void SetPlane(int index, Transform transform);
  }
  struct TriggerModule {
    bool enabled { get; set; } float radiusScale { get; set; } int colliderCount { get; } Component GetCollider(int index);
    void SetCollider(int index, Component collider); void AddCollider(Component collider);
  }
  struct LightsModule {
    bool enabled { get; set; } Light light { get; set; } float ratio { get; set; } float intensityMultiplier { get; set; }
    float rangeMultiplier { get; set; } int maxLights { get; set; }
  }
  struct VelocityOverLifetimeModule {
    bool enabled { get; set; } MinMaxCurve x { get; set; } MinMaxCurve y { get; set; } MinMaxCurve z { get; set; }
    MinMaxCurve orbitalX { get; set; } MinMaxCurve orbitalY { get; set; } MinMaxCurve orbitalZ { get; set; }
    MinMaxCurve radial { get; set; } MinMaxCurve speedModifier { get; set; } float xMultiplier { get; set; }
    float yMultiplier { get; set; } float zMultiplier { get; set; } float radialMultiplier { get; set; }
    float speedModifierMultiplier { get; set; } ParticleSystemSimulationSpace space { get; set; }
  }
  struct LimitVelocityOverLifetimeModule {
    bool enabled { get; set; } MinMaxCurve limit { get; set; } MinMaxCurve drag { get; set; } float dampen { get; set; }
    float limitMultiplier { get; set; } float dragMultiplier { get; set; }
  }
  struct InheritVelocityModule { bool enabled { get; set; } MinMaxCurve curve { get; set; } float curveMultiplier { get; set; } }
  struct ForceOverLifetimeModule {
    bool enabled { get; set; } MinMaxCurve x { get; set; } MinMaxCurve y { get; set; } MinMaxCurve z { get; set; }
    float xMultiplier { get; set; } float yMultiplier { get; set; } float zMultiplier { get; set; }
    ParticleSystemSimulationSpace space { get; set; }
  }
  struct ColorOverLifetimeModule { bool enabled { get; set; } MinMaxGradient color { get; set; } }
  struct SizeOverLifetimeModule {
    bool enabled { get; set; } bool separateAxes { get; set; } MinMaxCurve size { get; set; } MinMaxCurve x { get; set; }
    MinMaxCurve y { get; set; } MinMaxCurve z { get; set; } float sizeMultiplier { get; set; }
  }
  struct RotationOverLifetimeModule {
    bool enabled { get; set; } bool separateAxes { get; set; } MinMaxCurve x { get; set; } MinMaxCurve y { get; set; }
    MinMaxCurve z { get; set; } float xMultiplier { get; set; } float yMultiplier { get; set; } float zMultiplier { get; set; }
  }
  struct TextureSheetAnimationModule {
    bool enabled { get; set; } MinMaxCurve startFrame { get; set; } MinMaxCurve frameOverTime { get; set; }
    int numTilesX { get; set; } int numTilesY { get; set; } int rowIndex { get; set; } int cycleCount { get; set; }
    Sprite GetSprite(int index); void SetSprite(int index, Sprite sprite);
  }
  struct SubEmittersModule {
    bool enabled { get; set; } int subEmittersCount { get; } ParticleSystem GetSubEmitterSystem(int index);
  }
  struct ExternalForcesModule { bool enabled { get; set; } float multiplier { get; set; } }
}
}
