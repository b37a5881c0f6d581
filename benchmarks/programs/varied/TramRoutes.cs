// The shortest time between every pair of tram stops, worked out again when a line is delayed.
using UnityEngine;
using Tsukimi;

public class TramRoutes : TsukimiBehaviour
{
    public int stops = 16;

    private int[] direct;
    private int[] shortest;
    private int delays;

    public void Init()
    {
        direct = new int[stops * stops];
        shortest = new int[stops * stops];
        for (int from = 0; from < stops; from++)
            for (int to = 0; to < stops; to++)
                direct[from * stops + to] =
                    from == to ? 0 : (from * 5 + to * 3) % 4 == 0 ? 2 + (from + to * 7) % 9 : 1000;
    }

    public void Step()
    {
        delays++;
        direct[delays * 37 % direct.Length] += 3;
        for (int i = 0; i < direct.Length; i++) shortest[i] = direct[i];
        for (int via = 0; via < stops; via++)
        {
            for (int from = 0; from < stops; from++)
            {
                for (int to = 0; to < stops; to++)
                {
                    int time = shortest[from * stops + via] + shortest[via * stops + to];
                    if (time < shortest[from * stops + to]) shortest[from * stops + to] = time;
                }
            }
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (int time in shortest) hash = hash * 31 + time;
        Debug.Log(hash);
    }
}
