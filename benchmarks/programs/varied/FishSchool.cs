// Each fish steers towards those near it, matches their heading, and keeps its distance.
using UnityEngine;
using Tsukimi;

public class FishSchool : TsukimiBehaviour
{
    public int fishCount = 40;
    public float sight = 3f;
    public float personalSpace = 0.8f;

    private Vector3[] positions;
    private Vector3[] velocities;

    public void Init()
    {
        positions = new Vector3[fishCount];
        velocities = new Vector3[fishCount];
        for (int i = 0; i < fishCount; i++)
        {
            positions[i] = new Vector3(i * 13 % 17 * 0.5f, i * 7 % 5 * 0.5f, i * 11 % 19 * 0.5f);
            velocities[i] = new Vector3(i % 3 - 1, 0f, i % 5 - 2);
        }
    }

    public void Step()
    {
        for (int i = 0; i < fishCount; i++)
        {
            Vector3 centre = new Vector3(0f, 0f, 0f);
            Vector3 heading = centre;
            Vector3 away = centre;
            int near = 0;
            for (int j = 0; j < fishCount; j++)
            {
                if (j == i) continue;
                Vector3 offset = positions[j] - positions[i];
                float distanceSquared = Vector3.Dot(offset, offset);
                if (distanceSquared > sight * sight) continue;
                centre += offset;
                heading += velocities[j];
                near++;
                if (distanceSquared < personalSpace * personalSpace) away -= offset;
            }
            if (near > 0) velocities[i] += centre * (0.05f / near) + heading * (0.02f / near) + away * 0.3f;
        }
        for (int i = 0; i < fishCount; i++) positions[i] += velocities[i] * 0.05f;
    }

    public void Report()
    {
        int hash = 0;
        foreach (Vector3 at in positions)
            hash = hash * 31 + (int)(at.x * 1000f) + (int)(at.y * 1000f) + (int)(at.z * 1000f);
        Debug.Log(hash);
    }
}
