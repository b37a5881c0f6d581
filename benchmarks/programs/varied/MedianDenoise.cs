// Replaces each pixel by the median of its 3 by 3 window, found with an insertion sort.
using UnityEngine;
using Tsukimi;

public class MedianDenoise : TsukimiBehaviour
{
    public int size = 20;

    private int[] pixels;
    private int[] cleaned;
    private int[] window = new int[9];

    public void Init()
    {
        pixels = new int[size * size];
        cleaned = new int[size * size];
        for (int i = 0; i < pixels.Length; i++) pixels[i] = i * 7919 % 256;
    }

    public void Step()
    {
        for (int y = 1; y < size - 1; y++)
        {
            for (int x = 1; x < size - 1; x++)
            {
                int filled = 0;
                for (int dy = -1; dy <= 1; dy++)
                    for (int dx = -1; dx <= 1; dx++)
                        window[filled++] = pixels[(y + dy) * size + x + dx];
                for (int i = 1; i < 9; i++)
                {
                    int value = window[i];
                    int j = i - 1;
                    while (j >= 0 && window[j] > value)
                    {
                        window[j + 1] = window[j];
                        j--;
                    }
                    window[j + 1] = value;
                }
                cleaned[y * size + x] = window[4];
            }
        }
        int[] noisy = pixels;
        pixels = cleaned;
        cleaned = noisy;
    }

    public void Report()
    {
        int hash = 0;
        foreach (int value in pixels) hash = hash * 31 + value;
        Debug.Log(hash);
    }
}
