// Relaxes the pressure of a smoke simulation, several sweeps a step, between two buffers.
using UnityEngine;
using Tsukimi;

public class SmokePressure : TsukimiBehaviour
{
    public int side = 20;
    public int sweeps = 10;

    private float[] pressure;
    private float[] spare;
    private float[] divergence;

    public void Init()
    {
        pressure = new float[side * side];
        spare = new float[side * side];
        divergence = new float[side * side];
        for (int i = 0; i < divergence.Length; i++) divergence[i] = (i * 17 % 9 - 4) * 0.1f;
    }

    private int Index(int x, int y)
    {
        return x + y * side;
    }

    public void Step()
    {
        for (int sweep = 0; sweep < sweeps; sweep++)
        {
            for (int y = 1; y < side - 1; y++)
            {
                for (int x = 1; x < side - 1; x++)
                {
                    float around = pressure[Index(x - 1, y)] + pressure[Index(x + 1, y)]
                        + pressure[Index(x, y - 1)] + pressure[Index(x, y + 1)];
                    spare[Index(x, y)] = (around + divergence[Index(x, y)]) * 0.25f;
                }
            }
            float[] old = pressure;
            pressure = spare;
            spare = old;
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (float value in pressure) hash = hash * 31 + (int)(value * 100000f);
        Debug.Log(hash);
    }
}
