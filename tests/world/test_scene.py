"""Objects, the frame loop, and calls between behaviours."""

import math
from collections import Counter
from dataclasses import replace

import pytest

from tests.world.programs import program
from tsukimi_runtime.externs.floats import single
from tsukimi_runtime.world import Halted, World, WorldError

LIFE = """
    public string label;
    void OnEnable() { Debug.Log(label + " enable"); }
    void Start() { Debug.Log(label + " start"); }
    void OnDisable() { Debug.Log(label + " disable"); }
    void OnDestroy() { Debug.Log(label + " destroy"); }
"""


def test_a_frame_runs_in_vrchats_order() -> None:
    world = World()
    world.add(
        program("""
            void Start() {
                SendCustomEventDelayedFrames("Late", 1, EventTiming.LateUpdate);
                SendCustomEventDelayedFrames("Soon", 0);
            }
            public void Soon() { Debug.Log("soon"); }
            public void Late() { Debug.Log("delayed late"); }
            void FixedUpdate() { Debug.Log("fixed " + Time.inFixedTimeStep); }
            void Update() { Debug.Log("update " + Time.frameCount); }
            void LateUpdate() { Debug.Log("late"); }
            public override void PostLateUpdate() { Debug.Log("post"); }
        """)
    )
    world.start()
    world.step()
    assert world.log == ["fixed True", "update 1", "soon", "late", "delayed late", "post"]


def test_a_delayed_event_comes_on_time_even_to_an_inactive_object() -> None:
    world = World(frame_rate=50)
    world.add(
        program("""
            void Start() { SendCustomEventDelayedSeconds("Ring", 0.1f); gameObject.SetActive(false); }
            public void Ring() { Debug.Log(Time.time); }
        """)
    )
    world.start()
    world.step(4)
    assert world.log == []
    world.advance(1)
    assert world.log == ["0.1"]


def test_delayed_events_come_by_their_time_and_then_in_the_order_of_asking() -> None:
    world = World()
    world.add(
        program("""
            void Start() {
                SendCustomEventDelayedSeconds("C", 0.049f);
                SendCustomEventDelayedSeconds("Never", float.NaN);
                SendCustomEventDelayedSeconds("Never", float.PositiveInfinity);
                SendCustomEventDelayedFrames("B", 3);
                SendCustomEventDelayedFrames("A", 3);
                SendCustomEventDelayedSeconds("C", float.NegativeInfinity);
            }
            public void A() { Debug.Log("A" + Time.frameCount); }
            public void B() { Debug.Log("B" + Time.frameCount); }
            public void C() { Debug.Log("C" + Time.frameCount); }
            public void Never() { Debug.Log("never"); }
        """)
    )
    world.start()
    world.step(10)
    assert world.log == ["C1", "B3", "A3", "C3"]


def test_behaviours_update_by_execution_order_and_age_whenever_they_started() -> None:
    plain = program("void Update() { Debug.Log(name); }")
    world = World()
    old, young = world.create("old", active=False), world.create("young")
    for game_object in (old, young):
        game_object.add_behaviour(plain)
    world.create("early").add_behaviour(replace(plain, update_order=-1))
    world.step()
    old.set_active(True)
    world.step()
    young.destroy()
    world.step()
    assert world.log == ["early", "young", "early", "old", "young", "early", "old"]


def test_a_halt_in_start_does_not_keep_the_others_from_starting() -> None:
    world = World()
    world.add(program("int zero; void Start() { Debug.Log(1 / zero); }"))
    world.add(program(LIFE), label="b")
    with pytest.raises(Halted):
        world.start()
    world.step()
    assert world.log == ["b enable", "b start"]


def test_a_start_that_instantiates_its_own_object_lets_frames_pass() -> None:
    world = World()
    world.add(program('void Start() { Instantiate(gameObject); } void Update() { Debug.Log("update"); }'))
    world.step()
    assert world.log == ["update"] * 100


@pytest.mark.parametrize("seconds", [-1, math.nan, math.inf])
def test_time_goes_only_forward_and_not_for_ever(seconds: float) -> None:
    with pytest.raises(WorldError, match="finite and not negative"):
        World().advance(seconds)


def test_activity_follows_the_hierarchy() -> None:
    world = World()
    parent = world.create("Parent", active=False)
    child = world.create("Child", parent).add_behaviour(program(LIFE), label="a")
    world.start()
    parent.set_active(True)
    assert world.log == []
    world.step()
    parent.set_active(False)
    child.enabled = False
    parent.set_active(True)
    child.enabled = True
    parent.destroy()
    assert world.log == ["a enable", "a start", "a disable", "a enable", "a disable", "a destroy"]
    assert child.is_destroyed


