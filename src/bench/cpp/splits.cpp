// A researcher's loop for Grundy's game: each heap looks at all its splits. Usage: splits LAST_HEAP
#include <cstdio>
#include <string>
#include <vector>
using namespace std;

int main(int, char** words) {
    int last = stoi(words[1]);
    vector<int> value(last + 1), reachedFrom(1024);
    for (int heap = 1; heap <= last; heap++) {
        for (int part = 1; 2 * part < heap; part++) reachedFrom[value[part] ^ value[heap - part]] = heap;
        while (reachedFrom[value[heap]] == heap) value[heap]++;
    }
    printf("%d\n", value[last]);
}
