"""Several clients: players, ownership, synced variables, network events and PlayerData."""

import pytest

from tests.world.programs import program
from tsukimi_runtime.world import Client, UdonBehaviour, Vector3, World, WorldError

COUNTER = """
    [UdonSynced, FieldChangeCallback(nameof(Count))] int count;
    [UdonSynced] public int[] history = new int[1];
    public bool isLocked;
    public int Count { get => count; set { Debug.Log($"count {count} to {value}"); count = value; } }
    public override void Interact() {
        Networking.SetOwner(Networking.LocalPlayer, gameObject);
        history[0] = ++count;
        RequestSerialization();
    }
    public void Request() { RequestSerialization(); }
    public override void OnPreSerialization() { Debug.Log("pre"); }
    public override void OnPostSerialization(SerializationResult r) { Debug.Log($"post {r.success} {r.byteCount}"); }
    public override void OnDeserialization() { Debug.Log("received"); }
    public override bool OnOwnershipRequest(VRCPlayerApi requester, VRCPlayerApi newOwner) { return !isLocked; }
    public override void OnOwnershipTransferred(VRCPlayerApi player) { Debug.Log("owner " + player.displayName); }
"""


def instance(source: str, mode: str = "Manual", seed: int | None = None) -> tuple[World, UdonBehaviour, Client, Client]:
    world = World(seed=seed)
    behaviour = world.add(program(source, mode))
    alice, bob = world.join("Alice"), world.join("Bob")
    return world, behaviour, alice, bob


def test_manual_sync_raises_its_events_in_order() -> None:
    world, counter, alice, bob = instance(COUNTER)
    bob.interact(counter)
    assert counter["count"] == 0
    world.deliver()
    assert bob.log == ["owner Bob", "pre", "post True 8"]
    assert alice.log == ["owner Bob", "count 0 to 1", "received"]
    bob.interact(counter)
    assert counter["history"] == [1]


def test_only_the_owner_sends() -> None:
    world, counter, _, bob = instance(COUNTER)
    bob.view(counter)["count"] = 9
    bob.view(counter).call("Request")
    world.settle()
    assert (counter["count"], world.log) == (0, [])


def test_a_lone_players_request_waits_for_company() -> None:
    world = World()
    counter = world.add(program(COUNTER, "Manual"))
    world.join().interact(counter)
    world.step(2)
    assert world.log == []
    bob = world.join()
    world.step()
    assert bob.view(counter)["count"] == 1


def test_a_null_array_fails_the_serialization() -> None:
    world, counter, alice, bob = instance(COUNTER)
    counter["history"] = None
    counter.call("Request")
    world.deliver()
    assert (alice.log, bob.log) == (["pre", "post False 0"], [])


@pytest.mark.parametrize(
    ("field", "value", "outcome", "count"),
    [("count", "null", "post True 8", 0), ("count", "1.5f", "post False 0", 7), ("history", "2", "post False 0", 7)],
)
def test_only_values_of_the_declared_types_are_sent(field: str, value: str, outcome: str, count: int) -> None:
    source = f"""[UdonSynced] int count = 7; [UdonSynced] int[] history = {{ 1 }};
        public void Spoil() {{ SetProgramVariable("{field}", (object){value}); RequestSerialization(); }}
        public override void OnPostSerialization(SerializationResult r) {{
            Debug.Log($"post {{r.success}} {{r.byteCount}}");
        }}"""
    world, behaviour, alice, bob = instance(source)
    behaviour.call("Spoil")
    world.deliver()
    assert (alice.log, bob.view(behaviour)["count"]) == ([outcome], count)


def test_a_late_joiner_gets_the_delivered_state_and_the_owner() -> None:
    world, counter, _, bob = instance(COUNTER)
    bob.interact(counter)
    world.deliver()
    bob.interact(counter)
    carol = world.join("Carol")
    assert carol.view(counter)["count"] == 1
    assert carol.owner_of(counter) is bob.player


def test_the_owner_can_refuse_and_the_requester_is_corrected() -> None:
    world, counter, alice, bob = instance(COUNTER, seed=1)
    alice.interact(counter)
    world.settle()
    counter["isLocked"] = True
    bob.interact(counter)
    assert bob.owns(counter)
    world.settle()
    assert bob.owner_of(counter) is alice.owner_of(counter) is alice.player
    assert bob.view(counter)["count"] == counter["count"] == 1


