// Canvases, Unity's UI and TextMesh Pro.
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.EventSystems;
using UnityEngine.UI;

namespace UnityEngine {
sealed class RectTransform : Transform {
  enum Axis { Horizontal, Vertical }
  enum Edge { Left, Right, Top, Bottom }
  Vector2 anchorMin { get; set; } Vector2 anchorMax { get; set; } Vector2 anchoredPosition { get; set; }
  Vector2 offsetMin { get; set; } Vector2 offsetMax { get; set; } Vector2 pivot { get; set; } Vector2 sizeDelta { get; set; }
  Vector3 anchoredPosition3D { get; set; } Rect rect { get; } void ForceUpdateRectTransforms();
  void GetLocalCorners(Vector3[] fourCornersArray); void GetWorldCorners(Vector3[] fourCornersArray);
  void SetSizeWithCurrentAnchors(Axis axis, float size); void SetInsetAndSizeFromParentEdge(Edge edge, float inset, float size);
}
sealed class Canvas : Behaviour {
  int sortingOrder { get; set; } int sortingLayerID { get; set; } string sortingLayerName { get; set; }
  bool overrideSorting { get; set; } bool pixelPerfect { get; set; } float scaleFactor { get; set; }
  float planeDistance { get; set; } float referencePixelsPerUnit { get; set; } bool isRootCanvas { get; }
  Canvas rootCanvas { get; } Rect pixelRect { get; } [Hidden] Camera worldCamera { get; set; } static void ForceUpdateCanvases();
}
sealed class CanvasGroup : Behaviour {
  float alpha { get; set; } bool interactable { get; set; } bool blocksRaycasts { get; set; }
  bool ignoreParentGroups { get; set; }
}
sealed class CanvasRenderer : Component {
  bool cull { get; set; } bool cullTransparentMesh { get; set; } float GetAlpha(); void SetAlpha(float alpha); Color GetColor();
  void SetColor(Color color); void SetTexture(Texture texture); void SetMesh(Mesh mesh); Material GetMaterial();
  Material GetMaterial(int index); void SetMaterial(Material material, int index);
}
[NoArray] sealed class Font : Object { }
[NoArray] class RectOffset {
  [Hidden] int left { get; set; } [Hidden] int right { get; set; } [Hidden] int top { get; set; }
  [Hidden] int bottom { get; set; }
}
enum FontStyle { Normal, Bold, Italic, BoldAndItalic }
enum TextAnchor { UpperLeft, UpperCenter, UpperRight, MiddleLeft, MiddleCenter, MiddleRight, LowerLeft, LowerCenter, LowerRight }
enum HorizontalWrapMode { Wrap, Overflow }
enum VerticalWrapMode { Truncate, Overflow }
}

// Udon cannot make one of these, but worlds pass null to press or select a control from code.
namespace UnityEngine.EventSystems {
[NoArray] class BaseEventData { }
[NoArray] class PointerEventData : BaseEventData { }
}

