package org.whowins.verify.jml.guard;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.whowins.verify.jml.source.ProvedMethod;
import org.whowins.verify.jml.source.ProvedSources;

/** Plants each hole in a class that passes every guard, and expects that guard, and only that one, to name the line. */
class GuardsTest {
    private static final String FILE = "spec/java/p/Box.java";
    private static final String SOUND = """
            package p;
            /*@ model import p.Other; @*/
            public final class Box extends Base {
                static final int MAX = 4;
                private /*@ spec_public @*/ int[] a = new int[MAX];
                private int n;
                private final Other other = new Other();
                /*@ public ghost int[] g = new int[MAX]; public ghost int count;
                  @ public invariant \\distinct(a, g) & (\\forall int i, j; 0 <= i < j < MAX; i > 0 ? a[i] <= a[j] : true : a[i], a[j]); @*/
                /*@ public normal_behavior requires k >= 0; ensures n == k;
                  @ also public exceptional_behavior requires k < 0; signals_only IllegalArgumentException; @*/
                public Box(int k) { if (k < 0) { throw new IllegalArgumentException("assume " + k); } n = k; }
                /*@ private normal_behavior old int was = a[0] + 1; assignable a[0 .. 1], n; // assume nothing
                  @   ensures a[0] == was <==> \\old(a[a[n]]) == \\old(this.a[n - 1]); @*/
                private void bump() { a[0]++; }
                /*@ private normal_behavior assignable b[*]; @*/
                private static void clear(int[] b) { b[0] = 0; }
                /*@ private normal_behavior assignable \\nothing; private model void lemma() { assert n == n; return; } @*/
                /*@ private normal_behavior assignable count; private model void tick() { count = count + 1; } @*/
                MEMBER
                /*@ normal_behavior assignable a[*], n, g, g[*], other.value; @*/
                void run(int[] b, int s) {
                    /*@ loop_invariant 0 <= y; loop_assigns y, s, a[*], this.n, b[*], g[*], other.value; decreases MAX - y; @*/
                    for (int y = 0; y < MAX; y++) {
                        int[] own = new int[1];
                        own[0] = s--;
                        bump();
                        clear(b);
                        other.set(Math.min(y, 1));
                        /*@ set lemma(); set g[y] = y; @*/
                    }
                    /*@ ghost int[] larger = new int[8];
                      @ set { loop_assigns z; decreases z; for (int z = 2; z > 0; z--) { break; } g = larger; } @*/
                    STATEMENT
                }
            }
            """;
    private static final String OTHER = """
            package p;
            final class Other {
                int value;
                /*@ normal_behavior ensures true; pure @*/ Other() {}
                /*@ normal_behavior assignable value; @*/ void set(int v) { value = v; }
            }
            """;
    private static final String BASE = """
            package p;
            abstract class Base {
                int inherited;
                /*@ normal_behavior ensures true; pure @*/ Base() {}
                /*@ normal_behavior assignable inherited; helper @*/ void reset() { inherited = 0; }
            }
            """;
    private static final String LOOP = "/*@ loop_assigns y; decreases 4 - y; @*/ for (int y = 0; y < 4; y++) ";
    private static final String UNBOUNDED =
            "/*@ normal_behavior assignable \\everything; @*/ void any() {} /*@ normal_behavior requires true; @*/ ";

    private record Plant(String guard, String place, String text) {}

    private static Plant member(String guard, String text) {
        return new Plant(guard, "MEMBER", text);
    }

    private static Plant statement(String guard, String text) {
        return new Plant(guard, "STATEMENT", text);
    }

    private static Plant ensuring(String guard, String postcondition) {
        return member(guard, "/*@ normal_behavior ensures " + postcondition + "; @*/ void f() {}");
    }

