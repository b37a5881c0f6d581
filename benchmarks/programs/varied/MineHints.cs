// Lays mines and counts those around each tile, with tables of steps that Init makes.
using UnityEngine;
using Tsukimi;

public class MineHints : TsukimiBehaviour
{
    public int columns = 24;
    public int rows = 20;

    private int[] stepX;
    private int[] stepY;
    private bool[] mines;
    private int[] hints;
    private int game;

    public void Init()
    {
        stepX = new int[] { -1, 0, 1, -1, 1, -1, 0, 1 };
        stepY = new int[] { -1, -1, -1, 0, 0, 1, 1, 1 };
        mines = new bool[columns * rows];
        hints = new int[columns * rows];
    }

    public void Step()
    {
        game++;
        for (int i = 0; i < mines.Length; i++) mines[i] = (i * i + game * i) % 13 < 2;
        for (int y = 0; y < rows; y++)
        {
            for (int x = 0; x < columns; x++)
            {
                int count = 0;
                for (int d = 0; d < 8; d++)
                {
                    int nx = x + stepX[d];
                    int ny = y + stepY[d];
                    if (nx >= 0 && nx < columns && ny >= 0 && ny < rows && mines[ny * columns + nx]) count++;
                }
                hints[y * columns + x] = mines[y * columns + x] ? -1 : count;
            }
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (int value in hints) hash = hash * 31 + value;
        Debug.Log(hash);
    }
}
