// Interfaces of .NET that a user's types may implement, so they are compiled like the user's own.
namespace System
{
    public interface IEquatable<T>
    {
        bool Equals(T other);
    }

    public interface IComparable
    {
        int CompareTo(object obj);
    }

    public interface IComparable<in T>
    {
        int CompareTo(T other);
    }

    public interface IDisposable
    {
        void Dispose();
    }
}
