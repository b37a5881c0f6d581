// A small neural network that rates hand poses: two dense layers with a rectifier between them.
using UnityEngine;
using Tsukimi;

public class GestureNet : TsukimiBehaviour
{
    public int inputs = 42;
    public int hidden = 32;
    public int outputs = 8;

    private float[] firstWeights;
    private float[] secondWeights;
    private float[] pose;
    private float[] middle;
    private float[] scores;
    private int frame;
    private int votes;

    public void Init()
    {
        firstWeights = Weights(inputs * hidden);
        secondWeights = Weights(hidden * outputs);
        pose = new float[inputs];
        middle = new float[hidden];
        scores = new float[outputs];
    }

    private float[] Weights(int count)
    {
        var weights = new float[count];
        for (int i = 0; i < count; i++) weights[i] = (i * 37 % 41 - 20) / 40f;
        return weights;
    }

    private void Layer(float[] input, float[] weights, float[] output, bool rectify)
    {
        for (int row = 0; row < output.Length; row++)
        {
            float sum = 0f;
            for (int column = 0; column < input.Length; column++)
                sum += weights[row * input.Length + column] * input[column];
            output[row] = rectify ? Mathf.Max(sum, 0f) : sum;
        }
    }

    public void Step()
    {
        frame++;
        for (int i = 0; i < inputs; i++) pose[i] = (i * frame % 13) / 13f;
        Layer(pose, firstWeights, middle, true);
        Layer(middle, secondWeights, scores, false);
        int best = 0;
        for (int i = 1; i < outputs; i++)
            if (scores[i] > scores[best]) best = i;
        votes = votes * outputs + best;
    }

    public void Report()
    {
        int hash = votes;
        foreach (float score in scores) hash = hash * 31 + (int)(score * 10000f);
        Debug.Log(hash);
    }
}
