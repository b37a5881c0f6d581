// Makes copies of a prefab in every frame, until it has made `size` of them.
using Tsukimi;
using UnityEngine;

public class Fountain : TsukimiBehaviour
{
    public GameObject prefab;
    public int size = 1000;
    int made;

    void Update()
    {
        for (int i = 0; i < size / 60 && made < size; i++, made++) Instantiate(prefab).SetActive(true);
    }
}
