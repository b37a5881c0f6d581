using UdonSharp;
using UnityEngine;
using VRC.SDK3.UdonNetworkCalling;
using VRC.SDKBase;

[UdonBehaviourSyncMode(BehaviourSyncMode.Manual)]
public class Vault : UdonSharpBehaviour
{
    [UdonSynced, Range(0, 9), Tooltip("Coins inside")] public int coins = 3;
    public Vault twin;
    public Vector2 door = new Vector2(1.5f, -2f);
    public ulong serial = ulong.MaxValue;
    public decimal fee = 1.50m;
    public object[] shelf = { 'A', "a \"quoted\" word", new[] { 1, 2, 0 } };
    public VRCUrl page = new VRCUrl("https://example.com/vault");

    [NetworkCallable(2)]
    public void Deposit(int amount) { coins += amount; }

    void Start()
    {
        Deposit(4);
        Debug.Log($"{coins} {door.y} {serial} {fee} {shelf[0]} {shelf[1]} {((int[])shelf[2]).Length} {page.Get()}");
#if AUDITED && UNITY_ANDROID
        Debug.Log(typeof(int[]).Name);
#endif
    }

    public void Rob() { Debug.Log(coins / (coins - 7)); }
}
