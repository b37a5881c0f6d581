// Adds echoes to a block of samples, from a ring buffer with several taps.
using UnityEngine;
using Tsukimi;

public class HallEcho : TsukimiBehaviour
{
    public int blockSize = 256;
    public int ringSize = 1024;
    public int[] delays = { 113, 337, 571, 887 };
    public float[] gains = { 0.4f, 0.3f, 0.2f, 0.1f };

    private float[] ring;
    private float[] block;
    private int head;
    private float smoothed;

    public void Init()
    {
        ring = new float[ringSize];
        block = new float[blockSize];
    }

    public void Step()
    {
        for (int i = 0; i < blockSize; i++)
        {
            float dry = (head % 50 - 25) / 25f;
            float wet = 0f;
            for (int tap = 0; tap < delays.Length; tap++)
                wet += ring[(head - delays[tap] + ringSize) % ringSize] * gains[tap];
            smoothed += (wet - smoothed) * 0.3f;
            ring[head] = dry + smoothed * 0.5f;
            head = (head + 1) % ringSize;
            block[i] = Mathf.Clamp(dry + wet, -1f, 1f);
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (float value in block) hash = hash * 31 + (int)(value * 10000f);
        Debug.Log(hash);
    }
}
