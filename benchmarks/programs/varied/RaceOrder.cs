// Keeps racers in order of distance with a bubble sort that stops early.
using UnityEngine;
using Tsukimi;

public class RaceOrder : TsukimiBehaviour
{
    public int racers = 48;

    private float[] distance;
    private int[] order;
    private int lap;

    public void Init()
    {
        distance = new float[racers];
        order = new int[racers];
        for (int i = 0; i < racers; i++) order[i] = i;
    }

    public void Step()
    {
        lap++;
        for (int i = 0; i < racers; i++) distance[i] += (i * 31 + lap * 17) % 23 * 0.5f;
        for (int end = racers - 1; end > 0; end--)
        {
            bool swapped = false;
            for (int i = 0; i < end; i++)
            {
                if (distance[order[i]] < distance[order[i + 1]])
                {
                    int behind = order[i];
                    order[i] = order[i + 1];
                    order[i + 1] = behind;
                    swapped = true;
                }
            }
            if (!swapped) break;
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (int value in order) hash = hash * 31 + value;
        Debug.Log(hash);
    }
}
