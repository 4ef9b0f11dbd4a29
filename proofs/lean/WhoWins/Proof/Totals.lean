import WhoWins.Statements
import WhoWins.Proof.Folds

/-! What the prover for lists of every length tells Z3 about sums and xors. -/

namespace WhoWins

theorem totalsKeep : Statement.TotalsKeep := fun _ _ P _ _ _ _ zeros kept =>
  (totals_keep P zeros kept rfl rfl).elim fun j found => found.imp_right (⟨j, ·⟩)

/-- A total that runs from 0 in both directions, where `undo` takes a number out of it. -/
theorem running {op undo : Int → Int → Int} (f : Int → Int) (self : ∀ a, undo a a = 0)
    (later : ∀ a b x, undo (op a x) b = op (undo a b) x) (earlier : ∀ a x, op (undo a x) x = a) :
    ∃ total : Int → Int, total 0 = 0 ∧ ∀ lo hi, lo ≤ hi → fold op 0 lo hi f = undo (total hi) (total lo) := by
  let down (n : Nat) : Int := n.rec 0 fun k rest => undo rest (f (-(k + 1 : Nat)))
  let total (j : Int) : Int := if 0 < j then fold op 0 0 j f else down (-j).toNat
  have step (j : Int) : total (j + 1) = op (total j) (f j) := by
    rcases show j < 0 ∨ j = 0 ∨ 0 < j by omega with _ | rfl | _
    · simp only [total, if_neg (show ¬ 0 < j by omega), if_neg (show ¬ 0 < j + 1 by omega),
        show (-j).toNat = (-(j + 1)).toNat + 1 by omega, down,
        show -(((-(j + 1)).toNat + 1 : Nat) : Int) = j by omega, earlier]
    · rfl
    · simp only [total, if_pos ‹0 < j›, if_pos (show 0 < j + 1 by omega), fold_succ (Int.le_of_lt ‹0 < j›)]
  refine ⟨total, rfl, fun lo hi => ?_⟩
  induction hi using range_induction lo with
  | empty hi h => intro _; rw [fold_empty h, show hi = lo by omega, self]
  | succ hi h ih => intro _; rw [fold_succ h, ih h, step, later]

theorem runningTotals : Statement.RunningTotals := fun f =>
  have ⟨sums, sums_zero, sums_span⟩ := running (op := (· + ·)) (undo := (· - ·)) f (by omega) (by omega) (by omega)
  have ⟨xors, xors_zero, xors_span⟩ := running (op := bitXor) (undo := bitXor) f bitXor_self (by intros; ac_rfl)
    fun a x => by rw [bitXor_assoc, bitXor_self, bitXor_zero]
  ⟨sums, xors, sums_zero, xors_zero, fun lo hi h => ⟨sums_span lo hi h, xors_span lo hi h⟩⟩

theorem xorLowersOne : Statement.XorLowersOne := fun _ _ _ positive =>
  (xor_top_bit rfl).imp fun _ found => found.resolve_left (Int.not_le.mpr positive)

theorem toInt_cases {width : Nat} (a : BitVec width) :
    a.toInt = if a.msb then .negSucc (~~~a).toNat else .ofNat a.toNat := by
  have := a.isLt
  rw [BitVec.toInt_eq_msb_cond, BitVec.toNat_not, Int.ofNat_eq_natCast]
  split <;> omega

theorem xorOnBits : Statement.XorOnBits := fun _ a b => by
  have both : ~~~a ^^^ ~~~b = a ^^^ b := by ext; simp
  rw [toInt_cases, toInt_cases a, toInt_cases b, BitVec.msb_xor]
  cases a.msb <;> cases b.msb
  · rfl
  · rw [BitVec.not_xor_right]; rfl
  · rw [BitVec.not_xor_left]; rfl
  · rw [← both]; rfl

end WhoWins
