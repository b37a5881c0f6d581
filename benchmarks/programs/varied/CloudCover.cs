// Drifting clouds: three octaves of value noise for each cell of the sky.
using UnityEngine;
using Tsukimi;

public class CloudCover : TsukimiBehaviour
{
    public int resolution = 20;
    public float scale = 0.17f;

    private float[] cover;
    private float drift;

    public void Init()
    {
        cover = new float[resolution * resolution];
    }

    private float Corner(int x, int y)
    {
        int hash = x * 374761393 + y * 668265263;
        hash = (hash ^ (hash >> 13)) * 1274126177;
        return ((hash >> 16) & 1023) / 1023f;
    }

    private float Noise(float x, float y)
    {
        int left = (int)Mathf.Floor(x);
        int top = (int)Mathf.Floor(y);
        float u = x - left;
        float v = y - top;
        u = u * u * (3f - 2f * u);
        v = v * v * (3f - 2f * v);
        float upper = Corner(left, top) * (1f - u) + Corner(left + 1, top) * u;
        float lower = Corner(left, top + 1) * (1f - u) + Corner(left + 1, top + 1) * u;
        return upper * (1f - v) + lower * v;
    }

    public void Step()
    {
        drift += 0.3f;
        for (int y = 0; y < resolution; y++)
        {
            for (int x = 0; x < resolution; x++)
            {
                float sum = 0f;
                float frequency = scale;
                float amplitude = 0.5f;
                for (int octave = 0; octave < 3; octave++)
                {
                    sum += Noise(x * frequency + drift, y * frequency) * amplitude;
                    frequency *= 2f;
                    amplitude *= 0.5f;
                }
                cover[y * resolution + x] = sum;
            }
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (float amount in cover) hash = hash * 31 + (int)(amount * 100000f);
        Debug.Log(hash);
    }
}
