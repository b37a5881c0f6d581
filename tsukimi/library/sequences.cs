namespace Tsukimi.Internal
{
    // The methods of System.Linq.Enumerable that a field initialiser may use. The compiler holds a sequence as an array.
    public static class Sequences
    {
        public static int[] Range(int start, int count)
        {
            Arrays.CheckRange(start > 0 ? start - 1 : 0, count, int.MaxValue);
            int[] numbers = new int[count];
            for (int i = 0; i < count; i++) numbers[i] = start + i;
            return numbers;
        }

        public static T[] Repeat<T>(T element, int count)
        {
            T[] copies = new T[count];
            for (int i = 0; i < count; i++) copies[i] = element;
            return copies;
        }

        public static T[] ToArray<T>(T[] source) => Arrays.Resized(source, source.Length, source.Length);
    }
}
