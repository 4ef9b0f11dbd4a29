import WhoWins.Audit
import WhoWins.Proof.Amortized
import WhoWins.Proof.AnyRoot
import WhoWins.Proof.Certificate
import WhoWins.Proof.Cycle
import WhoWins.Proof.Existence
import WhoWins.Proof.Heaps
import WhoWins.Proof.Totals

/-!
For each statement, values that meet all its hypotheses. `instance_of%` derives what is to be shown
from the statement itself. Where they can be, the values are positions that simpler rules get wrong.
-/

namespace WhoWins.Instance

open Graph

theorem cycleCriterion : instance_of% CycleCriterion := ⟨[0, 1, 1, 1], Cycle.criterion_decides _⟩

theorem cycleWinningMove : instance_of% CycleWinningMove :=
  have won := (Cycle.criterion_decides [2, 2, 2, 3]).1.mpr (by decide)
  have ⟨nonempty, each⟩ := Cycle.winningMoves_win _ won
  ⟨_, won, nonempty, [2, 2, 2, 2], by decide, each _ (by decide)⟩

theorem modelFormulas : instance_of% ModelFormulas :=
  ⟨⟨[3, 3], 0, 4, Model.formulas.1 ..⟩, 1, Model.formulas.2 _⟩

theorem bouquetExists : instance_of% BouquetExists :=
  have ⟨G, root, cycles, h, e, vertices⟩ := bouquet_exists [3, 3, 5] (by decide)
  ⟨[3, 3, 5], by decide, G, root, cycles, h, e, 0, vertices 0⟩

/-- A bouquet with cycles of lengths 3, 3 and 5, and the vertices of a triangle. -/
theorem bouquet : ∃ (G : Graph) (root a b : Nat) (others : List (List Nat)),
    G.IsBouquet root ([a, b] :: others) ∧ lengths ([a, b] :: others) = [3, 3, 5] := by
  obtain ⟨G, root, _ | ⟨c, others⟩, h, e, _⟩ := bouquet_exists [3, 3, 5] (by decide)
  · cases e
  · match c, Nat.succ.inj (List.cons.inj e).1 with
    | [a, b], _ => exact ⟨G, root, a, b, others, h, e⟩

theorem geographyDetermined : instance_of% GeographyDetermined :=
  have ⟨G, root, _⟩ := bouquet
  ⟨G, start root, determined ..⟩

theorem bouquetClassification : instance_of% BouquetClassification :=
  have ⟨G, root, _, _, _, h, _⟩ := bouquet
  ⟨G, root, _, h, classification _ _ _ h⟩

theorem bouquetWinningMove : instance_of% BouquetWinningMove := by
  have ⟨G, root, a, b, _, h, e⟩ := bouquet
  have won := (classification _ _ _ h).1.mpr (by rw [e]; decide)
  have ⟨d, shortest, each⟩ := shortest_opening_wins _ _ _ h won
  have three : 3 = d := Option.some.inj (e ▸ shortest :)
  exact ⟨G, root, _, h, won, d, shortest, [a, b], .head _, three, a, .inl rfl, each _ (.head _) three a (.inl rfl)⟩

theorem bouquetReduction : instance_of% BouquetReduction := by
  have ⟨G, root, _, _, _, h, _⟩ := bouquet
  have ⟨t, move, shows⟩ := graph_follows h.shows (.openPetal (.head _))
  exact ⟨G, root, ⟨_, h, h.shows⟩, _, _, h.shows, ⟨t, move, model_follows h.shows move⟩,
    _, .openPetal (.head _), t, move, shows⟩

/-- The first player has opened a triangle. -/
theorem defenseFormula : instance_of% DefenseFormula :=
  have ⟨G, root, _, _, _, h, _⟩ := bouquet
  have ⟨s, _, shows⟩ := graph_follows h.shows (.openPetal (d := 2) (.head _))
  ⟨G, root, s, _, 2, shows, defense _ _ _ _ _ shows⟩

/-- Both players have opened one. -/
theorem raceFormula : instance_of% RaceFormula := by
  have ⟨G, root, _, _, _, h, e⟩ := bouquet
  have ⟨_, _, shows⟩ := graph_follows (e ▸ h.shows) (.openPetal (d := 2) (.head _))
  have ⟨s, _, shows⟩ := graph_follows shows (.openPetal (d := 2) (by decide))
  exact ⟨G, root, s, _, 2, 2, shows, race _ _ _ _ _ _ shows⟩

