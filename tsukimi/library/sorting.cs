using Tsukimi.Collections;

namespace Tsukimi.Collections
{
    public interface IComparer<in T>
    {
        int Compare(T x, T y);
    }
}

namespace Tsukimi.Internal
{
    public struct DefaultOrder<T> : IComparer<T>
    {
        public int Compare(T x, T y) => Defaults.Compare(x, y);
    }

    public struct KeyOrder<TKey, TItem> : IComparer<KeyValuePair<TKey, TItem>>
    {
        public int Compare(KeyValuePair<TKey, TItem> x, KeyValuePair<TKey, TItem> y) => Defaults.Compare(x.Key, y.Key);
    }

    // Sorting is not stable, so it makes the same moves as .NET's introsort, which leaves equal elements in the same order.
    public struct Sorter<T, TOrder> where TOrder : IComparer<T>
    {
        private const int ShortRun = 16;
        private readonly T[] array;
        private TOrder order;

        public Sorter(T[] array, TOrder order)
        {
            this.array = array;
            this.order = order;
        }

        public int Search(int index, int count, T value)
        {
            Arrays.CheckRange(index, count, array.Length);
            int low = index, high = index + count - 1;
            while (low <= high)
            {
                int middle = (low + high) >> 1;
                int side = order.Compare(array[middle], value);
                if (side == 0) return middle;
                if (side < 0) low = middle + 1;
                else high = middle - 1;
            }
            return ~low;
        }

        public void Sort(int index, int count)
        {
            Arrays.CheckRange(index, count, array.Length);
            int depth = 0;
            for (int rest = count; rest > 0; rest >>= 1) depth += 2;
            SortRange(index, index + count - 1, depth);
        }

        private void SortRange(int low, int high, int depth)
        {
            while (high - low >= ShortRun)
            {
                if (depth-- == 0)
                {
                    HeapSort(low, high - low + 1);
                    return;
                }
                int pivot = Partition(low, high);
                SortRange(pivot + 1, high, depth);
                high = pivot - 1;
            }
            if (high - low == 1) Arrange(low, high);
            else if (high - low == 2) Arrange(low, low + 1, high);
            else InsertionSort(low, high);
        }

        private int Partition(int low, int high)
        {
            int middle = (low + high) >> 1, left = low, right = high - 1;
            Arrange(low, middle, high);
            T pivot = array[middle];
            Swap(middle, right);
            while (left < right)
            {
                do left++; while (order.Compare(array[left], pivot) < 0);
                do right--; while (order.Compare(pivot, array[right]) < 0);
                if (left < right) Swap(left, right);
            }
            Swap(left, high - 1);
            return left;
        }

        private void InsertionSort(int low, int high)
        {
            for (int i = low + 1; i <= high; i++)
            {
                T item = array[i];
                int hole = i;
                for (; hole > low; hole--)
                {
                    T before = array[hole - 1];
                    if (order.Compare(item, before) >= 0) break;
                    array[hole] = before;
                }
                array[hole] = item;
            }
        }

        private void HeapSort(int low, int count)
        {
            for (int node = count / 2; node > 0; node--) Sink(low - 1, node, count);
            for (int size = count - 1; size > 0; size--)
            {
                Swap(low, low + size);
                Sink(low - 1, 1, size);
            }
        }

        // The heap's nodes are numbered from 1, and node n is at `origin + n`.
        private void Sink(int origin, int node, int size)
        {
            T item = array[origin + node];
            for (int child = node * 2; child <= size; child *= 2)
            {
                if (child < size && order.Compare(array[origin + child], array[origin + child + 1]) < 0) child++;
                if (order.Compare(item, array[origin + child]) >= 0) break;
                array[origin + node] = array[origin + child];
                node = child;
            }
            array[origin + node] = item;
        }

        private void Arrange(int first, int second, int third)
        {
            Arrange(first, second);
            Arrange(first, third);
            Arrange(second, third);
        }

        private void Arrange(int first, int second)
        {
            if (order.Compare(array[first], array[second]) > 0) Swap(first, second);
        }

        private void Swap(int first, int second) => (array[first], array[second]) = (array[second], array[first]);
    }
}
