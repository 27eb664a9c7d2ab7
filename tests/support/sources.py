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
_RUBY = """numbers = STDIN.read.split.map(&:to_i)
h, w, n = numbers.shift(3)
t, counts, p = numbers.shift(h * w).each_slice(w).to_a, [0] * n, 0
numbers.drop(1).each_slice(4) do |a, b, c, d|
  t[a - 1][b - 1] == t[c - 1][d - 1] ? counts[p] += 2 : p = (p + 1) % n
end
puts counts
"""
_PHP = """<?php
$numbers = preg_split('/\\s+/', trim(file_get_contents('php://stdin')));
[$h, $w, $n] = array_splice($numbers, 0, 3);
$t = array_chunk(array_splice($numbers, 0, $h * $w), $w);
[$counts, $p] = [array_fill(0, $n, 0), 0];
foreach (array_chunk(array_slice($numbers, 1), 4) as [$a, $b, $c, $d]) {
    if ($t[$a - 1][$b - 1] == $t[$c - 1][$d - 1]) $counts[$p] += 2; else $p = ($p + 1) % $n;
}
echo implode("\\n", $counts), "\\n";
"""
_GO = """package main
import "fmt"
func main() {
    var h, w, n, l, a, b, c, d, p int
    fmt.Scan(&h, &w, &n)
    t, counts := make([]int, h*w), make([]int, n)
    for i := range t { fmt.Scan(&t[i]) }
    for fmt.Scan(&l); l > 0; l-- {
        fmt.Scan(&a, &b, &c, &d)
        if t[(a-1)*w+b-1] == t[(c-1)*w+d-1] { counts[p] += 2 } else { p = (p + 1) % n }
    }
    for _, count := range counts { fmt.Println(count) }
}
"""
_RUST = """fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let x: Vec<usize> = text.split_whitespace().map(|each| each.parse().unwrap()).collect();
    let (h, w, n, mut p) = (x[0], x[1], x[2], 0);
    let mut counts = vec![0; n];
    let card = |row: usize, column: usize| x[2 + (row - 1) * w + column];
    for m in x[4 + h * w..].chunks(4) {
        if card(m[0], m[1]) == card(m[2], m[3]) { counts[p] += 2 } else { p = (p + 1) % n }
    }
    for count in counts { println!("{count}") }
}
"""
_KOTLIN = """fun main() {
    val x = System.`in`.bufferedReader().readText().trim().split(Regex("\\\\s+")).map { it.toInt() }
    val (h, w, n) = x
    val counts = IntArray(n)
    var p = 0
    for ((a, b, c, d) in x.drop(4 + h * w).chunked(4)) {
        if (x[2 + (a - 1) * w + b] == x[2 + (c - 1) * w + d]) counts[p] += 2 else p = (p + 1) % n
    }
    counts.forEach { println(it) }
}
"""
MORE_SOURCES = {"a.rb": _RUBY, "a.php": _PHP, "a.go": _GO, "a.rs": _RUST, "a.kt": _KOTLIN}
"""Their tools are large and slow, so these are tested only on request."""
MORE_TOOLS = {"a.rb": "ruby", "a.php": "php", "a.go": "go", "a.rs": "rustc", "a.kt": "kotlinc"}
SOURCES = {"a.c": _C, "a.cpp": _CPP, "my answer.java": _JAVA, "a.js": _JAVASCRIPT}
TOOLS = {"a.c": "gcc", "a.cpp": "g++", "my answer.java": "javac", "a.js": "node"}
