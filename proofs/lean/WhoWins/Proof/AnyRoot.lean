import WhoWins.Proof.Bouquet

/-! From a root off the centre, the first move leaves a race: each token has one way to the centre. -/

namespace WhoWins

variable {G : Graph} {centre root u v : Nat} {left right before after : List Nat}
  {cycles petals : List (List Nat)}

theorem joins_append {q : List Nat} : ∀ {p : List Nat},
    Joins (p ++ root :: q) u v ↔ Joins (p ++ [root]) u v ∨ Joins (root :: q) u v
  | [] => (or_iff_right not_joins_single).symm
  | [_] => by
    simp only [List.cons_append, List.nil_append, joins_cons_cons, not_joins_single, or_false, or_assoc]
  | _ :: b :: p => by
    simp only [List.cons_append, joins_cons_cons, or_assoc]
    exact or_congr_right (or_congr_right (joins_append (p := b :: p)))

theorem Model.offCentre_comm {S a b} : Model.OffCentre S a b ↔ Model.OffCentre S b a := by
  rw [OffCentre, Nat.max_comm, Nat.min_comm]

/-- The shorter way wins exactly when the formula says so. -/
theorem Model.shorter_way {S a b} (le : a ≤ b) : ¬ Race S (b + 1) a ↔ OffCentre S (a + 1) (b + 1) := by
  rw [race_step, Classical.not_not, Race, if_pos le, OffCentre, Nat.max_eq_right (Nat.succ_le_succ le),
    Nat.min_eq_left (Nat.succ_le_succ le), Nat.succ_sub_succ]

/-- Either way wins only then. -/
theorem Model.either_way {S a b} (lost : ¬ Race S (b + 1) a) : OffCentre S (a + 1) (b + 1) := by
  by_cases le : a ≤ b
  · exact (shorter_way le).mp lost
  · rw [race_step, Classical.not_not, Race, if_neg le] at lost
    have le := Nat.succ_le_succ (Nat.le_of_not_le le)
    rw [OffCentre, Nat.max_eq_left le, Nat.min_eq_right le, Nat.succ_sub_succ]
    exact .inl (by have : ¬ (a - b - 1) % 2 = 1 := mt .inl lost; rw [Odd]; omega)

namespace Graph

/-- The edges are the cycles `petals` at the centre, and two paths from the root to the centre. -/
structure IsFork (G : Graph) (centre root : Nat) (petals : List (List Nat)) (left right : List Nat) : Prop where
  simple : ∀ c ∈ petals, 2 ≤ c.length
  long : left = [] → right ≠ []
  disjoint : (centre :: root :: (left ++ right ++ petals.flatten)).Nodup
  free : ∀ u v, G.Free (start root) u v ↔ Joins (root :: (left ++ [centre])) u v ∨
    Joins (root :: (right ++ [centre])) u v ∨ ∃ c ∈ petals, Joins (centre :: (c ++ [centre])) u v

theorem IsBouquet.isFork (h : G.IsBouquet centre cycles) (mem : before ++ root :: after ∈ cycles) :
    G.IsFork centre root (cycles.erase (before ++ root :: after)) before.reverse after := by
  have race := h.isRace.perm (List.perm_cons_erase mem)
  refine ⟨fun c mem => race.simple c (.tail _ mem), fun l r => ?_, ?_, fun u v => ?_⟩
  · have long := h.simple _ mem
    rw [List.reverse_eq_nil_iff.mp l, r] at long
    exact Nat.not_succ_le_self 1 long
  · exact (((List.perm_middle.trans ((before.reverse_perm.symm.append_right _).cons _)).append_right _).cons _).nodup
      race.disjoint
  · have halves : Joins (centre :: (before ++ root :: after ++ [centre])) u v ↔
        Joins (root :: (before.reverse ++ [centre])) u v ∨ Joins (root :: (after ++ [centre])) u v := by
      rw [List.append_assoc, ← List.cons_append, List.cons_append (a := root), joins_append, ← joins_reverse,
        List.reverse_concat, List.reverse_cons]
    refine (race.free u v).trans ?_
    simp only [List.nil_append, not_joins_single, false_or, List.mem_cons, exists_eq_or_imp, halves, or_assoc]

namespace IsFork

theorem swap (h : G.IsFork centre root petals left right) : G.IsFork centre root petals right left :=
  ⟨h.simple, fun r l => h.long l r, (((List.perm_append_comm.append_right _).cons _).cons _).nodup h.disjoint,
    fun u v => (h.free u v).trans or_left_comm⟩

theorem apart (h : G.IsFork centre root petals left right) : root ≠ centre ∧
    ¬ Joins (left ++ [centre]) root v ∧ ¬ ∃ c ∈ petals, Joins (centre :: (c ++ [centre])) root v := by
  have d := h.disjoint
  simp only [List.nodup_cons, List.mem_cons, List.mem_append, not_or] at d
  have ne := Ne.symm d.1.1
  exact ⟨ne, fun j => j.corridor_mem.1.elim d.2.1.1.1 ne, fun j => (petals_mem j).1.elim d.2.1.2 ne⟩

