// Waits for a delayed event, then destroys itself.
using Tsukimi;
using UnityEngine;

public class Spark : TsukimiBehaviour
{
    void Start() => SendCustomEventDelayedSeconds(nameof(_Fade), Random.Range(1f, 9f));

    public void _Fade() => Destroy(gameObject);
}
