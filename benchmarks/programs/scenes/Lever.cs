// A synced switch that does nothing until someone uses it.
using Tsukimi;
using UnityEngine.UI;
using VRC.SDKBase;

[UdonBehaviourSyncMode(BehaviourSyncMode.Manual)]
public class Lever : TsukimiBehaviour
{
    public Text label;
    [UdonSynced] int pulls;

    public override void Interact()
    {
        Networking.SetOwner(Networking.LocalPlayer, gameObject);
        pulls++;
        RequestSerialization();
        OnDeserialization();
    }

    public override void OnDeserialization() => label.text = $"{pulls} pulls";
}
