// A match-three board: finds runs, removes them, lets the gems fall and fills the gaps.
using UnityEngine;
using Tsukimi;

public class GemBoard : TsukimiBehaviour
{
    public int columns = 9;
    public int rows = 9;
    public int kinds = 5;

    private int[] gems;
    private bool[] matched;
    private int seed;
    private int score;

    public void Init()
    {
        gems = new int[columns * rows];
        matched = new bool[columns * rows];
        seed = 4242;
        for (int i = 0; i < gems.Length; i++) gems[i] = NewGem();
    }

    private int NewGem()
    {
        seed = (seed * 1103515245 + 12345) & 0x7FFFFFFF;
        return 1 + (seed >> 12) % kinds;
    }

    private bool MarkRuns()
    {
        bool found = false;
        for (int i = 0; i < matched.Length; i++) matched[i] = false;
        for (int y = 0; y < rows; y++)
        {
            for (int x = 0; x < columns; x++)
            {
                int i = y * columns + x;
                if (x + 2 < columns && gems[i] == gems[i + 1] && gems[i] == gems[i + 2])
                    found = matched[i] = matched[i + 1] = matched[i + 2] = true;
                if (y + 2 < rows && gems[i] == gems[i + columns] && gems[i] == gems[i + 2 * columns])
                    found = matched[i] = matched[i + columns] = matched[i + 2 * columns] = true;
            }
        }
        return found;
    }

    private void Collapse()
    {
        for (int x = 0; x < columns; x++)
        {
            int free = rows - 1;
            for (int y = rows - 1; y >= 0; y--)
            {
                if (matched[y * columns + x]) score += 10;
                else gems[free-- * columns + x] = gems[y * columns + x];
            }
            while (free >= 0) gems[free-- * columns + x] = NewGem();
        }
    }

    public void Step()
    {
        for (int move = 0; move < 6; move++)
        {
            gems[NewGem() * 11 % gems.Length] = NewGem();
            while (MarkRuns()) Collapse();
        }
    }

    public void Report()
    {
        int hash = score;
        foreach (int gem in gems) hash = hash * 31 + gem;
        Debug.Log(hash);
    }
}