namespace UnityEngine.UI {
abstract class Graphic : MonoBehaviour {
  Color color { get; set; } Material material { get; set; } Material materialForRendering { get; } Texture mainTexture { get; }
  bool raycastTarget { get; set; } Vector4 raycastPadding { get; set; } RectTransform rectTransform { get; }
  Canvas canvas { get; } CanvasRenderer canvasRenderer { get; } int depth { get; } bool IsActive();
  void CrossFadeAlpha(float alpha, float duration, bool ignoreTimeScale);
  void CrossFadeColor(Color targetColor, float duration, bool ignoreTimeScale, bool useAlpha);
  void CrossFadeColor(Color targetColor, float duration, bool ignoreTimeScale, bool useAlpha, bool useRGB); void SetNativeSize();
  void SetAllDirty(); void SetLayoutDirty(); void SetMaterialDirty(); void SetVerticesDirty();
  Rect GetPixelAdjustedRect();
}
abstract class MaskableGraphic : Graphic { bool maskable { get; set; } }
class Text : MaskableGraphic {
  string text { get; set; } Font font { get; set; } int fontSize { get; set; } int resizeTextMinSize { get; set; }
  int resizeTextMaxSize { get; set; } FontStyle fontStyle { get; set; } TextAnchor alignment { get; set; }
  float lineSpacing { get; set; } bool supportRichText { get; set; } bool resizeTextForBestFit { get; set; }
  bool alignByGeometry { get; set; } HorizontalWrapMode horizontalOverflow { get; set; }
  VerticalWrapMode verticalOverflow { get; set; } float minWidth { get; } float minHeight { get; } float preferredWidth { get; }
  float preferredHeight { get; } float flexibleWidth { get; } float flexibleHeight { get; }
  float pixelsPerUnit { get; } void CalculateLayoutInputHorizontal(); void CalculateLayoutInputVertical();
}
class Image : MaskableGraphic {
  enum Type { Simple, Sliced, Tiled, Filled }
  enum FillMethod { Horizontal, Vertical, Radial90, Radial180, Radial360 }
  Sprite sprite { get; set; } Sprite overrideSprite { get; set; } Type type { get; set; } FillMethod fillMethod { get; set; }
  float fillAmount { get; set; } float pixelsPerUnitMultiplier { get; set; } float alphaHitTestMinimumThreshold { get; set; }
  int fillOrigin { get; set; } bool fillCenter { get; set; } bool fillClockwise { get; set; } bool preserveAspect { get; set; }
  bool useSpriteMesh { get; set; } float minWidth { get; } float minHeight { get; } float preferredWidth { get; }
  float preferredHeight { get; } float flexibleWidth { get; } float flexibleHeight { get; }
  float pixelsPerUnit { get; } bool hasBorder { get; }
}
class RawImage : MaskableGraphic { Texture texture { get; set; } Rect uvRect { get; set; } }
class Mask : MonoBehaviour { bool showMaskGraphic { get; set; } Graphic graphic { get; } RectTransform rectTransform { get; } }
class RectMask2D : MonoBehaviour {
  Vector4 padding { get; set; } Vector2Int softness { get; set; } RectTransform rectTransform { get; }
}
class Shadow : MonoBehaviour {
  Color effectColor { get; set; } Vector2 effectDistance { get; set; } bool useGraphicAlpha { get; set; }
}
class Outline : Shadow { }
class GraphicRaycaster : MonoBehaviour {
  bool ignoreReversedGraphics { get; set; }
  LayerMask blockingMask { get; set; }
}
class CanvasScaler : MonoBehaviour {
  float scaleFactor { get; set; } float dynamicPixelsPerUnit { get; set; } float referencePixelsPerUnit { get; set; }
  float matchWidthOrHeight { get; set; } Vector2 referenceResolution { get; set; }
}
struct ColorBlock {
  Color normalColor { get; set; } Color highlightedColor { get; set; } Color pressedColor { get; set; }
  Color selectedColor { get; set; } Color disabledColor { get; set; } float colorMultiplier { get; set; }
  float fadeDuration { get; set; } static bool operator ==(ColorBlock point1, ColorBlock point2);
  static bool operator !=(ColorBlock point1, ColorBlock point2);
}
struct SpriteState {
  Sprite highlightedSprite { get; set; } Sprite pressedSprite { get; set; } Sprite selectedSprite { get; set; }
  Sprite disabledSprite { get; set; }
}
struct Navigation {
  [Flags] enum Mode { None, Horizontal, Vertical, Automatic, Explicit }
  static Navigation defaultNavigation { get; } Mode mode { get; set; } Selectable selectOnUp { get; set; }
  Selectable selectOnDown { get; set; } Selectable selectOnLeft { get; set; } Selectable selectOnRight { get; set; }
}
class Selectable : MonoBehaviour {
  enum Transition { None, ColorTint, SpriteSwap, Animation }
  bool interactable { get; set; } ColorBlock colors { get; set; } SpriteState spriteState { get; set; }
  Transition transition { get; set; } Image image { get; set; } Graphic targetGraphic { get; set; } Animator animator { get; }
  bool IsActive(); bool IsInteractable(); void Select();
  Navigation navigation { get; set; } Selectable FindSelectableOnUp(); Selectable FindSelectableOnDown();
  Selectable FindSelectableOnLeft(); Selectable FindSelectableOnRight();
  void OnSelect(BaseEventData eventData); void OnDeselect(BaseEventData eventData);
  void OnPointerDown(PointerEventData eventData); void OnPointerUp(PointerEventData eventData);
  void OnPointerEnter(PointerEventData eventData); void OnPointerExit(PointerEventData eventData);
}
class Button : Selectable {
  [Hidden] UnityEvent onClick { get; set; }
  void OnSubmit(BaseEventData eventData); void OnPointerClick(PointerEventData eventData);
}
class Toggle : Selectable {
  bool isOn { get; set; } Graphic graphic; ToggleGroup group { get; set; } void SetIsOnWithoutNotify(bool value);
  [Hidden] UnityEvent onValueChanged;
  void OnSubmit(BaseEventData eventData); void OnPointerClick(PointerEventData eventData);
}
class ToggleGroup : MonoBehaviour {
  bool allowSwitchOff { get; set; } bool AnyTogglesOn(); Toggle GetFirstActiveToggle();
  void SetAllTogglesOff(bool sendCallback = true); void RegisterToggle(Toggle toggle); void UnregisterToggle(Toggle toggle);
  void EnsureValidState();
}
class Slider : Selectable {
  enum Direction { LeftToRight, RightToLeft, BottomToTop, TopToBottom }
  float value { get; set; } float normalizedValue { get; set; } float minValue { get; set; } float maxValue { get; set; }
  bool wholeNumbers { get; set; } RectTransform fillRect { get; set; } RectTransform handleRect { get; set; }
  Direction direction { get; set; } void SetValueWithoutNotify(float input);
  void SetDirection(Direction direction, bool includeRectLayouts); [Hidden] UnityEvent onValueChanged { get; set; }
}
class Scrollbar : Selectable {
  enum Direction { LeftToRight, RightToLeft, BottomToTop, TopToBottom }
  float value { get; set; } float size { get; set; } int numberOfSteps { get; set; } RectTransform handleRect { get; set; }
  Direction direction { get; set; } void SetValueWithoutNotify(float input); [Hidden] UnityEvent onValueChanged { get; set; }
}
class ScrollRect : MonoBehaviour {
  enum MovementType { Unrestricted, Elastic, Clamped }
  RectTransform content { get; set; } RectTransform viewport { get; set; } bool horizontal { get; set; }
  bool vertical { get; set; } bool inertia { get; set; } Vector2 normalizedPosition { get; set; } Vector2 velocity { get; set; }
  MovementType movementType { get; set; } float horizontalNormalizedPosition { get; set; }
  float verticalNormalizedPosition { get; set; } float scrollSensitivity { get; set; } float decelerationRate { get; set; }
  float elasticity { get; set; } Scrollbar horizontalScrollbar { get; set; } Scrollbar verticalScrollbar { get; set; }
  float horizontalScrollbarSpacing { get; set; } float verticalScrollbarSpacing { get; set; } bool IsActive();
  void CalculateLayoutInputHorizontal(); void CalculateLayoutInputVertical(); void SetLayoutHorizontal(); void SetLayoutVertical();
  void StopMovement(); [Hidden] UnityEvent onValueChanged { get; set; }
}
class Dropdown : Selectable {
  class OptionData {
    OptionData(); OptionData(string text); OptionData(string text, Sprite image); OptionData(Sprite image);
    string text { get; set; } Sprite image { get; set; }
  }
  Text captionText { get; set; } Text itemText { get; set; } Image captionImage { get; set; } Image itemImage { get; set; }
  int value { get; set; } void SetValueWithoutNotify(int input); void Show(); void Hide(); void ClearOptions();
  void RefreshShownValue(); void AddOptions(List<string> options);
  [Hidden] UnityEvent onValueChanged { get; set; }
  void OnSubmit(BaseEventData eventData); void OnPointerClick(PointerEventData eventData);
}
class InputField : Selectable {
  enum ContentType {
    Standard, Autocorrected, IntegerNumber, DecimalNumber, Alphanumeric, Name, EmailAddress, Password, Pin, Custom
  }
  enum InputType { Standard, AutoCorrect, Password }
  enum LineType { SingleLine, MultiLineSubmit, MultiLineNewline }
  string text { get; set; } Text textComponent { get; set; } Graphic placeholder { get; set; } bool readOnly { get; set; }
  bool isFocused { get; } bool multiLine { get; } bool wasCanceled { get; } int characterLimit { get; set; }
  int caretPosition { get; set; } int caretWidth { get; set; } int selectionAnchorPosition { get; set; }
  int selectionFocusPosition { get; set; } Color caretColor { get; set; } Color selectionColor { get; set; }
  ContentType contentType { get; set; } InputType inputType { get; set; } LineType lineType { get; set; }
  void ActivateInputField(); void DeactivateInputField(); void ForceLabelUpdate(); void MoveTextStart(bool shift);
  void MoveTextEnd(bool shift); [Hidden] void SetTextWithoutNotify(string input); [Hidden] UnityEvent onEndEdit { get; set; }
  [Hidden] UnityEvent onValueChanged { get; set; }
  void OnSubmit(BaseEventData eventData); void OnPointerClick(PointerEventData eventData);
}
class LayoutElement : MonoBehaviour {
  bool ignoreLayout { get; set; } int layoutPriority { get; set; } float minWidth { get; set; } float minHeight { get; set; }
  float preferredWidth { get; set; } float preferredHeight { get; set; } float flexibleWidth { get; set; }
  float flexibleHeight { get; set; }
}
abstract class LayoutGroup : MonoBehaviour {
  TextAnchor childAlignment { get; set; } RectOffset padding { get; set; } float minWidth { get; } float minHeight { get; }
  float preferredWidth { get; } float preferredHeight { get; } float flexibleWidth { get; } float flexibleHeight { get; }
  void CalculateLayoutInputHorizontal(); void CalculateLayoutInputVertical(); void SetLayoutHorizontal();
  void SetLayoutVertical();
}
abstract class HorizontalOrVerticalLayoutGroup : LayoutGroup {
  float spacing { get; set; } bool childControlWidth { get; set; } bool childControlHeight { get; set; }
  bool childForceExpandWidth { get; set; } bool childForceExpandHeight { get; set; } bool reverseArrangement { get; set; }
  bool childScaleWidth { get; set; } bool childScaleHeight { get; set; }
}
class HorizontalLayoutGroup : HorizontalOrVerticalLayoutGroup { }
class VerticalLayoutGroup : HorizontalOrVerticalLayoutGroup { }
class GridLayoutGroup : LayoutGroup {
  enum Axis { Horizontal, Vertical }
  enum Constraint { Flexible, FixedColumnCount, FixedRowCount }
  enum Corner { UpperLeft, UpperRight, LowerLeft, LowerRight }
  Vector2 cellSize { get; set; } Vector2 spacing { get; set; } Constraint constraint { get; set; }
  int constraintCount { get; set; } Axis startAxis { get; set; } Corner startCorner { get; set; }
}
class ContentSizeFitter : MonoBehaviour {
  enum FitMode { Unconstrained, MinSize, PreferredSize }
  FitMode horizontalFit { get; set; } FitMode verticalFit { get; set; } void SetLayoutHorizontal(); void SetLayoutVertical();
}
class AspectRatioFitter : MonoBehaviour {
  enum AspectMode { None, WidthControlsHeight, HeightControlsWidth, FitInParent, EnvelopeParent }
  AspectMode aspectMode { get; set; } float aspectRatio { get; set; }
}
class LayoutRebuilder {
  static void ForceRebuildLayoutImmediate(RectTransform layoutRoot); static void MarkLayoutForRebuild(RectTransform rect);
}
static class LayoutUtility {
  static float GetMinWidth(RectTransform rect); static float GetMinHeight(RectTransform rect);
  static float GetPreferredWidth(RectTransform rect); static float GetPreferredHeight(RectTransform rect);
  static float GetFlexibleWidth(RectTransform rect); static float GetFlexibleHeight(RectTransform rect);
}
}