/-- The second player has entered the opened triangle from its far end. -/
theorem headOnFormula : instance_of% HeadOnFormula :=
  have ⟨G, root, _, _, _, h, _⟩ := bouquet
  have ⟨_, _, shows⟩ := graph_follows h.shows (.openPetal (d := 2) (.head _))
  have ⟨s, _, shows⟩ := graph_follows shows .enter
  ⟨G, root, s, 1, shows, headOn _ _ _ _ shows⟩

theorem bouquetAnyRoot : instance_of% BouquetAnyRoot :=
  have ⟨G, centre, a, b, _, h, _⟩ := bouquet
  ⟨G, centre, _, [], a, [b], h, .head _, any_root _ _ _ [] a [b] h (.head _)⟩

theorem bouquetAnyRootWinningMove : instance_of% BouquetAnyRootWinningMove :=
  have ⟨G, centre, a, b, _, h, _⟩ := bouquet
  have won := (any_root _ _ _ [] a [b] h (.head _)).1.mpr (.inl rfl)
  ⟨G, centre, _, [], a, [b], h, .head _, won, centre, .inl ⟨Nat.zero_le _, rfl⟩,
    shortest_way_wins _ _ _ [] a [b] h (.head _) won centre (.inl ⟨Nat.zero_le _, rfl⟩)⟩

/-- With a free start on one edge, the first player takes it and wins. -/
theorem certificateSound : instance_of% CertificateSound :=
  let rows : List Certificate.Row := [⟨⟨[false], none, none⟩, true, [1]⟩, ⟨⟨[true], none, some 1⟩, false, []⟩]
  have accepted : Certificate.Accepts [(0, 1)] none true rows := by decide
  ⟨_, _, _, _, accepted, Certificate.sound _ _ _ _ accepted⟩

theorem buildCost : instance_of% BuildCost := ⟨5, Splay.build_cost _⟩

/-- An edit of each kind, for five nodes. -/
def edits : List Splay.Edit := [.change 4, .insert 2, .delete 3]

theorem edits_legal : Splay.Legal 5 edits :=
  ⟨Nat.lt_succ_self 4, Nat.le_add_right 2 3, Nat.le_add_right 4 2, trivial⟩

theorem amortizedBound : instance_of% AmortizedBound :=
  ⟨5, edits, edits_legal, Splay.amortized_bound _ _ edits_legal⟩

theorem amortizedLogarithm : instance_of% AmortizedLogarithm :=
  ⟨5, edits, 3, edits_legal, by decide, Splay.amortized_logarithm _ _ _ edits_legal (by decide)⟩

/-- In the game 0.5 a move takes a last token, or takes one and splits the rest. -/
theorem alternating : ∀ h, IsGrundyAt (Octal [0, 5]) (repeating [0, 1] 0 2) h :=
  (octal_solved 1 (by decide +kernel)).1

theorem spragueGrundy : instance_of% SpragueGrundy :=
  have smaller := octal_smaller (code := [0, 5]) rfl
  ⟨_, _, smaller, alternating, [1, 4], sprague_grundy smaller alternating _⟩

theorem guySmith : instance_of% GuySmith :=
  ⟨[0, 5], _, 1, 2, rfl, alternating, by decide, by simp [repeating], 100, by decide, by decide⟩

theorem totalsKeep : instance_of% TotalsKeep :=
  ⟨(· + ·), (· + ·), (· ≤ ·), id, fun j => j * j, 1, 4, by decide, fun _ _ _ _ => Int.add_le_add, .inl (by decide)⟩

theorem runningTotals : instance_of% RunningTotals :=
  have ⟨sums, xors, sums_zero, xors_zero, spans⟩ := WhoWins.runningTotals id
  ⟨id, sums, xors, sums_zero, xors_zero, -2, 5, by decide, spans _ _ (by decide)⟩

theorem xorLowersOne : instance_of% XorLowersOne := ⟨id, 3, 6, by decide, 3, by decide⟩

theorem xorOnBits : instance_of% XorOnBits := ⟨4, 13, 6, by decide⟩

end WhoWins.Instance
