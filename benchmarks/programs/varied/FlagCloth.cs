// A flag: Verlet points, held together by links that are listed in two arrays.
using UnityEngine;
using Tsukimi;

public class FlagCloth : TsukimiBehaviour
{
    public int columns = 10;
    public int rows = 8;
    public int iterations = 3;

    private float[] x;
    private float[] y;
    private float[] oldX;
    private float[] oldY;
    private int[] linkFrom;
    private int[] linkTo;
    private int linkCount;

    public void Init()
    {
        int count = columns * rows;
        x = new float[count];
        y = new float[count];
        oldX = new float[count];
        oldY = new float[count];
        linkFrom = new int[count * 2];
        linkTo = new int[count * 2];
        linkCount = 0;
        for (int i = 0; i < count; i++)
        {
            x[i] = oldX[i] = i % columns;
            y[i] = oldY[i] = -(i / columns);
            if (i % columns > 0) Link(i - 1, i);
            if (i >= columns) Link(i - columns, i);
        }
    }

    private void Link(int from, int to)
    {
        linkFrom[linkCount] = from;
        linkTo[linkCount] = to;
        linkCount++;
    }

    public void Step()
    {
        for (int i = columns; i < x.Length; i++)
        {
            float nextX = x[i] + (x[i] - oldX[i]) * 0.99f + 0.01f;
            float nextY = y[i] + (y[i] - oldY[i]) * 0.99f - 0.02f;
            oldX[i] = x[i];
            oldY[i] = y[i];
            x[i] = nextX;
            y[i] = nextY;
        }
        for (int pass = 0; pass < iterations; pass++)
        {
            for (int link = 0; link < linkCount; link++)
            {
                int a = linkFrom[link];
                int b = linkTo[link];
                float dx = x[b] - x[a];
                float dy = y[b] - y[a];
                float length = Mathf.Sqrt(dx * dx + dy * dy);
                float pull = (length - 1f) / length * 0.5f;
                if (a >= columns) { x[a] += dx * pull; y[a] += dy * pull; }
                if (b >= columns) { x[b] -= dx * pull; y[b] -= dy * pull; }
            }
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (float value in y) hash = hash * 31 + (int)(value * 10000f);
        Debug.Log(hash);
    }
}
