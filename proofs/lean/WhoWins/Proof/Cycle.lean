import WhoWins.Proof.Game

/-! The cycle theorem. Only clockwise moves are analysed: reversing the list gives the others. -/

namespace WhoWins.Cycle

variable {w x rest : List Nat} {a v m : Nat}

theorem least_eq (mem : m ∈ w) (le : ∀ b ∈ w, m ≤ b) : least w = m := by
  simp [least, List.min?_eq_some_iff.mpr ⟨mem, le⟩]

theorem least_spec (h : w ≠ []) : least w ∈ w ∧ ∀ b ∈ w, least w ≤ b := by
  cases e : w.min? with
  | none => simp_all
  | some m => simpa [least, e] using List.min?_eq_some_iff.mp e

theorem least_reverse : least w.reverse = least w := by
  by_cases h : w = []
  · simp [h]
  · exact least_eq (by simpa using (least_spec h).1) (by simpa using (least_spec h).2)

theorem criterion_reverse : Criterion w.reverse ↔ Criterion w := by
  simp only [Criterion, least_reverse, List.length_reverse, List.reverse_reverse]
  grind

theorem move_reverse (h : Move w x) : Move w.reverse x.reverse := by
  cases h with
  | clockwise lt => simpa using Move.counterclockwise lt
  | counterclockwise lt => simpa using Move.clockwise lt

theorem terminates : Terminates Move :=
  terminates_of_measure List.sum fun _ _ h => by cases h <;> simp <;> omega

/-- Lowering an edge below the minimum makes it the only minimum. -/
theorem clockwise_below (h : v < least (a :: rest)) :
    least (rest ++ [v]) = v ∧ lead (rest ++ [v]) = rest.length := by
  have le := (least_spec (List.cons_ne_nil a rest)).2
  have e : least (rest ++ [v]) = v := least_eq (by simp) (by grind)
  have absent : v ∉ rest := by grind
  simp [lead, e, List.idxOf_append, absent]

/-- Any other move from an edge above the minimum brings the first minimum one edge nearer. -/
theorem clockwise_above (h : least (a :: rest) ≤ v) (ne : a ≠ least (a :: rest)) :
    least (rest ++ [v]) = least (a :: rest) ∧ lead (rest ++ [v]) + 1 = lead (a :: rest) := by
  have ⟨mem, le⟩ := least_spec (List.cons_ne_nil a rest)
  have present : least (a :: rest) ∈ rest := by grind
  have e : least (rest ++ [v]) = least (a :: rest) := least_eq (by grind) (by grind)
  simp [lead, e, List.idxOf_append, present, List.idxOf_cons, beq_false_of_ne ne]

theorem lead_behind (h : least (rest ++ [v]) = v) : lead (rest ++ [v]).reverse = 0 := by
  rw [lead, least_reverse, h]
  simp

theorem clockwise_wins (lost : ¬ Criterion (a :: rest)) (lt : v < a) : Criterion (rest ++ [v]) := by
  have := @clockwise_below rest a v
  have := @clockwise_above rest a v
  simp only [Criterion, Odd, List.length_cons] at *
  omega

theorem every_move_wins (w x : List Nat) (lost : ¬ Criterion w) (h : Move w x) : Criterion x := by
  cases h with
  | clockwise lt => exact clockwise_wins lost lt
  | counterclockwise lt =>
    rw [← criterion_reverse] at lost ⊢
    rw [List.reverse_concat] at lost
    rw [List.reverse_cons]
    exact clockwise_wins lost lt

theorem zeroing_loses (h : 0 < least w ∧ Odd w.length) :
    Move w (w.tail ++ [0]) ∧ ¬ Criterion (w.tail ++ [0]) := by
  obtain _ | ⟨a, rest⟩ := w
  · simp [Odd] at h
  have le := (least_spec (List.cons_ne_nil a rest)).2 a (by simp)
  have ⟨e, _⟩ := clockwise_below h.1
  have := lead_behind e
  refine ⟨.clockwise (by omega), ?_⟩
  simp only [Criterion, Odd, List.tail_cons, List.length_cons] at *
  omega

theorem levelling_loses (h : ¬ (0 < least w ∧ Odd w.length)) (odd : Odd (lead w)) :
    Move w (w.tail ++ [least w]) ∧ ¬ Criterion (w.tail ++ [least w]) := by
  obtain _ | ⟨a, rest⟩ := w
  · simp [Odd, lead] at odd
  have le := (least_spec (List.cons_ne_nil a rest)).2 a (by simp)
  have ne : a ≠ least (a :: rest) := fun e => by simp [Odd, lead, ← e] at odd
  have ⟨e, _⟩ := clockwise_above (Nat.le_refl _) ne
  have := lead_behind e
  refine ⟨.clockwise (by omega), ?_⟩
  simp only [Criterion, Odd, List.tail_cons, List.length_cons, List.length_append,
    List.length_nil] at *
  omega

/-- A counterclockwise move is a clockwise one in the mirror. -/
theorem mirror_loses (h : Move w.reverse (w.reverse.tail ++ [v]) ∧ ¬ Criterion (w.reverse.tail ++ [v])) :
    Move w (v :: w.dropLast) ∧ ¬ Criterion (v :: w.dropLast) := by
  have e : (w.reverse.tail ++ [v]).reverse = v :: w.dropLast := by simp
  rw [← e, criterion_reverse]
  exact ⟨by simpa only [List.reverse_reverse] using move_reverse h.1, h.2⟩

theorem winningMoves_lose (mem : x ∈ winningMoves w) : Move w x ∧ ¬ Criterion x := by
  unfold winningMoves at mem
  split at mem
  next h =>
    obtain rfl | mem := List.mem_cons.mp mem
    · exact zeroing_loses h
    · obtain rfl := List.mem_singleton.mp mem
      exact mirror_loses (zeroing_loses (by rwa [least_reverse, List.length_reverse]))
  next h =>
    simp only [List.mem_append, List.mem_ite_nil_right, List.mem_singleton] at mem
    obtain ⟨odd, rfl⟩ | ⟨odd, rfl⟩ := mem
    · exact levelling_loses h odd
    · rw [← least_reverse]
      exact mirror_loses (levelling_loses (by rwa [least_reverse, List.length_reverse]) odd)

theorem winningMoves_ne_nil (won : Criterion w) : winningMoves w ≠ [] := by
  unfold winningMoves
  split
  next => exact List.cons_ne_nil _ _
  next h => obtain odd | odd := won.resolve_left h <;> simp [odd]

theorem criterion_decides : Statement.CycleCriterion :=
  decides_of_steps terminates (fun _ won =>
    (List.exists_mem_of_ne_nil _ (winningMoves_ne_nil won)).imp fun _ => winningMoves_lose)
    every_move_wins

theorem winningMoves_win : Statement.CycleWinningMove := fun w won =>
  ⟨winningMoves_ne_nil ((criterion_decides w).1.mp won), fun x mem =>
    (winningMoves_lose mem).imp_right (criterion_decides x).2.mpr⟩

end WhoWins.Cycle