def test_seeded_delivery_loses_an_update_but_all_clients_agree() -> None:
    def race(seed: int) -> tuple[str, int]:
        world, counter, _, bob = instance(COUNTER, seed=seed)
        carol = world.join("Carol")
        bob.interact(counter)
        world.step(8)
        carol.interact(counter)
        world.advance(1)
        views = {(client.owner_of(counter).name, client.view(counter)["count"]) for client in world.clients}
        (agreed,) = views
        return agreed

    outcomes = [race(seed) for seed in range(25)]
    assert {("Carol", 1), ("Carol", 2)} <= set(outcomes)
    assert outcomes[:3] == [race(seed) for seed in range(3)]


def test_continuous_sync_needs_no_request_and_has_a_size_limit() -> None:
    world, sign, _, bob = instance("[UdonSynced] string text;", "Continuous")
    sign["text"] = "short"
    world.advance(0.5)
    sign["text"] = "long" * 26
    world.advance(0.5)
    assert bob.view(sign)["text"] == "short"


ROSTER = """
    VRCPlayerApi gone;
    public override void OnPlayerJoined(VRCPlayerApi p) { Debug.Log($"joined {p.playerId} {p.isLocal}"); }
    public override void OnMasterTransferred(VRCPlayerApi p) { Debug.Log("master " + p.displayName); }
    public override void OnOwnershipTransferred(VRCPlayerApi p) { Debug.Log("owner " + p.displayName); }
    public override void OnPlayerLeft(VRCPlayerApi p) {
        gone = p;
        Debug.Log($"left {p.IsValid()} {Networking.IsMaster}");
    }
    public bool Remains() { return Utilities.IsValid(gone) || VRCPlayerApi.GetPlayerById(1) != null; }
"""


def test_the_master_leaves() -> None:
    world, roster, alice, bob = instance(ROSTER)
    world.leave(alice)
    assert alice.log == ["joined 1 True", "master Alice", "joined 2 False"]
    assert bob.log == ["joined 1 False", "joined 2 True", "master Bob", "owner Bob", "left True True"]
    assert bob.view(roster).call("Remains") is False
    with pytest.raises(WorldError, match="has left"):
        alice.interact(roster)


def test_a_player_can_join_an_instance_that_has_emptied() -> None:
    world, roster, alice, bob = instance(ROSTER)
    world.leave(alice)
    world.leave(bob)
    world.step()
    assert world.join("Carol").owns(roster)


EVENTS = """
    [NetworkCallable(maxEventsPerSecond: 3)]
    public void Say(string word, int[] numbers) {
        Debug.Log(word + numbers.Length + " from " + NetworkCalling.CallingPlayer.displayName);
    }
    public void Ping() { Debug.Log("ping"); }
    public void _Secret() { Debug.Log("secret"); }
    public void Send(int target, string word, int length) {
        SendCustomNetworkEvent((NetworkEventTarget)target, nameof(Say), word, new int[length]);
    }
    public void SendPlain(string name) { SendCustomNetworkEvent(NetworkEventTarget.Others, name); }
    public void SendWrongType() { SendCustomNetworkEvent(NetworkEventTarget.All, nameof(Say), 1, null); }
    public int Queued() { return NetworkCalling.GetAllQueuedEvents(); }
"""


@pytest.mark.parametrize(("target", "heard_by"), [(0, "Bob Alice Carol"), (1, "Alice"), (2, "Alice Carol"), (3, "Bob")])
def test_an_event_reaches_its_targets_and_the_sender_first(target: int, heard_by: str) -> None:
    world, speaker, _, bob = instance(EVENTS)
    world.join("Carol")
    bob.view(speaker).call("Send", target, "hi", 2)
    world.deliver()
    assert [(entry.player.name, entry.text) for entry in world.log_entries] == [
        (name, "hi2 from Bob") for name in heard_by.split()
    ]


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_events_keep_their_order_except_behind_a_rate_limit(seed: int | None) -> None:
    world, speaker, _, bob = instance(EVENTS, seed=seed)
    for word in "abcd":
        speaker.call("Send", 2, word, 0)
    speaker.call("SendPlain", "Ping")
    assert speaker.call("Queued") == 1
    world.advance(0.9)
    assert [line[0] for line in bob.log] == list("abcp")
    world.advance(0.5)
    assert [line[0] for line in bob.log] == list("abcpd")


def test_an_event_that_breaks_a_rule_is_logged_and_not_sent() -> None:
    world, speaker, alice, bob = instance(EVENTS)
    speaker.call("SendPlain", "_Secret")
    speaker.call("SendPlain", "Say")
    speaker.call("SendWrongType")
    speaker.call("Send", 0, "x", 4096)
    world.deliver()
    reasons = ["not [NetworkCallable]", "takes 2 parameters", "parameter 1 is SystemString", "more than 16,384 bytes"]
    assert [reason in line for reason, line in zip(reasons, alice.log, strict=True)] == [True] * 4
    assert bob.log == []


