// A sandpile: grains drop on the middle, and a cell with four or more topples onto its neighbours.
using UnityEngine;
using Tsukimi;

public class GrainPile : TsukimiBehaviour
{
    public int size = 28;
    public int grainsPerStep = 300;

    private int[] grains;
    private int topples;

    public void Init()
    {
        grains = new int[size * size];
        for (int i = 0; i < grains.Length; i++) grains[i] = i * 7 % 4;
    }

    public void Step()
    {
        grains[size / 2 * size + size / 2] += grainsPerStep;
        for (int pass = 0; pass < 4; pass++)
        {
            for (int y = 0; y < size; y++)
            {
                for (int x = 0; x < size; x++)
                {
                    int i = y * size + x;
                    if (grains[i] < 4) continue;
                    int share = grains[i] / 4;
                    grains[i] -= share * 4;
                    if (x > 0) grains[i - 1] += share;
                    if (x < size - 1) grains[i + 1] += share;
                    if (y > 0) grains[i - size] += share;
                    if (y < size - 1) grains[i + size] += share;
                    topples++;
                }
            }
        }
    }

    public void Report()
    {
        int hash = topples;
        foreach (int count in grains) hash = hash * 31 + count;
        Debug.Log(hash);
    }
}
