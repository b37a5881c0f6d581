// Materials, textures and meshes.
using UnityEngine.Rendering;

namespace UnityEngine {
[NoArray] sealed class Shader : Object {
  [Intrinsic] static int PropertyToID(string name); [Hidden] static Shader Find(string name);
  [Hidden] static void EnableKeyword(string keyword); [Hidden] static void DisableKeyword(string keyword);
  [Hidden] static void SetGlobalFloat(string name, float value); [Hidden] static void SetGlobalInt(string name, int value);
  [Hidden] static void SetGlobalColor(string name, Color value);
  [Hidden] static void SetGlobalVector(string name, Vector4 value);
  [Hidden] static void SetGlobalTexture(string name, Texture value);
  [Hidden] static void SetGlobalFloat(int nameID, float value); [Hidden] static void SetGlobalInt(int nameID, int value);
  [Hidden] static void SetGlobalColor(int nameID, Color value); [Hidden] static void SetGlobalVector(int nameID, Vector4 value);
  [Hidden] static void SetGlobalTexture(int nameID, Texture value);
}
class Material : Object {
  [Hidden] Material(Material source); [Hidden] Material(Shader shader); Color color { get; set; }
  Texture mainTexture { get; set; } Vector2 mainTextureOffset { get; set; } Vector2 mainTextureScale { get; set; }
  Shader shader { get; set; } string[] shaderKeywords { get; set; } int renderQueue { get; set; } int passCount { get; }
  bool enableInstancing { get; set; } bool doubleSidedGI { get; set; }
  MaterialGlobalIlluminationFlags globalIlluminationFlags { get; set; }
  float GetFloat(string name); float GetFloat(int nameID); int GetInt(string name); int GetInt(int nameID);
  int GetInteger(string name); int GetInteger(int nameID); Color GetColor(string name); Color GetColor(int nameID);
  Vector4 GetVector(string name); Vector4 GetVector(int nameID); Matrix4x4 GetMatrix(string name);
  Matrix4x4 GetMatrix(int nameID); Texture GetTexture(string name); Texture GetTexture(int nameID);
  float[] GetFloatArray(string name); float[] GetFloatArray(int nameID); Vector4[] GetVectorArray(string name);
  Vector4[] GetVectorArray(int nameID); Matrix4x4[] GetMatrixArray(string name); Matrix4x4[] GetMatrixArray(int nameID);
  bool HasProperty(string name); bool HasProperty(int nameID); bool HasFloat(string name); bool HasFloat(int nameID);
  bool HasInt(string name); bool HasInt(int nameID); bool HasInteger(string name); bool HasInteger(int nameID);
  bool HasColor(string name); bool HasColor(int nameID); bool HasVector(string name); bool HasVector(int nameID);
  bool HasMatrix(string name); bool HasMatrix(int nameID); bool HasTexture(string name); bool HasTexture(int nameID);
  void SetFloat(string name, float value); void SetFloat(int nameID, float value); void SetInt(string name, int value);
  void SetInt(int nameID, int value); void SetInteger(string name, int value); void SetInteger(int nameID, int value);
  void SetColor(string name, Color value); void SetColor(int nameID, Color value); void SetVector(string name, Vector4 value);
  void SetVector(int nameID, Vector4 value); void SetMatrix(string name, Matrix4x4 value);
  void SetMatrix(int nameID, Matrix4x4 value); void SetTexture(string name, Texture value);
  void SetTexture(string name, RenderTexture value, RenderTextureSubElement element); void SetTexture(int nameID, Texture value);
  void SetTexture(int nameID, RenderTexture value, RenderTextureSubElement element);
  void SetFloatArray(string name, float[] values); void SetFloatArray(int nameID, float[] values);
  void SetVectorArray(string name, Vector4[] values); void SetVectorArray(int nameID, Vector4[] values);
  void SetMatrixArray(string name, Matrix4x4[] values); void SetMatrixArray(int nameID, Matrix4x4[] values);
  Color[] GetColorArray(string name); Color[] GetColorArray(int nameID); void SetColorArray(string name, Color[] values);
  void SetColorArray(int nameID, Color[] values); Vector2 GetTextureOffset(string name); Vector2 GetTextureOffset(int nameID);
  Vector2 GetTextureScale(string name); Vector2 GetTextureScale(int nameID); void SetTextureOffset(string name, Vector2 value);
  void SetTextureOffset(int nameID, Vector2 value); void SetTextureScale(string name, Vector2 value);
  void SetTextureScale(int nameID, Vector2 value); string[] GetTexturePropertyNames();
  void EnableKeyword(string keyword); void DisableKeyword(string keyword); bool IsKeywordEnabled(string keyword);
  void CopyPropertiesFromMaterial(Material mat); void CopyMatchingPropertiesFromMaterial(Material mat);
  void Lerp(Material start, Material end, float t); int FindPass(string passName); bool GetShaderPassEnabled(string passName);
  void SetShaderPassEnabled(string passName, bool enabled); string GetPassName(int pass); bool SetPass(int pass);
  string GetTag(string tag, bool searchFallbacks); string GetTag(string tag, bool searchFallbacks, string defaultValue);
  void SetOverrideTag(string tag, string val);
  int[] GetTexturePropertyNameIDs(); int ComputeCRC();
}
sealed class MaterialPropertyBlock {
  MaterialPropertyBlock(); bool isEmpty { get; } void Clear(); float GetFloat(string name); float GetFloat(int nameID);
  int GetInt(string name); int GetInt(int nameID); int GetInteger(string name); int GetInteger(int nameID);
  Color GetColor(string name); Color GetColor(int nameID); Vector4 GetVector(string name); Vector4 GetVector(int nameID);
  Matrix4x4 GetMatrix(string name); Matrix4x4 GetMatrix(int nameID); Texture GetTexture(string name);
  Texture GetTexture(int nameID); float[] GetFloatArray(string name); float[] GetFloatArray(int nameID);
  Vector4[] GetVectorArray(string name); Vector4[] GetVectorArray(int nameID); Matrix4x4[] GetMatrixArray(string name);
  Matrix4x4[] GetMatrixArray(int nameID); bool HasProperty(string name); bool HasProperty(int nameID);
  bool HasFloat(string name); bool HasFloat(int nameID); bool HasInt(string name); bool HasInt(int nameID);
  bool HasInteger(string name); bool HasInteger(int nameID); bool HasColor(string name); bool HasColor(int nameID);
  bool HasVector(string name); bool HasVector(int nameID); bool HasMatrix(string name); bool HasMatrix(int nameID);
  bool HasTexture(string name); bool HasTexture(int nameID); void SetFloat(string name, float value);
  void SetFloat(int nameID, float value); void SetInt(string name, int value); void SetInt(int nameID, int value);
  void SetInteger(string name, int value); void SetInteger(int nameID, int value); void SetColor(string name, Color value);
  void SetColor(int nameID, Color value); void SetVector(string name, Vector4 value); void SetVector(int nameID, Vector4 value);
  void SetMatrix(string name, Matrix4x4 value); void SetMatrix(int nameID, Matrix4x4 value);
  void SetTexture(string name, Texture value);
  void SetTexture(string name, RenderTexture value, RenderTextureSubElement element); void SetTexture(int nameID, Texture value);
  void SetTexture(int nameID, RenderTexture value, RenderTextureSubElement element);
  void SetFloatArray(string name, float[] values); void SetFloatArray(int nameID, float[] values);
  void SetVectorArray(string name, Vector4[] values); void SetVectorArray(int nameID, Vector4[] values);
  void SetMatrixArray(string name, Matrix4x4[] values); void SetMatrixArray(int nameID, Matrix4x4[] values);
}
[System.Flags] enum MaterialGlobalIlluminationFlags { None, RealtimeEmissive, BakedEmissive, AnyEmissive, EmissiveIsBlack }
enum FilterMode { Point, Bilinear, Trilinear }
enum TextureWrapMode { Repeat, Clamp, Mirror, MirrorOnce }
enum TextureFormat {
  Alpha8 = 1, ARGB4444, RGB24, RGBA32, ARGB32, RGB565 = 7, R16 = 9, DXT1, DXT5 = 12, RGBA4444, BGRA32, RHalf, RGHalf, RGBAHalf,
  RFloat, RGFloat, RGBAFloat, YUY2, RGB9e5Float, BC6H = 24, BC7, BC4, BC5, DXT1Crunched, DXT5Crunched, ETC_RGB4 = 34,
  ETC2_RGB = 45, ETC2_RGBA1, ETC2_RGBA8, ASTC_4x4, ASTC_5x5, ASTC_6x6, ASTC_8x8, ASTC_10x10, ASTC_12x12, RG16 = 62, R8,
  RG32 = 72, RGB48, RGBA64
}
enum RenderTextureFormat {
  ARGB32, Depth, ARGBHalf, Shadowmap, RGB565, ARGB4444, ARGB1555, Default, ARGB2101010, DefaultHDR, ARGB64, ARGBFloat, RGFloat,
  RGHalf, RFloat, RHalf, R8, ARGBInt, RGInt, RInt, BGRA32, RGB111110Float = 22, RG32, RGBAUShort, RG16, BGRA10101010_XR,
  BGR101010_XR, R16
}
enum RenderTextureReadWrite { Default, Linear, sRGB }
[System.Flags] enum RenderTextureMemoryless { None, Color, Depth, MSAA = 4 }
enum VRTextureUsage { None, OneEye, TwoEyes, DeviceSpecific }
[HasArray] enum CubemapFace { Unknown = -1, PositiveX, NegativeX, PositiveY, NegativeY, PositiveZ, NegativeZ }
enum CustomRenderTextureUpdateMode { OnLoad, Realtime, OnDemand }
enum CustomRenderTextureInitializationSource { TextureAndColor, Material }
class Texture : Object {
  int width { get; set; } int height { get; set; } int anisoLevel { get; set; } int mipmapCount { get; }
  float mipMapBias { get; set; } Vector2 texelSize { get; } bool isReadable { get; } bool isDataSRGB { get; }
  uint updateCount { get; } TextureDimension dimension { get; set; } FilterMode filterMode { get; set; }
  TextureWrapMode wrapMode { get; set; } TextureWrapMode wrapModeU { get; set; } TextureWrapMode wrapModeV { get; set; }
  TextureWrapMode wrapModeW { get; set; } void IncrementUpdateCount();
}
sealed class Texture2D : Texture {
  Texture2D(int width, int height); Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain);
  Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain, bool linear);
  Texture2D(int width, int height, TextureFormat textureFormat, int mipCount, bool linear);
  static Texture2D blackTexture { get; } static Texture2D whiteTexture { get; } static Texture2D grayTexture { get; }
  static Texture2D linearGrayTexture { get; } static Texture2D normalTexture { get; } static Texture2D redTexture { get; }
  TextureFormat format { get; }
  void Apply(); void Apply(bool updateMipmaps); void Apply(bool updateMipmaps, bool makeNoLongerReadable);
  void Compress(bool highQuality); bool Reinitialize(int width, int height);
  bool Reinitialize(int width, int height, TextureFormat format, bool hasMipMap); void LoadRawTextureData(byte[] data);
  void ReadPixels(Rect source, int destX, int destY);
  void ReadPixels(Rect source, int destX, int destY, bool recalculateMipMaps); Color GetPixel(int x, int y);
  Color GetPixel(int x, int y, int mipLevel); Color GetPixelBilinear(float u, float v);
  Color GetPixelBilinear(float u, float v, int mipLevel); void SetPixel(int x, int y, Color color);
  void SetPixel(int x, int y, Color color, int mipLevel);
  Color[] GetPixels(); Color[] GetPixels(int miplevel); Color32[] GetPixels32(); Color32[] GetPixels32(int miplevel);
  Color[] GetPixels(int x, int y, int blockWidth, int blockHeight);
  Color[] GetPixels(int x, int y, int blockWidth, int blockHeight, int miplevel); void SetPixels(Color[] colors);
  void SetPixels(Color[] colors, int miplevel); void SetPixels(int x, int y, int blockWidth, int blockHeight, Color[] colors);
  void SetPixels(int x, int y, int blockWidth, int blockHeight, Color[] colors, int miplevel);
  void SetPixels32(Color32[] colors); void SetPixels32(Color32[] colors, int miplevel);
  void SetPixels32(int x, int y, int blockWidth, int blockHeight, Color32[] colors);
  void SetPixels32(int x, int y, int blockWidth, int blockHeight, Color32[] colors, int miplevel);
  [Hidden] byte[] GetRawTextureData(); [Hidden] byte[] EncodeToPNG(); [Hidden] byte[] EncodeToJPG();
  [Hidden] bool LoadImage(byte[] data);
}
[NoArray] sealed class Texture2DArray : Texture { }
sealed class Texture3D : Texture {
  Texture3D(int width, int height, int depth, TextureFormat textureFormat, bool mipChain); int depth { get; }
  TextureFormat format { get; } void Apply(); void Apply(bool updateMipmaps);
  void Apply(bool updateMipmaps, bool makeNoLongerReadable); Color GetPixel(int x, int y, int z);
  Color GetPixelBilinear(float u, float v, float w); void SetPixel(int x, int y, int z, Color color); Color[] GetPixels();
  Color[] GetPixels(int miplevel); void SetPixels(Color[] colors); void SetPixels(Color[] colors, int miplevel);
  Color32[] GetPixels32(); Color32[] GetPixels32(int miplevel); void SetPixels32(Color32[] colors);
  void SetPixels32(Color32[] colors, int miplevel);
}
sealed class Cubemap : Texture {
  TextureFormat format { get; } void Apply(); void Apply(bool updateMipmaps); Color GetPixel(CubemapFace face, int x, int y);
  void SetPixel(CubemapFace face, int x, int y, Color color);
  Color[] GetPixels(CubemapFace face); Color[] GetPixels(CubemapFace face, int miplevel);
  void SetPixels(Color[] colors, CubemapFace face); void SetPixels(Color[] colors, CubemapFace face, int miplevel);
}
struct RenderBuffer { }
struct RenderTextureDescriptor {
  RenderTextureDescriptor(int width, int height);
  RenderTextureDescriptor(int width, int height, RenderTextureFormat colorFormat);
  RenderTextureDescriptor(int width, int height, RenderTextureFormat colorFormat, int depthBufferBits);
  RenderTextureDescriptor(int width, int height, RenderTextureFormat colorFormat, int depthBufferBits, int mipCount);
  int width { get; set; } int height { get; set; } int volumeDepth { get; set; } int depthBufferBits { get; set; }
  int msaaSamples { get; set; } int mipCount { get; set; } RenderTextureFormat colorFormat { get; set; }
  TextureDimension dimension { get; set; } bool sRGB { get; set; } bool useMipMap { get; set; }
  bool autoGenerateMips { get; set; } bool enableRandomWrite { get; set; } VRTextureUsage vrUsage { get; set; }
  bool bindMS { get; set; } bool useDynamicScale { get; set; } RenderTextureMemoryless memoryless { get; set; }
}
class RenderTexture : Texture {
  RenderTexture(int width, int height, int depth); RenderTexture(int width, int height, int depth, RenderTextureFormat format);
  RenderTexture(int width, int height, int depth, RenderTextureFormat format, RenderTextureReadWrite readWrite);
  RenderTexture(int width, int height, int depth, RenderTextureFormat format, int mipCount);
  RenderTexture(RenderTextureDescriptor desc); RenderTexture(RenderTexture textureToCopy); int depth { get; set; }
  int volumeDepth { get; set; } int antiAliasing { get; set; } bool autoGenerateMips { get; set; } bool useMipMap { get; set; }
  bool enableRandomWrite { get; set; } bool useDynamicScale { get; set; } bool sRGB { get; }
  RenderTextureFormat format { get; set; } RenderTextureDescriptor descriptor { get; set; } VRTextureUsage vrUsage { get; set; }
  RenderBuffer colorBuffer { get; } RenderBuffer depthBuffer { get; } bool Create(); bool IsCreated(); void Release();
  void GenerateMips(); void DiscardContents();
  void ConvertToEquirect(RenderTexture equirect, Camera.MonoOrStereoscopicEye eye = Camera.MonoOrStereoscopicEye.Mono);
  [Hidden] static RenderTexture active { get; set; } [Hidden] static RenderTexture GetTemporary(int width, int height);
  [Hidden] static RenderTexture GetTemporary(int width, int height, int depthBuffer);
  [Hidden] static RenderTexture GetTemporary(int width, int height, int depthBuffer, RenderTextureFormat format);
  [Hidden] static void ReleaseTemporary(RenderTexture temp);
}
sealed class CustomRenderTexture : RenderTexture {
  Material material { get; set; } Material initializationMaterial { get; set; } Color initializationColor { get; set; }
  Texture initializationTexture { get; set; } CustomRenderTextureInitializationSource initializationSource { get; set; }
  CustomRenderTextureUpdateMode updateMode { get; set; } CustomRenderTextureUpdateMode initializationMode { get; set; }
  float updatePeriod { get; set; } int shaderPass { get; set; } bool doubleBuffered { get; set; }
  bool wrapUpdateZones { get; set; } void Initialize(); void ClearUpdateZones(); void Update(); void Update(int count);
  RenderTexture GetDoubleBufferRenderTexture();
}
enum SpriteMeshType { FullRect, Tight }
sealed class Sprite : Object {
  Texture2D texture { get; } Rect rect { get; } Rect textureRect { get; } Vector2 pivot { get; }
  Vector2 textureRectOffset { get; } Vector4 border { get; } Bounds bounds { get; } float pixelsPerUnit { get; }
  Vector2[] uv { get; } Vector2[] vertices { get; } static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot);
  static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit);
  static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude);
  static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType);
  static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude,
    SpriteMeshType meshType, Vector4 border);
}
enum MeshTopology { Triangles, Quads = 2, Lines, LineStrip, Points }
struct CombineInstance { Mesh mesh { get; set; } int subMeshIndex { get; set; } Matrix4x4 transform { get; set; } }
sealed class Mesh : Object {
  Mesh(); Vector3[] vertices { get; set; } Vector3[] normals { get; set; } Vector4[] tangents { get; set; }
  int[] triangles { get; set; } Color[] colors { get; set; } Color32[] colors32 { get; set; } Vector2[] uv { get; set; }
  Vector2[] uv2 { get; set; } Vector2[] uv3 { get; set; } Vector2[] uv4 { get; set; } Vector2[] uv5 { get; set; }
  Vector2[] uv6 { get; set; } Vector2[] uv7 { get; set; } Vector2[] uv8 { get; set; } Matrix4x4[] bindposes { get; set; }
  Bounds bounds { get; set; } IndexFormat indexFormat { get; set; } int subMeshCount { get; set; } int vertexCount { get; }
  int blendShapeCount { get; } bool isReadable { get; }
  void Clear(); void Clear(bool keepVertexLayout); void MarkDynamic(); void MarkModified(); void Optimize();
  void RecalculateBounds(); void RecalculateNormals(); void RecalculateTangents(); void ClearBlendShapes();
  void UploadMeshData(bool markNoLongerReadable); void CombineMeshes(CombineInstance[] combine);
  void CombineMeshes(CombineInstance[] combine, bool mergeSubMeshes);
  void CombineMeshes(CombineInstance[] combine, bool mergeSubMeshes, bool useMatrices);
  void CombineMeshes(CombineInstance[] combine, bool mergeSubMeshes, bool useMatrices, bool hasLightmapData);
  int GetBlendShapeIndex(string blendShapeName); string GetBlendShapeName(int shapeIndex); int[] GetIndices(int submesh);
  int[] GetIndices(int submesh, bool applyBaseVertex); int[] GetTriangles(int submesh);
  int[] GetTriangles(int submesh, bool applyBaseVertex); uint GetIndexCount(int submesh); uint GetIndexStart(int submesh);
  MeshTopology GetTopology(int submesh);
  void SetVertices(Vector3[] inVertices); void SetVertices(Vector3[] inVertices, int start, int length);
  void SetNormals(Vector3[] inNormals); void SetNormals(Vector3[] inNormals, int start, int length);
  void SetTangents(Vector4[] inTangents); void SetTangents(Vector4[] inTangents, int start, int length);
  void SetColors(Color[] inColors); void SetColors(Color[] inColors, int start, int length); void SetColors(Color32[] inColors);
  void SetColors(Color32[] inColors, int start, int length); void SetUVs(int channel, Vector2[] uvs);
  void SetUVs(int channel, Vector2[] uvs, int start, int length); void SetUVs(int channel, Vector3[] uvs);
  void SetUVs(int channel, Vector3[] uvs, int start, int length); void SetUVs(int channel, Vector4[] uvs);
  void SetUVs(int channel, Vector4[] uvs, int start, int length); void SetTriangles(int[] triangles, int submesh);
  void SetTriangles(int[] triangles, int submesh, bool calculateBounds);
  void SetTriangles(int[] triangles, int submesh, bool calculateBounds, int baseVertex);
  void SetTriangles(int[] triangles, int trianglesStart, int trianglesLength, int submesh, bool calculateBounds = true, int baseVertex = 0);
  void SetTriangles(ushort[] triangles, int submesh, bool calculateBounds = true, int baseVertex = 0);
  void SetTriangles(ushort[] triangles, int trianglesStart, int trianglesLength, int submesh, bool calculateBounds = true, int baseVertex = 0);
  void SetIndices(ushort[] indices, MeshTopology topology, int submesh, bool calculateBounds = true, int baseVertex = 0);
  void SetIndices(ushort[] indices, int indicesStart, int indicesLength, MeshTopology topology, int submesh,
    bool calculateBounds = true, int baseVertex = 0);
  void RecalculateUVDistributionMetric(int uvSetIndex, float uvAreaThreshold = 1e-9f);
  void RecalculateUVDistributionMetrics(float uvAreaThreshold = 1e-9f);
  void SetIndices(int[] indices, MeshTopology topology, int submesh);
  void SetIndices(int[] indices, MeshTopology topology, int submesh, bool calculateBounds);
  void SetIndices(int[] indices, MeshTopology topology, int submesh, bool calculateBounds, int baseVertex);
  void SetIndices(int[] indices, int indicesStart, int indicesLength, MeshTopology topology, int submesh,
    bool calculateBounds = true, int baseVertex = 0);
  uint GetBaseVertex(int submesh); int GetBlendShapeFrameCount(int shapeIndex);
  float GetBlendShapeFrameWeight(int shapeIndex, int frameIndex);
  void AddBlendShapeFrame(string shapeName, float frameWeight, Vector3[] deltaVertices, Vector3[] deltaNormals, Vector3[] deltaTangents);
  void GetBlendShapeFrameVertices(int shapeIndex, int frameIndex, Vector3[] deltaVertices, Vector3[] deltaNormals, Vector3[] deltaTangents);
}
}

namespace UnityEngine.Rendering {
enum IndexFormat { UInt16, UInt32 }
enum RenderTextureSubElement { Color, Depth, Stencil, Default }
enum TextureDimension { Unknown = -1, None, Any, Tex2D, Tex3D, Cube, Tex2DArray, CubeArray }
}
