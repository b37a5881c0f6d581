// The distance from every tile to the nearest wall, in one sweep down and one sweep up.
using UnityEngine;
using Tsukimi;

public class WallDistance : TsukimiBehaviour
{
    public int columns = 32;
    public int rows = 28;

    private const int Far = 9999;

    private bool[] walls;
    private int[] distances;
    private int opened;

    public void Init()
    {
        walls = new bool[columns * rows];
        distances = new int[columns * rows];
        for (int i = 0; i < walls.Length; i++) walls[i] = i * 131 % 47 == 0;
    }

    private int At(int x, int y)
    {
        if (x < 0 || x >= columns || y < 0 || y >= rows) return Far;
        return distances[y * columns + x];
    }

    public void Step()
    {
        opened = (opened + 97) % walls.Length;
        walls[opened] = !walls[opened];
        for (int y = 0; y < rows; y++)
        {
            for (int x = 0; x < columns; x++)
            {
                int straight = Mathf.Min(At(x - 1, y), At(x, y - 1)) + 3;
                int diagonal = Mathf.Min(At(x - 1, y - 1), At(x + 1, y - 1)) + 4;
                distances[y * columns + x] = walls[y * columns + x] ? 0 : Mathf.Min(straight, diagonal);
            }
        }
        for (int y = rows - 1; y >= 0; y--)
        {
            for (int x = columns - 1; x >= 0; x--)
            {
                int straight = Mathf.Min(At(x + 1, y), At(x, y + 1)) + 3;
                int diagonal = Mathf.Min(At(x + 1, y + 1), At(x - 1, y + 1)) + 4;
                distances[y * columns + x] = Mathf.Min(At(x, y), Mathf.Min(straight, diagonal));
            }
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (int distance in distances) hash = hash * 31 + distance;
        Debug.Log(hash);
    }
}
