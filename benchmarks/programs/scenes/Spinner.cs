// A prop that turns in every frame.
using Tsukimi;
using UnityEngine;

public class Spinner : TsukimiBehaviour
{
    public float speed = 90f;
    float angle;

    void Update()
    {
        angle = Mathf.Repeat(angle + speed * Time.deltaTime, 360f);
        transform.localRotation = Quaternion.Euler(0f, angle, 0f);
    }
}
