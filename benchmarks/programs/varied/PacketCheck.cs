// Fills a packet and takes two checksums of it: a CRC, a bit at a time, and a Fletcher sum.
using UnityEngine;
using Tsukimi;

public class PacketCheck : TsukimiBehaviour
{
    public int packetLength = 256;

    private byte[] packet;
    private int sequence;
    private int result;

    public void Init()
    {
        packet = new byte[packetLength];
    }

    private int Crc16(byte[] data)
    {
        int crc = 0xFFFF;
        for (int i = 0; i < data.Length; i++)
        {
            crc ^= data[i];
            for (int bit = 0; bit < 8; bit++)
            {
                if ((crc & 1) != 0) crc = (crc >> 1) ^ 0xA001;
                else crc >>= 1;
            }
        }
        return crc;
    }

    private int Fletcher(byte[] data)
    {
        int low = 0;
        int high = 0;
        foreach (byte value in data)
        {
            low = (low + value) % 255;
            high = (high + low) % 255;
        }
        return high << 8 | low;
    }

    public void Step()
    {
        sequence++;
        for (int i = 0; i < packetLength; i++) packet[i] = (byte)((i * sequence + (i >> 2)) & 0xFF);
        result = result * 31 + (Crc16(packet) << 16 | Fletcher(packet));
    }

    public void Report()
    {
        Debug.Log(result);
    }
}
