import WhoWins.Proof.Rows
import WhoWins.Proof.Xor

/-!
What is true of folds over a list of any length. The prover gives instances of these facts to Z3, and a user's
`Theorem.lean` has a copy of each section that it uses.
-/

namespace WhoWins

/-! ## Rows, minima, maxima and first indices -/

section
variable {op : Int → Int → Int} {start lo hi v : Int} {f g : Int → Int} {p : Int → Prop} [DecidablePred p]
  {w : List Int}

theorem range_empty (h : hi ≤ lo) : range lo hi = [] := by
  simp [range, show (hi - lo).toNat = 0 by omega]

theorem range_succ (h : lo ≤ hi) : range lo (hi + 1) = range lo hi ++ [hi] := by
  simp [range, show (hi + 1 - lo).toNat = (hi - lo).toNat + 1 by omega, List.range_succ]; omega

theorem range_induction {P : Int → Prop} (lo : Int) (empty : ∀ hi, hi ≤ lo → P hi)
    (succ : ∀ hi, lo ≤ hi → P hi → P (hi + 1)) (hi : Int) : P hi := by
  induction e : (hi - lo).toNat generalizing hi with
  | zero => exact empty hi (by omega)
  | succ n ih => simpa using succ (hi - 1) (by omega) (ih _ (by omega))

theorem row_length {n : Int} (h : row n f = w) : w.length = max 0 n := by
  simp [← h, row, range]; omega

theorem row_entry {n : Int} (h : row n f = w) (j : Int) : 0 ≤ j → j < n → entry w j = f j := by
  intro low high
  simp [← h, entry, row, range, List.getElem?_range (show j.toNat < n.toNat by omega), Int.max_eq_left low]

theorem row_entries (w : List Int) : row w.length (entry w) = w :=
  List.ext_getElem (by simp [row, range]) (by simp +contextual [row, range, entry])

theorem fold_empty (h : hi ≤ lo) : fold op start lo hi f = start := by simp [fold, range_empty h]

theorem fold_succ (h : lo ≤ hi) : fold op start lo (hi + 1) f = op (fold op start lo hi f) (f hi) := by
  simp [fold, range_succ h]

/-- An operation that picks one of two numbers gives the start, or what some index gives. -/
theorem fold_picks (picks : ∀ a b, op a b = a ∨ op a b = b) (h : fold op start lo hi f = v) :
    ∃ j, v = start ∨ lo ≤ j ∧ j < hi ∧ f j = v := by
  subst h
  induction hi using range_induction lo with
  | empty hi h => exact ⟨0, .inl (fold_empty h)⟩
  | succ hi h ih =>
    have ⟨j, _⟩ := ih
    rw [fold_succ h]
    rcases picks (fold op start lo hi f) (f hi) with _ | _
    · exact ⟨j, by omega⟩
    · exact ⟨hi, by omega⟩

theorem min_le (h : fold min start lo hi f = v) (j : Int) : v ≤ start ∧ (lo ≤ j → j < hi → v ≤ f j) := by
  subst h
  induction hi using range_induction lo <;> grind [fold_empty, fold_succ]

theorem le_max (h : fold max start lo hi f = v) (j : Int) : start ≤ v ∧ (lo ≤ j → j < hi → f j ≤ v) := by
  subst h
  induction hi using range_induction lo <;> grind [fold_empty, fold_succ]

theorem min_attained (h : fold min start lo hi f = v) : ∃ j, v = start ∨ lo ≤ j ∧ j < hi ∧ f j = v :=
  fold_picks (by omega) h

theorem max_attained (h : fold max start lo hi f = v) : ∃ j, v = start ∨ lo ≤ j ∧ j < hi ∧ f j = v :=
  fold_picks (by omega) h

theorem first_within (h : first lo hi p = v) : lo ≤ v ∧ v ≤ max lo hi := by
  have := @List.findIdx_le_length _ (p ·) (range lo hi)
  have : (range lo hi).length = (hi - lo).toNat := by simp [range]
  unfold first at h
  omega

theorem first_holds (h : first lo hi p = v) : v < hi → p v := by
  subst h
  intro found
  simpa [range, first] using @List.findIdx_getElem _ (p ·) (range lo hi) (by simp [first, range] at *; omega)

theorem first_least (h : first lo hi p = v) (j : Int) : lo ≤ j → j < v → ¬ p j := by
  intro low high
  have := @List.not_of_lt_findIdx _ (p ·) (range lo hi) (j - lo).toNat (by unfold first at h; omega)
  simpa [range, show lo + max (j - lo) 0 = j by omega] using this

