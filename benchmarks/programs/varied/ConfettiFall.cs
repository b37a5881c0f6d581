// Confetti that falls, bounces and is thrown again when its time is up.
using UnityEngine;
using Tsukimi;

public class ConfettiFall : TsukimiBehaviour
{
    public int count = 300;
    public float gravity = 9.8f;

    private Vector3[] positions;
    private Vector3[] velocities;
    private float[] ages;
    private int seed;

    public void Init()
    {
        positions = new Vector3[count];
        velocities = new Vector3[count];
        ages = new float[count];
        seed = 77;
        for (int i = 0; i < count; i++)
        {
            Throw(i);
            ages[i] = i % 20 * 0.1f;
        }
    }

    private float Next()
    {
        seed = seed * 1664525 + 1013904223;
        return ((seed >> 8) & 0xFFFF) / 65535f;
    }

    private void Throw(int i)
    {
        positions[i] = new Vector3(0f, 0.2f, 0f);
        velocities[i] = new Vector3(Next() - 0.5f, Next() * 4f - 2f, Next() - 0.5f);
        ages[i] = 0f;
    }

    public void Step()
    {
        const float delta = 0.1f;
        for (int i = 0; i < count; i++)
        {
            ages[i] += delta;
            if (ages[i] > 2f)
            {
                Throw(i);
                continue;
            }
            Vector3 velocity = velocities[i];
            velocity.y -= gravity * delta;
            Vector3 position = positions[i] + velocity * delta;
            if (position.y < 0f)
            {
                position.y = -position.y;
                velocity.y *= -0.5f;
            }
            positions[i] = position;
            velocities[i] = velocity * 0.98f;
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (Vector3 at in positions) hash = hash * 31 + (int)(at.x * 1000f) + (int)(at.y * 1000f);
        Debug.Log(hash);
    }
}