    static Stream<Plant> plants() {
        return Stream.of(
                statement("syntax", "/*@ assume false; @*/"),
                statement("syntax", "/*@ assume(false); @*/"),
                statement("syntax", "/*@ halt; @*/"),
                statement("syntax", "/*@ split s > 0; @*/"),
                statement("syntax", "s = 1 / s; /*@ nowarn; @*/"),
                statement("syntax", "// @ assert false;"),
                statement("syntax", "//@ assert false;"),
                statement("syntax", "/* @ assert false; @*/"),
                statement("syntax", "/*-ESC@ assert false; @*/"),
                statement("syntax", "/*\\" + "u0040 assume false; */"),
                statement("syntax", "/*@ set if (s > 0) @*/ s = 1;"),
                statement("syntax", "/*@ set { @*/ s = 1; /*@ } @*/"),
                member("syntax", "/*@ axiom false; @*/"),
                member("syntax", "/*@ normal_behavior ensures false; skipesc @*/ void f() {}"),
                member("syntax", "/*@ normal_behavior diverges true; @*/ void f() {}"),
                member("syntax", "/*@ normal_behavior ensures true; code_bigint_math @*/ void f() {}"),
                ensuring("syntax", "\\pre(a[0] + 1) == 0"),
                statement("plain-java", "s = s << 1;"),
                statement("plain-java", "s <<= 1;"),
                statement("plain-java", "try { s = 1; } finally { s = 2; }"),
                member("plain-java", "static { int x = 1 / MAX; }"),
                member("plain-java", "static int shared;"),
                member("encapsulation", "public int open;"),
                member("encapsulation", "private int inherited;"),
                member("encapsulation", "/*@ normal_behavior ensures true; @*/ void reset() {}"),
                member("encapsulation", "/*@ normal_behavior assignable n; helper @*/ public void f() { n = -1; }"),
                statement("loop-frames", LOOP + "{ reset(); }"),
                statement("loop-frames", LOOP + "{ inherited = 1; }"),
                member(
                        "loop-frames",
                        "/*@ normal_behavior assignable \\everything; @*/ void h() {} /*@ normal_behavior ensures true; @*/ void f() { "
                                + LOOP + "{ h(); } }"),
                member("plain-java", "static final class Inner {}"),
                member("plain-java", "/*@ normal_behavior ensures false; @*/ @SkipEsc void f() {}"),
                member(
                        "plain-java",
                        "/*@ normal_behavior ensures true; @*/ void f(int x) {} /*@ normal_behavior ensures true; @*/ void f(long x) {}"),
                member("contracts", "void f() {}"),
                member("contracts", "/*@ ensures false; @*/ void f() { throw new IllegalStateException(); }"),
                member("contracts", "/*@ normal_behavior requires n > 0; also ensures false; @*/ void f() {}"),
                member("contracts", "/*@ exceptional_behavior signals (IllegalStateException e) true; @*/ void f() {}"),
                member("contracts", "/*@ normal_behavior ensures false; model pure int unsat(); @*/"),
                member("contracts", "/*@ model int size; @*/"),
                statement("contracts", "/*@ loop_assigns s; @*/ while (s > 0) { s = 1; }"),
                ensuring("old", "\\old(a[0] + 1) == 6"),
                ensuring("old", "\\old(-a[0]) == 6"),
                ensuring("old", "\\old((long) a[0]) == 6"),
                ensuring("old", "\\old(a[a[0] + 1]) == 6"),
                ensuring("old", "\\old(n > 0 ? a[0] : a[1]) == 6"),
                ensuring("old", "\\old((\\forall int i; 0 <= i < 1; a[i] == 1))"),
                ensuring("old", "\\old(Math.min(a[0], 1)) == 6"),
                statement("loop-frames", "/*@ decreases s; @*/ while (s > 0) { s--; }"),
                statement("loop-frames", LOOP + "{ s = 1; }"),
                statement("loop-frames", LOOP + "{ (n)++; }"),
                statement("loop-frames", LOOP + "{ a[y] = 1; }"),
                statement("loop-frames", LOOP + "{ /*@ set g[y] = 1; @*/ }"),
                statement("loop-frames", LOOP + "{ bump(); }"),
                statement("loop-frames", LOOP + "{ clear(b); }"),
                statement("loop-frames", LOOP + "{ other.set(1); }"),
                member(
                        "loop-frames",
                        "/*@ normal_behavior requires true; @*/ void f() { " + LOOP + "{ new Box(1); } }"),
                statement("loop-frames", LOOP + "{ int[] alias = a; alias[0] = 1; }"),
                statement("loop-frames", LOOP + "{ int[] own = new int[1]; own = a; own[0] = 1; }"),
                statement("loop-frames", LOOP + "{ /*@ loop_assigns s; decreases s; @*/ while (s > 0) { s--; } }"),
                statement("loop-frames", "/*@ loop_assigns n; decreases s; @*/ while (s-- > 0) { n = 1; }"),
                statement("loop-frames", LOOP.replace("assigns y", "assigns y, a[0]") + "{ a[y] = 1; }"),
                statement(
                        "loop-frames", "/*@ loop_assigns b, b[*]; decreases s; @*/ while (s > 0) { b = a; b[0] = 1; }"),
                statement(
                        "loop-frames", "int n = 0; /*@ loop_assigns n; decreases s; @*/ while (s > 0) { this.n = 1; }"),
                statement("ghost-code", "/*@ set tick(); @*/"),
                statement("ghost-code", "/*@ set { bump(); } @*/"),
                statement("ghost-code", "/*@ ghost int[] z = a; set z[0] = 1; @*/"),
                statement("ghost-code", "/*@ set g = a; @*/"),
                statement("ghost-code", "/*@ set { a[0] = 1; } @*/"),
                statement("ghost-code", "/*@ set s = 1; @*/"),
                statement("ghost-code", "/*@ set { return; } @*/"),
                statement("ghost-code", LOOP + "{ /*@ set { break; } @*/ }"),
                statement("ghost-code", "if (s > 0) /*@ set count = 1; @*/ s = 1;"),
                member("ghost-code", "/*@ normal_behavior assignable c[*]; model void f(int[] c) { c[0] = 1; } @*/"),
                member("unbounded-calls", UNBOUNDED + "void f(int[] c) { any(); }"),
                member("unbounded-calls", UNBOUNDED + "void f() { int[] c = a; any(); }"),
                member("unbounded-calls", UNBOUNDED + "/*@ ensures a == \\old(a); @*/ void f() { any(); }"),
                member("unbounded-calls", "final int[] c = new int[1]; " + UNBOUNDED + "void f() { any(); }"),
                member("unbounded-calls", UNBOUNDED + "void h(int[] c) {} /*@ normal_behavior @*/ void f() { h(a); }"),
                member("recursion", "/*@ normal_behavior ensures false; @*/ void f() { f(); }"),
                member(
                        "recursion",
                        "/*@ normal_behavior ensures false; @*/ void f() { this.h(); } /*@ normal_behavior ensures false; @*/ void h() { f(); }"),
                member(
                        "recursion",
                        "/*@ normal_behavior ensures \\result == !liar(); model pure boolean liar() { return true; } @*/"),
                member(
                        "recursion",
                        "/*@ invariant ok(); normal_behavior ensures \\result; model pure boolean ok() { return false; } @*/"),
                statement("outside-calls", "s = Lib.one();"),
                statement("outside-calls", "s = \"text\".length();"),
                statement("outside-calls", "s = other.hashCode();"),
                statement("outside-calls", "java.util.Arrays.fill(a, 1);"),
                member("outside-calls", "private Lib library;"));
    }