def test_player_data_is_shared_and_outlasts_a_visit() -> None:
    world, scores, alice, bob = instance("""
        public override void Interact() {
            PlayerData.SetInt("jumps", PlayerData.GetInt(Networking.LocalPlayer, "jumps") + 1);
        }
        public override void OnPlayerDataUpdated(VRCPlayerApi player, PlayerData.Info[] infos) {
            bool isText = PlayerData.TryGetString(player, "jumps", out string text);
            int jumps = PlayerData.GetInt(player, "jumps");
            Debug.Log($"{player.displayName} {infos[0].Key} {infos[0].State} {jumps} {isText}");
        }
    """)
    for _ in range(2):
        bob.interact(scores)
        world.step()
    world.leave(bob)
    assert world.join("Bob").log == ["Bob jumps Restored 2 False"]
    assert alice.log[:2] == ["Bob jumps Added 1 False", "Bob jumps Changed 2 False"]


def test_a_pickup_changes_hands_with_its_ownership_and_pose() -> None:
    world = World()
    ball = world.create("Ball")
    ball.add_component("VRCPickup")
    ball.add_component("VRCObjectSync")
    ball.add_behaviour(
        program("""
            public override void OnPickup() { Debug.Log("up " + GetComponent<VRCPickup>().currentPlayer.displayName); }
            public override void OnPickupUseDown() {
                transform.position = Vector3.up;
                GetComponent<VRCPickup>().Drop();
            }
            public override void OnDrop() { Debug.Log("down"); }
            public override void OnPlayerTriggerEnter(VRCPlayerApi player) { Debug.Log("near " + player.isLocal); }
        """)
    )
    alice, bob = world.join("Alice"), world.join("Bob")
    alice.pick_up(ball)
    bob.enter_trigger(ball)
    bob.pick_up(ball)
    bob.use(ball)
    world.deliver()
    assert (alice.log, bob.log) == (["up Alice", "near False", "down"], ["near True", "up Bob", "down"])
    assert ball.transform.position == (0, 1, 0)


def test_respawn_goes_to_where_the_object_was_when_the_scene_was_sealed() -> None:
    world = World()
    ball = world.add(program("public void GoHome() { GetComponent<VRCObjectSync>().Respawn(); }"))
    ball.game_object.add_component("VRCObjectSync")
    ball.transform.position = Vector3(0, 2, 0)
    world.start()
    ball.transform.position = Vector3(9, 9, 9)
    ball.call("GoHome")
    assert ball.transform.position == (0, 2, 0)


def test_an_object_pool_spawns_for_its_owner_only() -> None:
    world = World()
    coin = world.create("Coin")
    source = "public bool Spawn() { return GetComponent<VRCObjectPool>().TryToSpawn() != null; }"
    spawner = world.add(program(source))
    spawner.game_object.add_component("VRCObjectPool", Pool=[coin])
    world.join()
    bob = world.join()
    assert [bob.view(spawner).call("Spawn"), spawner.call("Spawn"), spawner.call("Spawn")] == [False, True, False]
    assert not bob.view(coin).is_active_self
    world.deliver()
    assert bob.view(coin).is_active_self


def test_each_player_owns_a_copy_of_a_player_object() -> None:
    world = World()
    world.add(program(COUNTER, "Manual")).game_object.add_component("VRCPlayerObject")
    alice, bob = world.join("Alice"), world.join("Bob")
    (bobs,) = alice.player_objects[bob.player]
    bob.interact(bobs)
    alice.interact(bobs)
    world.deliver()
    assert alice.owner_of(bobs) is bob.player
    assert world.join().view(bobs.behaviours[0])["count"] == 1
    world.leave(bob)
    assert bobs.is_destroyed


def test_a_local_copy_of_a_template_is_no_template() -> None:
    world = World()
    template = world.add(program(COUNTER, "Manual")).game_object
    template.add_component("VRCPlayerObject")
    alice = world.join()
    alice.instantiate(template)
    assert len(alice.player_objects[world.join().player]) == 1


def test_the_request_of_an_inactive_behaviour_waits_until_it_is_active() -> None:
    world, counter, alice, bob = instance(COUNTER)
    alice.interact(counter)
    counter.game_object.set_active(False)
    world.step(3)
    assert bob.view(counter)["count"] == 0
    counter.game_object.set_active(True)
    world.step()
    assert bob.view(counter)["count"] == 1
