package org.whowins.tools.prove.heap;

import java.util.Arrays;
import java.util.Collections;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.solver.heap.HeapOptions;
import org.whowins.core.solver.heap.OctalCode;
import org.whowins.tools.prove.lean.LeanLibrary;
import org.whowins.tools.prove.lean.TheoremFile;

/** Prints a proved period as a theorem in Lean, whose kernel then checks the table of values. */
public record PeriodInLean(PeriodFinding.Proved finding) {
    /** The kernel gets through so many steps, as {@link #kernelSteps} counts them, in under a minute. */
    private static final long MOST_KERNEL_STEPS = 250_000;

    /** On a heap this much larger than a move takes, every kind of move shows, and splits into equal heaps too. */
    private static final int RECORDED_BEYOND_TAKEN = 8;

    private static final int MOST_RECORDED = 32;

    private static final String STATEMENT = """
            /-!
            %s

            `Claim` says this, and the definitions above it are all that it mentions. Lean %s checks the file.
            -/

            %s
            %s
            /-! ## The game and the claim -/

            def code : List Nat := %s

            set_option maxRecDepth 100000 in
            def table : List Nat := [
            %s]

            /-- The table repeats from the heap %7$s on, with period %8$s. -/
            def value : Nat → Nat := repeating table %s %s

            /-- These are the Grundy values of all heaps, and their xor says who wins on any heaps. -/
            def Claim : Prop := (∀ h, IsGrundyAt (Octal code) value h) ∧
              ∀ heaps, Decides (HeapMove (Octal code)) heaps (nimSum value heaps ≠ 0)
            """;

    private static final String PROOF = """
            /-! ## This game -/

            theorem proof : Claim := octal_solved %s (by decide +kernel)

            /-! ## A test, which is no proof, that the code is the game that was played

            For each small heap from 1 up, this is what the running moves left of it. -/

            def recorded : List (List (List Nat)) := [
            %s]

            /-- Every way to leave at most two heaps of up to `h`, the smaller one first. -/
            def leavings (h : Nat) : List (List Nat) :=
              [] :: (List.range' 1 h).flatMap fun a => [a] :: (List.range' a (h + 1 - a)).map fun b => [a, b]

            example : (List.range' 1 recorded.length).map (fun h => (leavings h).filter (Octal code h ·)) = recorded := by
              decide +kernel
            """;

    /** Empty if the kernel would need too long for the table. */
    public Optional<TheoremFile> file() {
        return kernelSteps() > MOST_KERNEL_STEPS
                ? Optional.empty()
                : Optional.of(new TheoremFile(statement(), proof()));
    }

    private String statement() {
        RepeatingValues values = finding.values();
        return STATEMENT.formatted(
                TheoremFile.inComment(opening()),
                LeanLibrary.version(),
                LeanLibrary.section("Definitions/Games", "Games in which a player who cannot move loses"),
                LeanLibrary.section("Definitions/Heaps", "Heaps that do not affect each other"),
                finding.code().digits(),
                RepeatingValues.lines(values.table(), ", "),
                values.period().from(),
                values.period().length());
    }

    private String opening() {
        String played = finding.isGivenAsCode()
                ? ""
                : ", which is the game of " + finding.game().name() + ",";
        return "The Grundy values of the octal game " + finding.code() + played + " "
                + finding.values().repeat() + ".";
    }

    private String proof() {
        return String.join(
                "\n",
                LeanLibrary.module("Proof/Game"),
                LeanLibrary.section("Proof/Xor", "Xor of natural numbers"),
                LeanLibrary.section("Proof/Heaps", "Sprague and Grundy's theorem"),
                LeanLibrary.section("Proof/Heaps", "Guy and Smith's theorem"),
                LeanLibrary.section("Proof/Heaps", "A check of a table"),
                PROOF.formatted(bits(), recordedMoves()));
    }

    private String recordedMoves() {
        int last = Math.min(MOST_RECORDED, finding.code().mostTaken() + RECORDED_BEYOND_TAKEN);
        return IntStream.rangeClosed(1, Math.min(last, finding.game().space().high()))
                .mapToObj(heap -> HeapOptions.of(finding.moves(), heap)
                        .all()
                        .sorted(Arrays::compare)
                        .map(Arrays::toString)
                        .distinct()
                        .collect(Collectors.joining(", ", "  [", "]")))
                .collect(Collectors.joining(",\n"));
    }

    /** For each heap the kernel reads each bit of its value twice, and each digit; a split then sifts out every value. */
    long kernelSteps() {
        long splitting = finding.code().digits().stream()
                .filter(digit -> (digit & OctalCode.TWO_HEAPS) != 0)
                .count();
        long perHeap = 2L * bits() + finding.code().digits().size() + splitting * (1L << bits());
        return finding.code().valuesToProve(finding.values().period()) * perHeap;
    }

    private int bits() {
        return Integer.SIZE
                - Integer.numberOfLeadingZeros(Collections.max(finding.values().table()));
    }
}
