// Finds the most valuable set of items that fits in a bag.
using UnityEngine;
using Tsukimi;

public class LootBag : TsukimiBehaviour
{
    public int itemCount = 24;
    public int capacity = 100;

    private int[] weights;
    private int[] values;
    private int[] best;
    private int round;
    private int total;

    public void Init()
    {
        weights = new int[itemCount];
        values = new int[itemCount];
        best = new int[capacity + 1];
    }

    public void Step()
    {
        round++;
        for (int i = 0; i < itemCount; i++)
        {
            weights[i] = 3 + (i * 7 + round * 5) % 17;
            values[i] = 10 + (i * 29 + round * 13) % 53;
        }
        for (int room = 0; room <= capacity; room++) best[room] = 0;
        for (int i = 0; i < itemCount; i++)
        {
            for (int room = capacity; room >= weights[i]; room--)
            {
                int with = best[room - weights[i]] + values[i];
                if (with > best[room]) best[room] = with;
            }
        }
        total += best[capacity];
    }

    public void Report()
    {
        int hash = total;
        foreach (int value in best) hash = hash * 31 + value;
        Debug.Log(hash);
    }
}
