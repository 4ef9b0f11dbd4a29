// A setter's brute force: the moves of the example games, and a std::map. Usage: grundy Nim|Wythoff|Kayles NUMBER...
#include <algorithm>
#include <cstdio>
#include <map>
#include <string>
#include <vector>
using namespace std;
using Row = vector<int>;

vector<Row> nim(const Row& w) {
    vector<Row> next;
    for (size_t pile = 0; pile < w.size(); pile++)
        for (int left = 0; left < w[pile]; left++) {
            Row row = w;
            row[pile] = left;
            sort(row.begin(), row.end());
            next.push_back(move(row));
        }
    return next;
}

vector<Row> wythoff(const Row& w) {
    vector<Row> next;
    for (int take = 1; take <= w[0]; take++) next.push_back({w[0] - take, w[1]});
    for (int take = 1; take <= w[1]; take++) next.push_back({w[0], w[1] - take});
    for (int take = 1; take <= min(w[0], w[1]); take++) next.push_back({w[0] - take, w[1] - take});
    return next;
}

vector<Row> kayles(const Row& w) {
    vector<Row> next;
    for (size_t at = 0; at < w.size(); at++)
        for (int hit = 1; hit <= 2; hit++)
            for (int left = 0; 2 * left <= w[at] - hit; left++) {
                Row row;
                row.reserve(w.size() + 1);
                for (size_t other = 0; other <= w.size(); other++) {
                    int pins = other == at ? left : other == w.size() ? w[at] - hit - left : w[other];
                    if (pins > 0) row.push_back(pins);
                }
                sort(row.begin(), row.end());
                next.push_back(move(row));
            }
    return next;
}

vector<Row> (*moves)(const Row&);
map<Row, int> memo;

int grundy(const Row& w) {
    auto known = memo.find(w);
    if (known != memo.end()) return known->second;
    vector<Row> next = moves(w);
    vector<char> present(next.size() + 1);
    for (const Row& row : next) present[min<size_t>(grundy(row), next.size())] = 1;
    return memo[w] = find(present.begin(), present.end(), 0) - present.begin();
}

int main(int count, char** words) {
    string game = words[1];
    moves = game == "Nim" ? nim : game == "Wythoff" ? wythoff : kayles;
    Row start;
    for (int at = 2; at < count; at++) start.push_back(stoi(words[at]));
    int value = grundy(start);
    printf("%d %zu\n", value, memo.size());
}
