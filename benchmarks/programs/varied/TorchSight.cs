// Which tiles a torch lights: a line is walked to each tile, until it meets a wall.
using UnityEngine;
using Tsukimi;

public class TorchSight : TsukimiBehaviour
{
    public int mapSize = 24;
    public int radius = 9;

    private bool[] solid;
    private int[] light;
    private int torchX;
    private int torchY;

    public void Init()
    {
        solid = new bool[mapSize * mapSize];
        light = new int[mapSize * mapSize];
        for (int i = 0; i < solid.Length; i++) solid[i] = i * 53 % 23 == 0;
        torchX = mapSize / 2;
        torchY = mapSize / 2 - 1;
    }

    private bool CanSee(int toX, int toY)
    {
        int x = torchX;
        int y = torchY;
        int dx = Mathf.Abs(toX - x);
        int dy = -Mathf.Abs(toY - y);
        int stepX = x < toX ? 1 : -1;
        int stepY = y < toY ? 1 : -1;
        int error = dx + dy;
        while (x != toX || y != toY)
        {
            if (solid[y * mapSize + x]) return false;
            int doubled = 2 * error;
            if (doubled >= dy) { error += dy; x += stepX; }
            if (doubled <= dx) { error += dx; y += stepY; }
        }
        return true;
    }

    public void Step()
    {
        torchX = (torchX + 1) % mapSize;
        for (int y = 0; y < mapSize; y++)
        {
            for (int x = 0; x < mapSize; x++)
            {
                int distanceSquared = (x - torchX) * (x - torchX) + (y - torchY) * (y - torchY);
                bool lit = distanceSquared <= radius * radius && CanSee(x, y);
                light[y * mapSize + x] = lit ? 255 - distanceSquared * 3 : light[y * mapSize + x] / 2;
            }
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (int level in light) hash = hash * 31 + level;
        Debug.Log(hash);
    }
}
