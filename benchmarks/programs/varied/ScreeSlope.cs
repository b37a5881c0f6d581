// Thermal erosion: where a slope is too steep, material slides to the lowest neighbour.
using UnityEngine;
using Tsukimi;

public class ScreeSlope : TsukimiBehaviour
{
    public int side = 30;
    public float talus = 0.08f;
    public float rate = 0.4f;

    private float[] heights;
    private int[] offsets;

    public void Init()
    {
        heights = new float[side * side];
        offsets = new int[] { -1, 1, -side, side };
        for (int i = 0; i < heights.Length; i++) heights[i] = (i * 7919 % 101) / 100f;
    }

    public void Step()
    {
        for (int z = 1; z < side - 1; z++)
        {
            for (int x = 1; x < side - 1; x++)
            {
                int here = z * side + x;
                int lowest = here;
                float drop = 0f;
                for (int k = 0; k < offsets.Length; k++)
                {
                    float difference = heights[here] - heights[here + offsets[k]];
                    if (difference > drop)
                    {
                        drop = difference;
                        lowest = here + offsets[k];
                    }
                }
                if (drop > talus)
                {
                    float moved = (drop - talus) * rate;
                    heights[here] -= moved;
                    heights[lowest] += moved;
                }
            }
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (float height in heights) hash = hash * 31 + (int)(height * 100000f);
        Debug.Log(hash);
    }
}
