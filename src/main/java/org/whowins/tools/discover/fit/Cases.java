package org.whowins.tools.discover.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Describes some classes of a grid as a few cases, each made as large as it can be. A case has a demand for each form, and a
 * class is given by the values of the forms in one of its members.
 *
 * @param inside the classes to describe, the smallest first
 * @param outside all the others
 */
record Cases(Grid grid, List<int[]> inside, List<int[]> outside) {
    /** A rule with more cases is a list of the positions, and no pattern. */
    private static final int MOST_CASES = 40;

    private record Case(List<Demand> demands) {
        boolean admits(int[] member) {
            return admitsBut(member, -1);
        }

        boolean admitsBut(int[] member, int ignoredForm) {
            for (int form = 0; form < member.length; form++) {
                if (form != ignoredForm && !demands.get(form).admits(member[form])) {
                    return false;
                }
            }
            return true;
        }

        Case with(int form, Demand demand) {
            List<Demand> changed = new ArrayList<>(demands);
            changed.set(form, demand);
            return new Case(changed);
        }
    }

    /** A way to ask less of one form, which must still keep out the barred values. */
    private interface Loosening {
        Demand of(Case now, int form, int[] barred);
    }

    Optional<Guess> described() {
        List<int[]> open = new ArrayList<>(inside);
        List<Case> cases = new ArrayList<>();
        while (!open.isEmpty()) {
            if (cases.size() == MOST_CASES) {
                return Optional.empty();
            }
            Case widest = widestAround(open.get(open.size() - 1), open);
            cases.add(widest);
            open.removeIf(widest::admits);
        }
        return Optional.of(withoutSpare(cases).stream().map(this::guess).reduce(Guess.NEVER, Guess::or));
    }

    private List<Case> withoutSpare(List<Case> cases) {
        List<Case> needed = new ArrayList<>(cases);
        for (Case one : cases) {
            List<Case> others = needed.stream().filter(other -> other != one).toList();
            if (inside.stream()
                    .filter(one::admits)
                    .allMatch(member -> others.stream().anyMatch(other -> other.admits(member)))) {
                needed.remove(one);
            }
        }
        return needed;
    }

    private Guess guess(Case one) {
        return IntStream.range(0, grid.forms().size())
                .mapToObj(
                        form -> one.demands.get(form).on(grid.forms().get(form).term()))
                .reduce(Guess.ALWAYS, Guess::and);
    }

    /** Which form is loosened first decides what becomes of the others, so each gets its turn. */
    private Case widestAround(int[] seed, List<int[]> open) {
        return IntStream.range(0, seed.length)
                .mapToObj(first -> widened(seed, first, open))
                .max(Comparator.comparingLong(
                        one -> open.stream().filter(one::admits).count()))
                .orElseThrow();
    }

    /** The seed's class, freed of one demand after another while no outsider gets in. */
    private Case widened(int[] seed, int first, List<int[]> open) {
        List<Loosening> loosenings = List.of(
                (now, form, barred) -> dropped(now.demands.get(form), barred),
                (now, form, barred) ->
                        stretched(coarsest(now.demands.get(form), seed[form], barred), seed[form], barred),
                (now, form, barred) -> withMoreRemainders(now.demands.get(form), valuesOf(open, now, form), barred));
        Case grown = new Case(IntStream.range(0, seed.length)
                .mapToObj(form -> grid.demand(form, seed[form]))
                .toList());
        for (Loosening loosening : loosenings) {
            for (int step = 0; step < seed.length; step++) {
                int form = Math.floorMod(first - step, seed.length);
                grown = grown.with(form, loosening.of(grown, form, valuesOf(outside, grown, form)));
            }
        }
        return grown;
    }

    /** The values of one form in those classes that meet the case's other demands. */
    private static int[] valuesOf(List<int[]> classes, Case one, int form) {
        return classes.stream()
                .filter(member -> one.admitsBut(member, form))
                .mapToInt(member -> member[form])
                .distinct()
                .toArray();
    }

    private static boolean keepsOut(Demand demand, int[] barred) {
        return Arrays.stream(barred).noneMatch(demand::admits);
    }

    private static Demand dropped(Demand demand, int[] barred) {
        return Stream.of(Demand.NOTHING, demand.unbounded())
                .filter(looser -> keepsOut(looser, barred))
                .findFirst()
                .orElse(demand);
    }

    /** With the least modulus that will do. */
    private static Demand coarsest(Demand demand, int seed, int[] barred) {
        return IntStream.rangeClosed(1, demand.modulus())
                .filter(divisor -> demand.modulus() % divisor == 0)
                .mapToObj(divisor -> demand.like(seed, divisor))
                .filter(looser -> keepsOut(looser, barred))
                .findFirst()
                .orElse(demand);
    }

    /** Out to the nearest barred values. A bound within the threshold is the same for a whole class. */
    private Demand stretched(Demand demand, int seed, int[] barred) {
        int own = grid.clipped(seed);
        int low = Demand.NOTHING.low();
        int high = Demand.NOTHING.high();
        for (int value : barred) {
            int near = grid.clipped(value);
            if (demand.unbounded().admits(value)) {
                low = near < own ? Math.max(low, near + 1) : low;
                high = near > own ? Math.min(high, near - 1) : high;
            }
        }
        return demand.between(low, high);
    }

    private static Demand withMoreRemainders(Demand demand, int[] wanted, int[] barred) {
        Demand grown = demand;
        for (int value : wanted) {
            if (demand.spans(value) && keepsOut(demand.like(value, demand.modulus()), barred)) {
                grown = grown.admitting(value);
            }
        }
        return grown;
    }
}
