// A player object that sends where its owner is, five times a second.
using Tsukimi;
using UnityEngine;
using VRC.SDKBase;

[UdonBehaviourSyncMode(BehaviourSyncMode.Continuous)]
public class NameTag : TsukimiBehaviour
{
    [UdonSynced] Vector3 place;

    public override void OnPreSerialization() => place = Networking.LocalPlayer.GetPosition();

    public override void OnDeserialization() => transform.position = place + Vector3.up * 2f;
}
