// Sharpens a grey picture with a 3 by 3 kernel, clamping at the edges.
using UnityEngine;
using Tsukimi;

public class SharpenLens : TsukimiBehaviour
{
    public int width = 28;
    public int height = 28;

    private float[] kernel;
    private float[] picture;
    private float[] result;

    public void Init()
    {
        kernel = new float[] { 0f, -0.2f, 0f, -0.2f, 1.8f, -0.2f, 0f, -0.2f, 0f };
        picture = new float[width * height];
        result = new float[width * height];
        for (int i = 0; i < picture.Length; i++) picture[i] = i * 29 % 64 / 64f;
    }

    public void Step()
    {
        for (int y = 0; y < height; y++)
        {
            for (int x = 0; x < width; x++)
            {
                float sum = 0f;
                for (int ky = 0; ky < 3; ky++)
                {
                    int row = Mathf.Clamp(y + ky - 1, 0, height - 1);
                    for (int kx = 0; kx < 3; kx++)
                        sum += kernel[ky * 3 + kx] * picture[row * width + Mathf.Clamp(x + kx - 1, 0, width - 1)];
                }
                result[y * width + x] = Mathf.Clamp(sum, 0f, 1f);
            }
        }
        for (int i = 0; i < picture.Length; i++) picture[i] = result[i];
    }

    public void Report()
    {
        int hash = 0;
        foreach (float value in picture) hash = hash * 31 + (int)(value * 10000f);
        Debug.Log(hash);
    }
}
