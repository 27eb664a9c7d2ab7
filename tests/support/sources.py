"""A right program in each language that the judge is tested on."""

_C = """#include <stdio.h>
int main(void) {
    int h, w, n, l, a, b, c, d, p = 0, t[13][13], counts[10] = {0};
    scanf("%d %d %d", &h, &w, &n);
    for (int i = 0; i < h * w; i++) scanf("%d", &t[i / w][i % w]);
    for (scanf("%d", &l); l--;) {
        scanf("%d %d %d %d", &a, &b, &c, &d);
        if (t[a - 1][b - 1] == t[c - 1][d - 1]) counts[p] += 2; else p = (p + 1) % n;
    }
    for (int i = 0; i < n; i++) printf("%d\\n", counts[i]);
}
"""
_CPP = """#include <cstdio>
int main() {
    int h, w, n, l, a, b, c, d, p = 0;
    std::scanf("%d %d %d", &h, &w, &n);
    auto t = new int[h * w], counts = new int[n]();
    for (int i = 0; i < h * w; i++) std::scanf("%d", t + i);
    for (std::scanf("%d", &l); l--;) {
        std::scanf("%d %d %d %d", &a, &b, &c, &d);
        if (t[(a - 1) * w + b - 1] == t[(c - 1) * w + d - 1]) counts[p] += 2; else p = (p + 1) % n;
    }
    for (int i = 0; i < n; i++) std::printf("%d\\n", counts[i]);
}
"""
_JAVA = """package school.week3;
import java.util.Scanner;
// public class Old {
class Table { int[][] t; }
public class Concentration {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt(), n = in.nextInt(), p = 0;
        int[][] t = new int[h + 1][w + 1];
        int[] counts = new int[n];
        for (int i = 0; i < h * w; i++) t[i / w + 1][i % w + 1] = in.nextInt();
        for (int l = in.nextInt(); l > 0; l--) {
            if (t[in.nextInt()][in.nextInt()] == t[in.nextInt()][in.nextInt()]) counts[p] += 2;
            else p = (p + 1) % n;
        }
        for (int count : counts) System.out.println(count);
    }
}
"""
_JAVASCRIPT = """const text = require("fs").readFileSync(0, "utf8");
const numbers = text.trim().split(/\\s+/).map(Number);
const [h, w, n] = numbers.splice(0, 3);
const t = Array.from({length: h}, () => numbers.splice(0, w)), counts = Array(n).fill(0);
for (let l = numbers.shift(), p = 0; l > 0; l--) {
  const [a, b, c, d] = numbers.splice(0, 4);
  if (t[a - 1][b - 1] === t[c - 1][d - 1]) counts[p] += 2; else p = (p + 1) % n;
}
console.log(counts.join("\\n"));
"""
SOURCES = {"a.c": _C, "a.cpp": _CPP, "my answer.java": _JAVA, "a.js": _JAVASCRIPT}
TOOLS = {"a.c": "gcc", "a.cpp": "g++", "my answer.java": "javac", "a.js": "node"}
