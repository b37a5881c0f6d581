// Trees grow, lightning strikes, and fire spreads to the eight neighbours.
using UnityEngine;
using Tsukimi;

public class Wildfire : TsukimiBehaviour
{
    public int width = 36;
    public int height = 24;
    public int growthChance = 40;

    private const byte Empty = 0;
    private const byte Tree = 1;
    private const byte Fire = 2;

    private byte[] land;
    private byte[] next;
    private uint state;

    public void Init()
    {
        land = new byte[width * height];
        next = new byte[width * height];
        state = 2463534242;
        for (int i = 0; i < land.Length; i++) land[i] = Roll(100) < 60 ? Tree : Roll(20) == 0 ? Fire : Empty;
    }

    private int Roll(int sides)
    {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        return (int)(state >> 8) % sides;
    }

    private bool IsBurning(int x, int y)
    {
        return x >= 0 && y >= 0 && x < width && y < height && land[y * width + x] == Fire;
    }

    private bool IsNearFire(int x, int y)
    {
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++)
                if (IsBurning(x + dx, y + dy)) return true;
        return false;
    }

    public void Step()
    {
        for (int y = 0; y < height; y++)
        {
            for (int x = 0; x < width; x++)
            {
                int i = y * width + x;
                switch (land[i])
                {
                    case Fire: next[i] = Empty; break;
                    case Tree: next[i] = IsNearFire(x, y) || Roll(1000) == 0 ? Fire : Tree; break;
                    default: next[i] = Roll(1000) < growthChance ? Tree : Empty; break;
                }
            }
        }
        for (int i = 0; i < land.Length; i++) land[i] = next[i];
    }

    public void Report()
    {
        int hash = 0;
        foreach (byte cell in land) hash = hash * 31 + cell;
        Debug.Log(hash);
    }
}
