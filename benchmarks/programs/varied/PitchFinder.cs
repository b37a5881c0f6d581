// An in-place fast Fourier transform of a short window of samples.
using UnityEngine;
using Tsukimi;

public class PitchFinder : TsukimiBehaviour
{
    public int size = 128;

    private float[] real;
    private float[] imaginary;
    private float[] cosines;
    private float[] sines;
    private int window;

    public void Init()
    {
        real = new float[size];
        imaginary = new float[size];
        cosines = new float[size / 2];
        sines = new float[size / 2];
        float c = 1f;
        float s = 0f;
        for (int i = 0; i < size / 2; i++)
        {
            cosines[i] = c;
            sines[i] = s;
            float turned = c * 0.99879546f + s * 0.04906767f;
            s = s * 0.99879546f - c * 0.04906767f;
            c = turned;
        }
    }

    public void Step()
    {
        window++;
        for (int i = 0; i < size; i++)
        {
            int reversed = 0;
            for (int bit = 1; bit < size; bit <<= 1) reversed = reversed << 1 | ((i & bit) != 0 ? 1 : 0);
            real[reversed] = (i * window % 16 - 8) / 8f;
            imaginary[reversed] = 0f;
        }
        for (int span = 2; span <= size; span *= 2)
        {
            int half = span / 2;
            int stride = size / span;
            for (int start = 0; start < size; start += span)
            {
                for (int k = 0; k < half; k++)
                {
                    int a = start + k;
                    int b = a + half;
                    float re = real[b] * cosines[k * stride] - imaginary[b] * sines[k * stride];
                    float im = real[b] * sines[k * stride] + imaginary[b] * cosines[k * stride];
                    real[b] = real[a] - re;
                    imaginary[b] = imaginary[a] - im;
                    real[a] += re;
                    imaginary[a] += im;
                }
            }
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (float value in real) hash = hash * 31 + (int)(value * 1000f);
        Debug.Log(hash);
    }
}
