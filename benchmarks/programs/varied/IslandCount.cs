// Labels the islands of a map by joining each land tile to those left of it and above it.
using UnityEngine;
using Tsukimi;

public class IslandCount : TsukimiBehaviour
{
    public int width = 30;
    public int height = 30;

    private int[] altitude;
    private int[] parent;
    private int seaLevel;
    private int islands;

    public void Init()
    {
        altitude = new int[width * height];
        parent = new int[width * height];
        for (int i = 0; i < altitude.Length; i++) altitude[i] = (i * 7 + i * i * 13) % 100;
        seaLevel = 40;
    }

    private int Root(int tile)
    {
        while (parent[tile] != tile)
        {
            parent[tile] = parent[parent[tile]];
            tile = parent[tile];
        }
        return tile;
    }

    private void Join(int a, int b)
    {
        a = Root(a);
        b = Root(b);
        if (a == b) return;
        parent[a] = b;
        islands--;
    }

    public void Step()
    {
        seaLevel += 2;
        for (int y = 0; y < height; y++)
        {
            for (int x = 0; x < width; x++)
            {
                int tile = y * width + x;
                parent[tile] = tile;
                if (altitude[tile] < seaLevel) continue;
                islands++;
                if (x > 0 && altitude[tile - 1] >= seaLevel) Join(tile, tile - 1);
                if (y > 0 && altitude[tile - width] >= seaLevel) Join(tile, tile - width);
            }
        }
    }

    public void Report()
    {
        int hash = islands;
        foreach (int value in parent) hash = hash * 31 + value;
        Debug.Log(hash);
    }
}