theorem first_none (w : List Int) (p : Int → Prop) [DecidablePred p] :
    w.length ≤ (first 0 w.length fun j => p (entry w j)) ↔ ∀ x ∈ w, ¬ p x := by
  generalize h : (first 0 w.length fun j => p (entry w j)) = v
  conv => rhs; rw [← row_entries w]
  simp only [row, List.forall_mem_map, mem_range]
  have := first_within h
  have := first_holds h
  exact ⟨fun _ j _ => first_least h j (by omega) (by omega), fun _ => by grind⟩

theorem all_within (w : List Int) (a b : Int) : (∀ x ∈ w, a ≤ x ∧ x ≤ b) ↔
    w.length ≤ first 0 w.length fun j => ¬ (a ≤ entry w j ∧ entry w j ≤ b) := by
  rw [first_none w fun x => ¬ (a ≤ x ∧ x ≤ b)]
  simp only [Decidable.not_not]

end

/-! ## Sums -/

section
variable {op : Int → Int → Int} {lo hi lo' hi' u v : Int} {f g : Int → Int}

/-- What holds of zeros, and is kept by the two operations, holds of two totals unless it fails at one index. -/
theorem totals_keep {op' : Int → Int → Int} (P : Int → Int → Prop) (zeros : P 0 0)
    (kept : ∀ a b c d, P a b → P c d → P (op a c) (op' b d)) (h : fold op 0 lo hi f = u) (h' : fold op' 0 lo hi g = v) :
    ∃ j, P u v ∨ lo ≤ j ∧ j < hi ∧ ¬ P (f j) (g j) := by
  subst h h'
  induction hi using range_induction lo with
  | empty hi h => exact ⟨0, .inl (by rwa [fold_empty h, fold_empty h])⟩
  | succ hi h ih =>
    rw [fold_succ h, fold_succ h]
    obtain ⟨j, all | ⟨_, _, fails⟩⟩ := ih
    · exact ⟨hi, (Classical.em _).imp (kept _ _ _ _ all) (⟨h, by omega, ·⟩)⟩
    · exact ⟨j, .inr ⟨‹_›, by omega, fails⟩⟩

/-- What an index gives to a total, which is 0 outside its range. -/
def share (lo hi : Int) (f : Int → Int) (j : Int) : Int := if lo ≤ j ∧ j < hi then f j else 0

/-- A sum of numbers from 0 is at least each of them. -/
theorem le_sum (h : fold (· + ·) 0 lo hi f = v) :
    ∃ j, ∀ k, 0 ≤ v ∧ (if lo ≤ k ∧ k < hi then f k else 0) ≤ v ∨ lo ≤ j ∧ j < hi ∧ f j < 0 := by
  by_cases negative : ∃ j, lo ≤ j ∧ j < hi ∧ f j < 0
  · exact negative.imp fun _ found _ => .inr found
  refine ⟨0, fun k => .inl ?_⟩
  subst h
  induction hi using range_induction lo with
  | empty hi h => rw [fold_empty h]; omega
  | succ hi h ih =>
    have := ih fun ⟨j, _⟩ => negative ⟨j, by omega⟩
    have : ¬ f hi < 0 := fun _ => negative ⟨hi, by omega⟩
    rw [fold_succ h]
    grind

theorem sum_ones (lo hi : Int) : fold (· + ·) 0 lo hi (fun _ => 1) = max (hi - lo) 0 := by
  induction hi using range_induction lo with
  | empty hi h => rw [fold_empty h]; omega
  | succ hi h ih => rw [fold_succ h]; omega

theorem sums_ordered (h : fold (· + ·) 0 lo hi f = u) (h' : fold (· + ·) 0 lo hi g = v) :
    ∃ j, u ≤ v ∨ lo ≤ j ∧ j < hi ∧ ¬ f j ≤ g j :=
  totals_keep (fun a b => a ≤ b) (by omega) (by omega) h h'

theorem sums_parity (h : fold (· + ·) 0 lo hi f = u) (h' : fold (· + ·) 0 lo hi g = v) :
    ∃ j, u % 2 = v % 2 ∨ lo ≤ j ∧ j < hi ∧ ¬ f j % 2 = g j % 2 :=
  totals_keep (fun a b => a % 2 = b % 2) rfl (by omega) h h'

theorem totals_equal (h : fold op 0 lo hi f = u) (h' : fold op 0 lo hi g = v) :
    ∃ j, u = v ∨ lo ≤ j ∧ j < hi ∧ ¬ f j = g j :=
  totals_keep (fun a b => a = b) rfl (by rintro _ _ _ _ rfl rfl; rfl) h h'

theorem total_shift (d : Int) : fold op 0 (lo - d) (hi - d) (fun j => f (j + d)) = fold op 0 lo hi f := by
  simp only [fold, range, List.map_map, Function.comp_def, show hi - d - (lo - d) = hi - lo by omega,
    show ∀ k : Int, lo - d + k + d = lo + k by omega]

variable [Std.LawfulIdentity op 0]

theorem total_zero (h : fold op 0 lo hi f = v) : ∃ j, v = 0 ∨ lo ≤ j ∧ j < hi ∧ ¬ f j = 0 :=
  totals_keep (fun a _ => a = 0) rfl (by rintro _ _ _ _ rfl rfl; exact Std.LawfulLeftIdentity.left_id _) h h

/-- A total may be taken over a wider range. -/
theorem total_wider {a : Int} (low : a ≤ lo) (b : Int) :
    fold op 0 a b (share lo hi f) = fold op 0 lo (min hi b) f := by
  induction b using range_induction a with
  | empty b h => rw [fold_empty h, fold_empty (by omega)]
  | succ b h ih =>
    rw [fold_succ h, ih, share]
    split
    · rw [show min hi (b + 1) = b + 1 by omega, show min hi b = b by omega, fold_succ (by omega)]
    · rw [Std.LawfulRightIdentity.right_id (op := op) (o := 0)]
      by_cases hi ≤ b
      · congr 1; omega
      · rw [fold_empty (by omega), fold_empty (by omega)]

variable [Std.Associative op] [Std.Commutative op]

omit [Std.LawfulIdentity op 0] in
theorem total_mirrored (h : fold op 0 lo hi f = v) : fold op 0 (1 - hi) (1 - lo) (fun j => f (0 - j)) = v := by
  have mirrored : ((range (1 - hi) (1 - lo)).map fun j => f (0 - j)) = ((range lo hi).map f).reverse := by
    refine List.ext_getElem (by simp [range]; omega) fun k _ within => ?_
    simp [range] at within ⊢
    congr 1
    omega
  rw [← h, fold, mirrored]
  exact (List.reverse_perm _).foldl_eq' (by intros; ac_rfl) _

theorem total_update {e : Int} (same : ∀ j, j ≠ e → g j = f j) :
    op (fold op 0 lo hi g) (share lo hi f e) = op (fold op 0 lo hi f) (share lo hi g e) := by
  induction hi using range_induction lo with
  | empty hi h => rw [fold_empty h, fold_empty h, share, share, if_neg (by omega), if_neg (by omega)]
  | succ hi h ih =>
    have := same hi
    rw [fold_succ h, fold_succ h]
    unfold share at *
    grind

/-- Two totals whose shares agree after a shift by `d`, but for two places. -/
theorem total_except (h : fold op 0 lo hi f = u) (h' : fold op 0 lo' hi' g = v) (d a b : Int) :
    ∃ j, op (op v (share lo hi f (a + d))) (if a = b then 0 else share lo hi f (b + d)) =
        op (op u (share lo' hi' g a)) (if a = b then 0 else share lo' hi' g b) ∨
      j ≠ a ∧ j ≠ b ∧ share lo' hi' g j ≠ share lo hi f (j + d) := by
  by_cases differs : ∃ j, j ≠ a ∧ j ≠ b ∧ share lo' hi' g j ≠ share lo hi f (j + d)
  · exact differs.imp fun _ => .inr
  obtain ⟨low, _, _, _, _⟩ : ∃ low, low ≤ lo' ∧ low + d ≤ lo ∧ low ≤ a ∧ low ≤ b :=
    ⟨min (min lo' (lo - d)) (min a b), by omega⟩
  obtain ⟨high, _, _, _, _⟩ : ∃ high, hi' ≤ high ∧ hi ≤ high + d ∧ a < high ∧ b < high :=
    ⟨max (max hi' (hi - d)) (max a b + 1), by omega⟩
  have old : fold op 0 low high (fun j => share lo hi f (j + d)) = u := by
    have := total_shift (op := op) (lo := low + d) (hi := high + d) (f := share lo hi f) d
    rwa [Int.add_sub_cancel, Int.add_sub_cancel, total_wider ‹_›, Int.min_eq_left ‹_›, h] at this
  have new : fold op 0 low high (share lo' hi' g) = v := by rwa [total_wider ‹_›, Int.min_eq_left ‹_›]
  generalize share lo hi f = F at *
  generalize share lo' hi' g = G at *
  have one := total_update (op := op) (lo := low) (hi := high) (e := a) (f := fun j => F (j + d))
    (g := fun j => if j = a then G j else F (j + d)) (by grind)
  have two := total_update (op := op) (lo := low) (hi := high) (e := b) (g := G)
    (f := fun j => if j = a then G j else F (j + d)) (by grind)
  simp only [share, *, and_self, if_true] at one two
  refine ⟨0, .inl ?_⟩
  split
  · have : (fun j => if j = a then G j else F (j + d)) = G := by grind
    rw [this, new] at one
    rw [one]
  · rw [if_neg (by omega)] at two
    generalize fold op 0 low high _ = between at one two
    clear differs
    grind

attribute [grind unfold] share

end

/-! ## Xors -/

section
variable {lo hi u v : Int} {f g : Int → Int}

theorem xor_nonneg (h : fold bitXor 0 lo hi f = v) : ∃ j, 0 ≤ v ∨ lo ≤ j ∧ j < hi ∧ ¬ 0 ≤ f j :=
  totals_keep (fun a _ => 0 ≤ a) (by omega) (fun a _ c _ => bitXor_nonneg a c) h h

theorem xor_bit (h : fold bitXor 0 lo hi f = v) : ∃ j, 0 ≤ v ∧ v ≤ 1 ∨ lo ≤ j ∧ j < hi ∧ ¬ (0 ≤ f j ∧ f j ≤ 1) :=
  totals_keep (fun a _ => 0 ≤ a ∧ a ≤ 1) (by omega) (fun a _ c _ _ _ => by have := bitXor_near a c; omega) h h

theorem xor_parity (h : fold bitXor 0 lo hi f = u) (h' : fold (· + ·) 0 lo hi g = v) :
    ∃ j, 0 ≤ u ∧ u % 2 = v % 2 ∨ lo ≤ j ∧ j < hi ∧ ¬ (0 ≤ f j ∧ f j % 2 = g j % 2) :=
  totals_keep (fun a b => 0 ≤ a ∧ a % 2 = b % 2) (by omega)
    (fun a _ c _ _ _ => by have := bitXor_near a c; have := bitXor_nonneg a c; omega) h h'

/-- Some index has the highest bit of the xor, and so gets smaller by it. -/
theorem xor_top_bit (h : fold bitXor 0 lo hi f = v) : ∃ j, v ≤ 0 ∨ lo ≤ j ∧ j < hi ∧ f j xor v < f j := by
  by_cases positive : 0 < v
  · have ⟨j, found⟩ := totals_keep (fun a _ => a ≤ a xor v) (by rw [zero_bitXor]; omega)
      (fun a _ c _ _ _ => by have := bitXor_lowers v a c; omega) h h
    rw [bitXor_self] at found
    exact ⟨j, by omega⟩
  · exact ⟨0, by omega⟩

end

/-! ## What sorting leaves alone -/

theorem mem_sorted (w : List Int) (x : Int) : x ∈ sorted w ↔ x ∈ w := (sorted_perm w).mem_iff

theorem fold_sorted (op : Int → Int → Int) [Std.Associative op] [Std.Commutative op] (w : List Int) (g : Int → Int)
    (start : Int) : (fold op start 0 w.length fun j => g (entry (sorted w) j)) =
      fold op start 0 w.length fun j => g (entry w j) := by
  have onList (r : List Int) : (fold op start 0 r.length fun j => g (entry r j)) = (r.map g).foldl op start := by
    conv => rhs; rw [← row_entries r, row, List.map_map]
    rfl
  rw [onList w, ← sorted_length, onList]
  exact ((sorted_perm w).map g).foldl_eq' (by intros; ac_rfl) _

theorem first_sorted (w : List Int) (p : Int → Prop) [DecidablePred p] :
    (w.length ≤ (first 0 w.length fun j => p (entry (sorted w) j)) ↔ w.length ≤ first 0 w.length fun j => p (entry w j)) ∧
    ((first 0 w.length fun j => p (entry (sorted w) j)) < w.length ↔ (first 0 w.length fun j => p (entry w j)) < w.length) := by
  have same := first_none (sorted w) p
  simp only [sorted_length, mem_sorted, ← first_none w p] at same
  omega

end WhoWins
