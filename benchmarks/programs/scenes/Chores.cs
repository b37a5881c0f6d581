// Plain C# whose work grows with `size`, so that Mono can run it too.
using Tsukimi;
using UnityEngine;

public class Chores : TsukimiBehaviour
{
    public int size = 1000;

    public void Count()
    {
        int longest = 0;
        for (int start = 1; start <= size; start++)
        {
            int steps = 0;
            for (long n = start; n != 1; steps++) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
            if (steps > longest) longest = steps;
        }
        Debug.Log(longest);
    }

    public void Parse()
    {
        var rows = new string[size];
        for (int i = 0; i < size; i++) rows[i] = $"guest{i:D5};{i * 37 % 1000};{(i % 3 == 0 ? "vr" : "desktop")}";

        int total = 0;
        foreach (string row in string.Join("\n", rows).Split('\n'))
        {
            string[] cells = row.Split(';');
            if (cells[2].ToUpper().StartsWith("V")) total += int.Parse(cells[1]) + cells[0].Substring(5).IndexOf('7');
        }
        Debug.Log(total);
    }

    public void Chatter()
    {
        for (int i = 0; i < size; i++) Debug.Log("line " + i);
    }
}
