using System;
using Tsukimi.Collections;

namespace Tsukimi.Internal
{
    // The methods of System.Array, for elements that its externs cannot compare or move: the user's own types.
    public static class Arrays
    {
        public static void CheckRange(int index, int count, int length)
        {
            if (index < 0 || count < 0 || count > length - index)
                throw new ArgumentOutOfRangeException("The index and count do not denote a range of the collection.");
        }

        public static int IndexOf<T>(T[] array, T value, int start, int count)
        {
            CheckRange(start, count, array.Length);
            for (int i = start, end = start + count; i < end; i++)
                if (Defaults.Equal(array[i], value)) return i;
            return -1;
        }

        public static int LastIndexOf<T>(T[] array, T value, int start, int count)
        {
            if (array.Length == 0) return -1;
            CheckRange(start - count + 1, count, array.Length);
            for (int i = start, end = start - count; i > end; i--)
                if (Defaults.Equal(array[i], value)) return i;
            return -1;
        }

        public static void Reverse<T>(T[] array, int index, int count)
        {
            CheckRange(index, count, array.Length);
            for (int i = index, j = index + count - 1; i < j; i++, j--)
            {
                T first = array[i];
                array[i] = array[j];
                array[j] = first;
            }
        }

        public static void Sort<T>(T[] array, int index, int count) =>
            new Sorter<T, DefaultOrder<T>>(array, default).Sort(index, count);

        public static void Sort<T>(T[] array, int index, int count, IComparer<T> comparer)
        {
            if (comparer == null) Array.Sort(array, index, count);
            else new Sorter<T, IComparer<T>>(array, comparer).Sort(index, count);
        }

        public static void SortByKeys<TKey, TItem>(TKey[] keys, TItem[] items, int index, int count)
        {
            CheckRange(index, count, items == null ? keys.Length : Math.Min(keys.Length, items.Length));
            var pairs = new KeyValuePair<TKey, TItem>[count];
            for (int i = 0; i < count; i++)
                pairs[i] = new KeyValuePair<TKey, TItem>(keys[index + i], items == null ? default(TItem) : items[index + i]);
            new Sorter<KeyValuePair<TKey, TItem>, KeyOrder<TKey, TItem>>(pairs, default).Sort(0, count);
            for (int i = 0; i < count; i++)
            {
                keys[index + i] = pairs[i].Key;
                if (items != null) items[index + i] = pairs[i].Value;
            }
        }

        public static int BinarySearch<T>(T[] array, int index, int count, T value) =>
            new Sorter<T, DefaultOrder<T>>(array, default).Search(index, count, value);

        public static int BinarySearch<T>(T[] array, int index, int count, T value, IComparer<T> comparer) =>
            comparer == null
                ? Array.BinarySearch(array, index, count, value)
                : new Sorter<T, IComparer<T>>(array, comparer).Search(index, count, value);

        public static T[] Resized<T>(T[] array, int count, int capacity)
        {
            T[] resized = new T[capacity];
            Array.Copy(array, 0, resized, 0, count);
            return resized;
        }

        public static object[] Boxed<T>(T[] array)
        {
            object[] boxes = new object[array.Length];
            for (int i = 0; i < boxes.Length; i++) boxes[i] = array[i];
            return boxes;
        }
    }
}
