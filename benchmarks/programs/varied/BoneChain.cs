// Multiplies 4 by 4 matrices down a chain of bones.
using UnityEngine;
using Tsukimi;

public class BoneChain : TsukimiBehaviour
{
    public int bones = 24;

    private float[] local;
    private float[] world;
    private float bend;

    public void Init()
    {
        local = new float[bones * 16];
        world = new float[bones * 16];
        for (int i = 0; i < local.Length; i++) local[i] = i % 16 % 5 == 0 ? 1f : 0f;
    }

    private void Multiply(float[] a, int aStart, float[] b, int bStart, float[] result, int start)
    {
        for (int row = 0; row < 4; row++)
        {
            for (int column = 0; column < 4; column++)
            {
                float sum = 0f;
                for (int k = 0; k < 4; k++) sum += a[aStart + row * 4 + k] * b[bStart + k * 4 + column];
                result[start + row * 4 + column] = sum;
            }
        }
    }

    public void Step()
    {
        bend += 0.02f;
        for (int bone = 0; bone < bones; bone++)
        {
            local[bone * 16 + 1] = -bend;
            local[bone * 16 + 4] = bend;
            local[bone * 16 + 3] = 0.5f;
            if (bone == 0)
            {
                for (int i = 0; i < 16; i++) world[i] = local[i];
            }
            else Multiply(world, (bone - 1) * 16, local, bone * 16, world, bone * 16);
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (float value in world) hash = hash * 31 + (int)(value * 10000f);
        Debug.Log(hash);
    }
}
