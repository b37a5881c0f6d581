// Works out which digits each empty square of a sudoku can still take.
using UnityEngine;
using Tsukimi;

public class SudokuHints : TsukimiBehaviour
{
    private int[] board = new int[81];
    private int[] options = new int[81];
    private int turn;

    public void Init()
    {
        for (int i = 0; i < 81; i++) board[i] = i * 11 % 7 < 3 ? (i / 9 * 3 + i / 27 + i % 9) % 9 + 1 : 0;
    }

    private bool Fits(int row, int column, int digit)
    {
        for (int i = 0; i < 9; i++)
            if (board[row * 9 + i] == digit || board[i * 9 + column] == digit) return false;
        int top = row / 3 * 3;
        int left = column / 3 * 3;
        for (int y = 0; y < 3; y++)
            for (int x = 0; x < 3; x++)
                if (board[(top + y) * 9 + left + x] == digit) return false;
        return true;
    }

    public void Step()
    {
        board[++turn * 19 % 81] = 0;
        for (int square = 0; square < 81; square++)
        {
            options[square] = 0;
            if (board[square] != 0) continue;
            for (int digit = 1; digit <= 9; digit++)
                if (Fits(square / 9, square % 9, digit)) options[square] |= 1 << digit;
        }
    }

    public void Report()
    {
        int hash = 0;
        foreach (int value in options) hash = hash * 31 + value;
        Debug.Log(hash);
    }
}
