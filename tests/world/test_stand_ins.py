"""Members that are stored, recorded or answered, not simulated."""

from typing import Any

import pytest

from tests.world.programs import program
from tsukimi_runtime.world import Halted, World, WorldError


def test_properties_are_stored_and_calls_recorded() -> None:
    world = World()
    panel = world.create("Panel")
    text = panel.add_component("Text", text="a")
    animator = panel.add_component("Animator")
    speaker = panel.add_component("AudioSource", volume=0.5)
    clip = world.asset("AudioClip", "Ding", length=2)
    panel.add_behaviour(
        program("""
            public AudioClip clip;
            void Start() {
                GetComponent<Text>().text += "b";
                var animator = GetComponent<Animator>();
                animator.SetBool("open", true);
                Debug.Log(animator.GetBool(Animator.StringToHash("open")));
                var speaker = GetComponent<AudioSource>();
                speaker.PlayOneShot(clip, speaker.volume * clip.length);
                RenderSettings.fog = true;
            }
        """),
        clip=clip,
    )
    world.start()
    assert (text["text"], animator["bool", "open"], world.log) == ("ab", True, ["True"])
    assert speaker.calls == [("PlayOneShot", (clip, 1.0))]
    assert world.first_client.static("RenderSettings")["fog"] is True


def test_each_client_has_its_own_assets() -> None:
    world = World()
    material = world.asset("Material", color=(1, 1, 1))
    source = "public Material paint; public override void Interact() { paint.color *= 0.5f; }"
    painter = world.add(program(source), paint=material)
    alice, bob = world.join(), world.join()
    bob.interact(painter)
    assert (alice.view(material)["color"], bob.view(material)["color"]) == ((1, 1, 1), (0.5, 0.5, 0.5, 0.5))


def test_structs_are_copied_but_particle_modules_write_through() -> None:
    world = World()
    effect = world.create("Effect")
    particles = effect.add_component("ParticleSystem")
    effect.add_behaviour(
        program("""
            void Start() {
                var emission = GetComponent<ParticleSystem>().emission;
                emission.enabled = true;
                var first = new ColorBlock();
                var second = first;
                second.fadeDuration = 2;
                Debug.Log(first.fadeDuration + " " + second.fadeDuration);
            }
        """)
    )
    world.start()
    assert (particles["emission"]["enabled"], world.log) == (True, ["0 2"])


RAYCAST = """
    public void Cast(float reach) {
        if (Physics.Raycast(Vector3.zero, Vector3.up, out RaycastHit hit, reach))
            Debug.Log(hit.collider.name + " " + hit.distance);
        else
            Debug.Log("miss");
    }
"""


def test_the_host_answers_a_query() -> None:
    world = World()
    roof = world.create("Roof").add_component("BoxCollider")
    caster = world.add(program(RAYCAST))

    def raycast(origin: Any, direction: Any, reach: float) -> Any:
        return reach > 3 and (True, {"collider": roof, "distance": 3})

    world.answer("Physics.Raycast", raycast)
    caster.call("Cast", 1)
    caster.call("Cast", 10)
    assert world.log == ["miss", "Roof 3"]


def test_an_answer_that_nothing_would_ask_for_is_refused() -> None:
    with pytest.raises(WorldError, match=r"Time\.deltaTime is simulated"):
        World().answer("Time.deltaTime", 1)


def test_an_answer_fills_an_array() -> None:
    world = World()
    ball = world.create("Ball").add_component("SphereCollider")

    def overlap(centre: Any, radius: float, results: list[Any]) -> int:
        results[0] = ball
        return 1

    world.answer("Physics.OverlapSphereNonAlloc", overlap)
    world.add(
        program("""
            void Start() {
                var near = new Collider[2];
                Debug.Log(Physics.OverlapSphereNonAlloc(Vector3.zero, 1, near) + near[0].name);
            }
        """)
    )
    world.start()
    assert world.log == ["1Ball"]


def test_an_unanswered_query_stops_its_callers_too() -> None:
    world = World()
    callee = world.add(program("public void Go() { Debug.Log(Physics.gravity); }"))
    source = 'public UdonBehaviour other; void Start() { other.SendCustomEvent("Go"); Debug.Log("after"); }'
    world.add(program(source), other=callee)
    with pytest.raises(Halted, match=r"UnityEngine\.Physics\.gravity.* is not simulated"):
        world.start()
    assert world.log == []


def test_a_property_that_nobody_set_is_not_invented() -> None:
    world = World()
    lamp = world.create("Lamp")
    lamp.add_component("Light")
    lamp.add_behaviour(program("void Start() { Debug.Log(GetComponent<Light>().intensity); }"))
    with pytest.raises(Halted, match=r"Light\.intensity"):
        world.start()