    private static Guards inspect(String box) {
        return inspect(box, BASE);
    }

    private static Guards inspect(String box, String base) {
        return Guards.inspect(new ProvedSources(new TreeMap<>(Map.of(
                FILE,
                box.replaceAll("MEMBER|STATEMENT", ""),
                "spec/java/p/Other.java",
                OTHER,
                "spec/java/p/Base.java",
                base))));
    }

    @ParameterizedTest
    @MethodSource("plants")
    void aPlantedHoleIsRefusedAtItsLine(Plant plant) {
        long line = SOUND.substring(0, SOUND.indexOf(plant.place()) + 1).lines().count();
        List<Violation> found =
                inspect(SOUND.replace(plant.place(), plant.text())).violations();
        assertEquals(
                Set.of(FILE + ":" + line + " " + plant.guard()),
                found.stream()
                        .map(v -> v.file() + ":" + v.line() + " " + v.guard())
                        .collect(Collectors.toSet()),
                found::toString);
    }

    @Test
    void anUnboundedCallMayReachArraysThroughFields() {
        String member = UNBOUNDED + "/*@ ensures a[0] == \\old(a[0]); @*/ void f() { any(); }";
        assertEquals(List.of(), inspect(SOUND.replace("MEMBER", member)).violations());
    }

    @Test
    void everyGuardHasAPlant() {
        assertEquals(
                Guards.ALL.stream().map(Guard::name).collect(Collectors.toSet()),
                plants().map(Plant::guard).collect(Collectors.toSet()));
    }

    @Test
    void theSoundClassPassesAndEveryKindOfMethodIsCounted() {
        Guards guards = inspect(SOUND);
        assertEquals(List.of(), guards.violations());
        assertEquals(
                List.of(
                        "Base.new/0",
                        "Base.reset/0",
                        "Box.new/1",
                        "Box.bump/0",
                        "Box.clear/1",
                        "Box.lemma/0",
                        "Box.tick/0",
                        "Box.run/2",
                        "Other.new/0",
                        "Other.set/1"),
                guards.code().methods().stream().map(ProvedMethod::id).toList());
        assertEquals(Set.of("Math.min", "new IllegalArgumentException", "new Object"), guards.trustedContracts());
    }

    @Test
    void aClassThatCanBeExtendedOrImportsUnprovedCodeIsRefused() {
        assertTrue(inspect(SOUND.replace("final class", "class"))
                .violations()
                .toString()
                .contains("is final"));
        assertTrue(inspect(SOUND, BASE.replace("helper", ""))
                .violations()
                .toString()
                .contains("Base.reset/0 is not proved to keep"));
        assertTrue(inspect(SOUND.replace("p.Other", "q.Other"))
                .violations()
                .toString()
                .contains("q.Other is not proved"));
        assertTrue(
                inspect(SOUND + "final class Second {}").violations().toString().contains("exactly one class"));
    }
}