theorem way (h : G.IsFork centre root petals left right) (j : Joins (root :: (left ++ [centre])) root v) :
    v = left.headD centre := by
  obtain ⟨_, e⟩ | ⟨e, rfl⟩ | j := joins_corridor_cons.mp j
  · exact e
  · exact e
  · exact absurd j h.apart.2.1

theorem ways_differ (h : G.IsFork centre root petals left right) : left.headD centre ≠ right.headD centre := by
  have d := h.disjoint
  simp only [List.nodup_cons, List.mem_cons, List.mem_append, not_or, List.nodup_append] at d
  match left, right with
  | [], [] => exact absurd rfl (h.long rfl)
  | [], _ :: _ => exact List.ne_of_not_mem_cons d.1.2.1.2
  | _ :: _, [] => exact (List.ne_of_not_mem_cons d.1.2.1.1).symm
  | _ :: _, _ :: _ => exact d.2.2.1.2.2 _ List.mem_cons_self _ List.mem_cons_self

theorem choices (h : G.IsFork centre root petals left right) (free : G.Free (start root) root v) :
    v = left.headD centre ∨ v = right.headD centre :=
  ((h.free _ _).mp free).imp h.way fun j => h.swap.way (j.resolve_right h.apart.2.2)

theorem setOff (h : G.IsFork centre root petals left right) :
    G.Move (start root) ((start root).next (left.headD centre)) ∧
      G.Shows centre ((start root).next (left.headD centre))
        (.race (lengths petals) (right.length + 1) left.length) := by
  refine ⟨⟨_, (h.free _ _).mpr (.inl (joins_corridor_cons.mpr (.inl ⟨rfl, rfl⟩))), rfl⟩,
    petals, root :: right, left, ⟨h.simple, h.swap.disjoint, rfl, rfl, fun u v => ?_⟩, .refl _, rfl, rfl⟩
  have once : ¬ (Joins (root :: (right ++ [centre])) root (left.headD centre) ∨
      Joins (left ++ [centre]) root (left.headD centre) ∨
      ∃ c ∈ petals, Joins (centre :: (c ++ [centre])) root (left.headD centre)) :=
    not_or.mpr ⟨fun j => h.ways_differ (h.swap.way j), not_or.mpr h.apart.2⟩
  rw [free_next, h.free, joins_corridor_cons (p := left)]
  constructor
  · rintro ⟨(e | e | j) | j | j, forth, back⟩
    · exact absurd e forth
    · exact absurd e back
    · exact .inr (.inl j)
    · exact .inl j
    · exact .inr (.inr j)
  · refine fun j => ⟨(or_left_comm.mp j).imp_left (.inr ∘ .inr), ?_, ?_⟩ <;> rintro ⟨rfl, rfl⟩
    · exact once j
    · exact once (j.imp joins_comm.mp (.imp joins_comm.mp (.imp fun _ => .imp_right joins_comm.mp)))

theorem shorter_wins (h : G.IsFork centre root petals left right) (le : left.length ≤ right.length)
    (won : Model.OffCentre (lengths petals) (left.length + 1) (right.length + 1)) :
    G.Move (start root) ((start root).next (left.headD centre)) ∧
      Loses G.Move ((start root).next (left.headD centre)) :=
  h.setOff.imp_right fun shows => shows.decides.2.mpr ((Model.shorter_way le).mpr won)

theorem wins_iff (h : G.IsFork centre root petals left right) : Wins G.Move (start root) ↔
    Model.OffCentre (lengths petals) (left.length + 1) (right.length + 1) := by
  constructor
  · rintro ⟨⟨v, free, rfl⟩, lost⟩
    obtain rfl | rfl := h.choices free
    · exact Model.either_way (h.setOff.2.decides.2.mp lost)
    · exact Model.offCentre_comm.mp (Model.either_way (h.swap.setOff.2.decides.2.mp lost))
  · intro won
    obtain le | le := Nat.le_total left.length right.length
    · exact (h.shorter_wins le won).elim .intro
    · exact (h.swap.shorter_wins le (Model.offCentre_comm.mp won)).elim .intro

end IsFork

theorem any_root : Statement.BouquetAnyRoot := fun G _ _ before _ _ h mem =>
  have wins := before.length_reverse ▸ (h.isFork mem).wins_iff
  ⟨wins, (determined G _).trans (not_congr wins)⟩

theorem shortest_way_wins : Statement.BouquetAnyRootWinningMove := fun G centre _ before _ _ h mem won v way => by
  have fork := h.isFork mem
  have won := fork.wins_iff.mp won
  rw [← before.length_reverse] at way
  obtain ⟨le, rfl⟩ | ⟨le, rfl⟩ := way
  · rw [List.getLastD_eq_getLast?, ← List.head?_reverse, ← List.headD_eq_head?_getD]
    exact fork.shorter_wins le won
  · exact fork.swap.shorter_wins le (Model.offCentre_comm.mp won)

end Graph

end WhoWins