def test_destroy_waits_for_the_end_of_the_frame_and_leaves_unitys_null() -> None:
    world = World()
    behaviour = world.add(
        program("""
            public GameObject target;
            void Start() { Destroy(target); Show(); }
            public void Show() { Debug.Log($"{target == null} {(object)target == null} {Utilities.IsValid(target)}"); }
            public void Touch() { Debug.Log(target.name); }
        """),
        target=world.create("Target"),
    )
    world.step()
    behaviour.call("Show")
    assert world.log == ["False False True", "True False False"]
    with pytest.raises(Halted, match="NullReferenceException"):
        behaviour.call("Touch")


def test_instantiate_copies_inspector_values_and_redirects_inner_references() -> None:
    world = World()
    prefab = world.create("Prefab", active=False)
    part = world.create("Part", prefab, position=(0, 2, 0))
    outside = world.create("Outside")
    original = prefab.add_behaviour(
        program(
            "public Transform part, outside; public int[] cells; int hits; public void Hit() { hits++; cells[0]++; }"
        ),
        part=part,
        outside=outside,
        cells=[5],
    )
    spawner = world.add(program("public GameObject prefab, made; public void Spawn() { made = Instantiate(prefab); }"))
    spawner["prefab"] = prefab
    original.call("Hit")
    spawner.call("Spawn")
    (copy,) = spawner["made"].behaviours
    assert (copy.name, copy["hits"], copy["cells"], original["cells"]) == ("Prefab(Clone)", 0, [5], [6])
    assert copy["part"] is copy.transform.children[0]
    assert copy["part"].position == (0, 2, 0)
    assert copy["outside"] is outside.transform


def test_transforms_convert_between_spaces() -> None:
    world = World()
    parent = world.create("Parent", position=(1, 0, 0), euler_angles=(0, 90, 0), scale=(2, 2, 2))
    world.create("Child", parent, position=(0, 0, 1)).add_behaviour(
        program("""
            void Start() {
                Debug.Log($"{transform.position} {transform.forward} {transform.lossyScale}");
                Debug.Log(transform.InverseTransformPoint(new Vector3(5, 4, -2)));
                Debug.Log(transform.localToWorldMatrix.MultiplyPoint3x4(new Vector3(1, 2, 1)));
                Debug.Log(GameObject.Find("/Parent/Child") == gameObject);
                transform.SetParent(null);
                transform.Translate(0, 0, 1);
                transform.Rotate(Vector3.up, 45);
                Debug.Log($"{transform.localPosition} {transform.localScale} {transform.eulerAngles}");
            }
        """)
    )
    world.start()
    assert world.log == [
        "(3.00, 0.00, 0.00) (1.00, 0.00, 0.00) (2.00, 2.00, 2.00)",
        "(1.00, 2.00, 1.00)",
        "(5.00, 4.00, -2.00)",
        "True",
        "(4.00, 0.00, 0.00) (2.00, 2.00, 2.00) (0.00, 135.00, 0.00)",
    ]


def test_python_moves_and_reparents_a_transform() -> None:
    world = World()
    parent, child = world.create("Parent", position=(1, 0, 0)).transform, world.create("Child").transform
    child.position, child.local_scale, child.rotation = (3, 0.1, 0), [2, 2, 2], (0, 1, 0, 0)
    child.parent = parent
    assert parent.children == [child]
    assert (child.local_position.x, child.local_position.y, child.local_scale.z) == (2, single(0.1), 2)
    assert world.join().find("/Parent/Child") is child.game_object
    with pytest.raises(WorldError, match="Vector3"):
        child.local_position = (1, 2)


def test_components_are_found_by_base_type_and_not_on_inactive_children() -> None:
    world = World()
    root = world.create("Root")
    world.create("Shown", root).add_component("BoxCollider")
    world.create("Hidden", root, active=False).add_component("SphereCollider")
    root.add_behaviour(
        program("""
            void Start() {
                Debug.Log(GetComponent<Collider>() == null);
                Debug.Log(GetComponentInChildren<Collider>());
                int active = GetComponentsInChildren<Collider>().Length;
                Debug.Log(active + " " + GetComponentsInChildren<Collider>(true).Length);
                Debug.Log(transform.GetChild(0).GetComponentInParent<Test>() == this);
            }
        """)
    )
    world.start()
    assert world.log == ["True", "Shown (UnityEngine.BoxCollider)", "1 2", "True"]