namespace TMPro {
[HasArray] enum HorizontalAlignmentOptions { Left = 1, Center, Right = 4, Justified = 8, Flush = 16, Geometry = 32 }
[HasArray] enum VerticalAlignmentOptions { Top = 256, Middle = 512, Bottom = 1024, Baseline = 2048, Geometry = 4096, Capline = 8192 }
[HasArray] enum TextAlignmentOptions {
  TopLeft = 0x101, Top, TopRight = 0x104, TopJustified = 0x108, TopFlush = 0x110, TopGeoAligned = 0x120, Left = 0x201, Center,
  Right = 0x204, Justified = 0x208, Flush = 0x210, CenterGeoAligned = 0x220, BottomLeft = 0x401, Bottom, BottomRight = 0x404,
  BottomJustified = 0x408, BottomFlush = 0x410, BottomGeoAligned = 0x420, BaselineLeft = 0x801, Baseline, BaselineRight = 0x804,
  BaselineJustified = 0x808, BaselineFlush = 0x810, BaselineGeoAligned = 0x820, MidlineLeft = 0x1001, Midline, MidlineRight = 0x1004,
  MidlineJustified = 0x1008, MidlineFlush = 0x1010, MidlineGeoAligned = 0x1020, CaplineLeft = 0x2001, Capline, CaplineRight = 0x2004,
  CaplineJustified = 0x2008, CaplineFlush = 0x2010, CaplineGeoAligned = 0x2020, Converted = 0xFFFF
}
[HasArray] enum TextOverflowModes { Overflow, Ellipsis, Masking, Truncate, ScrollRect, Page, Linked }
[Hidden] enum FontStyles { }
[Hidden] class TMP_FontAsset { }
class TMP_TextInfo { int characterCount, lineCount, linkCount, pageCount, spaceCount, wordCount; }
abstract class TMP_Text : MaskableGraphic {
  string text { get; set; } Color color { get; set; } float alpha { get; set; } float fontSize { get; set; }
  float fontSizeMin { get; set; } float fontSizeMax { get; set; } float characterSpacing { get; set; }
  float characterWidthAdjustment { get; set; } float wordSpacing { get; set; } float lineSpacing { get; set; }
  float paragraphSpacing { get; set; } bool richText { get; set; } bool enableAutoSizing { get; set; }
  bool enableWordWrapping { get; set; } bool isRightToLeftText { get; set; } bool parseCtrlCharacters { get; set; }
  int firstVisibleCharacter { get; set; } int maxVisibleCharacters { get; set; } int maxVisibleWords { get; set; }
  int maxVisibleLines { get; set; } TextAlignmentOptions alignment { get; set; }
  HorizontalAlignmentOptions horizontalAlignment { get; set; } VerticalAlignmentOptions verticalAlignment { get; set; }
  TextOverflowModes overflowMode { get; set; } Material fontMaterial { get; set; } Material fontSharedMaterial { get; set; }
  [Hidden] TMP_FontAsset font { get; set; } [Hidden] FontStyles fontStyle { get; set; } [Hidden] Vector4 margin { get; set; }
  [Hidden] float preferredWidth { get; } [Hidden] float preferredHeight { get; } [Hidden] void SetText(string sourceText);
  [Hidden] Vector2 GetPreferredValues(); [Hidden] Vector2 GetPreferredValues(string text);
}
class TextMeshPro : TMP_Text {
  Color32 faceColor { get; set; } Color32 outlineColor { get; set; } float outlineWidth { get; set; }
  bool isTextObjectScaleStatic { get; set; } TMP_TextInfo textInfo { get; } Renderer renderer { get; }
}
class TextMeshProUGUI : TMP_Text {
  Color32 faceColor { get; set; } Color32 outlineColor { get; set; } float outlineWidth { get; set; }
  bool isTextObjectScaleStatic { get; set; } TMP_TextInfo textInfo { get; }
  void ForceMeshUpdate(bool ignoreActiveState = false, bool forceTextReparsing = false);
}
class TMP_InputField : Selectable {
  string text { get; set; } bool readOnly { get; set; } bool richText { get; set; } bool isFocused { get; }
  void SetTextWithoutNotify(string input); [Hidden] void ActivateInputField(); [Hidden] int characterLimit { get; set; }
  [Hidden] int caretPosition { get; set; } [Hidden] Graphic placeholder { get; set; }
  [Hidden] TMP_Text textComponent { get; set; } [Hidden] UnityEvent onEndEdit { get; set; }
  [Hidden] UnityEvent onValueChanged { get; set; }
}
class TMP_Dropdown : Selectable {
  class OptionData {
    OptionData(); OptionData(string text); OptionData(string text, Sprite image); OptionData(Sprite image);
    string text { get; set; } Sprite image { get; set; }
  }
  bool IsExpanded { get; } int value { get; set; } void SetValueWithoutNotify(int input); void Show(); void Hide();
  void ClearOptions(); void RefreshShownValue(); [Hidden] List<OptionData> options { get; set; }
  [Hidden] UnityEvent onValueChanged { get; set; }
}
}