def test_set_program_variable_runs_the_change_callback_only_for_a_new_value() -> None:
    world = World()
    world.add(
        program("""
            [FieldChangeCallback(nameof(Level))] int level;
            public int Level { get => level; set { Debug.Log(level + " to " + value); level = value; } }
            void Start() {
                SetProgramVariable("level", 3);
                SetProgramVariable("level", 3);
                SetProgramVariable("missing", 1);
                SendCustomEvent("Missing");
                Debug.Log(GetProgramVariable("missing"));
            }
        """)
    )
    world.start()
    assert world.log == ["0 to 3", "Null"]


def test_a_halt_silences_one_behaviour_and_its_caller_goes_on() -> None:
    halted = []
    world = World(on_halt=lambda behaviour, halt: halted.append(behaviour))
    callee = world.add(program('int zero; public void Go() { Debug.Log("go"); Debug.Log(1 / zero); }'))
    source = 'public UdonBehaviour other; void Start() { other.SendCustomEvent("Go"); Debug.Log("after"); }'
    world.add(program(source), other=callee)
    world.start()
    callee.call("Go")
    assert (world.log, halted) == (["go", "after"], [callee])


CALLER = 'public UdonBehaviour other; public void Go() { other.SendCustomEvent("Go"); other.SendCustomEvent("Go"); }'


def test_an_events_counts_include_what_it_ran_in_other_behaviours() -> None:
    events: list[Counter[str]] = []
    world = World(on_event=lambda behaviour, name, counts: events.append(counts))
    caller = world.add(program(CALLER), other=world.add(program("public int n; public void Go() { n++; }")))
    for _ in range(100):  # Both are translated on the way.
        caller.call("Go")
    assert events == [events[0]] * 100
    assert events[0]["EXTERN"] == 4
    assert sum(events, Counter()) == world.executor.counts()


def test_the_budget_of_steps_holds_for_a_nested_event_too() -> None:
    world = World()
    world.executor.max_steps = 1000
    caller = world.add(program(CALLER), other=world.add(program("public int n; public void Go() { while (n == 0) ; }")))
    with pytest.raises(Halted, match="more than 1,000 instructions"):
        caller.call("Go")


def test_waiting_for_the_reader_of_the_log_is_no_part_of_an_events_time(monkeypatch: pytest.MonkeyPatch) -> None:
    waits: list[float] = []
    for module in ("world.world", "vm.machine", "vm.dispatch"):
        monkeypatch.setattr(f"tsukimi_runtime.{module}.monotonic", lambda: sum(waits))
    world = World(on_log=lambda entry: waits.append(60))
    world.add(program("void Start() { Debug.Log(1); Debug.Log(2); }"))
    world.start()
    assert world.log == ["1", "2"]


def test_python_calls_methods_with_arguments_and_results() -> None:
    behaviour = World().add(program('public string Describe(int n, Vector3 at) { return n + "@" + at.y; }'))
    assert behaviour.call("Describe", 2, (0, 1.5, 0)) == "2@1.5"
    with pytest.raises(WorldError, match="no public method"):
        behaviour.call("Describe", 2)


def test_an_array_that_holds_itself_is_read_as_such_a_list() -> None:
    source = "public object[] ring; public void Close() { ring = new object[1]; ring[0] = ring; }"
    behaviour = World().add(program(source))
    behaviour.call("Close")
    ring = behaviour["ring"]
    assert ring[0] is ring


FIELDS = """
    public byte small; public bool flag; public char letter; public Color tint; public float[] weights;
    public Space space; public VRCUrl url; public decimal price; public Light lamp; public object anything;
    public AnimationCurve curve;
"""


@pytest.mark.parametrize(
    ("field", "text", "value"),
    [
        ("small", "255", 255),
        ("flag", "True", True),
        ("letter", "7", ord("7")),
        ("tint", "1, 0.5, 0", (1, 0.5, 0, 1)),
        ("weights", "1,2.5", [1, 2.5]),
        ("space", "Self", 1),
        ("anything", "1.5", 1.5),
    ],
)
def test_text_is_read_by_the_type_of_the_field(field: str, text: str, value: object) -> None:
    behaviour = World().add(program(FIELDS))
    behaviour.set_text(field, text)
    assert behaviour[field] == value


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("small", 256),
        ("small", True),
        ("small", None),
        ("flag", 1),
        ("letter", "ab"),
        ("tint", (1, 2)),
        ("weights", ["a"]),
        ("space", "Outer"),
        ("url", 3),
        ("price", float("nan")),
        ("lamp", "Lamp"),
        ("lamp", {}),
        ("curve", [1, 2]),
        ("anything", {1}),
        ("missing", 1),
    ],
)
def test_a_value_that_does_not_fit_is_refused(field: str, value: object) -> None:
    with pytest.raises(WorldError):
        World().add(program(FIELDS))[field] = value
