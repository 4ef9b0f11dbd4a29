import WhoWins.Proof.Game

/-! Every label of an accepted certificate is right, by induction on the unused edges. -/

namespace WhoWins.Certificate

open Multigraph

variable {edges : List (Nat × Nat)} {rows : List Row} {p : Row}

theorem terminates : Terminates (Move edges) :=
  terminates_of_measure (·.used.count false) fun p _ ⟨e, _, _, _, ⟨unused, _⟩, next⟩ => by
    have ⟨inside, value⟩ := List.getElem?_eq_some_iff.mp unused
    have positive := List.count_pos_iff.mpr (List.mem_of_getElem? unused)
    rw [next, Position.next, List.count_set inside, value]
    exact Nat.sub_one_lt (Nat.ne_of_gt positive)

theorem justified_spec (h : justified edges rows p) : p.won ↔ ∃ e u v,
    (edges[e]? = some (u, v) ∨ edges[e]? = some (v, u)) ∧ p.position.CanCross e u ∧
      answered rows p e v = p.won := by
  conv => lhs; rw [of_decide_eq_true h]
  simp only [List.any_eq_true, List.mem_zipIdx_iff_getElem?, Bool.or_eq_true, decides, decide_eq_true_eq]
  constructor
  · rintro ⟨⟨⟨a, b⟩, e⟩, edge, h | h⟩
    · exact ⟨e, a, b, .inl edge, h⟩
    · exact ⟨e, b, a, .inr edge, h⟩
  · rintro ⟨e, u, v, edge | edge, h⟩
    · exact ⟨((u, v), e), edge, .inl h⟩
    · exact ⟨((v, u), e), edge, .inr h⟩

theorem answered_spec {e v : Nat} (h : answered rows p e v) :
    ∃ q ∈ rows, q.won ≠ p.won ∧ q.position = p.position.next e v :=
  have ⟨_, _, follows⟩ := List.any_eq_true.mp h
  (of_decide_eq_true follows).imp fun _ => .imp_left List.mem_of_getElem?

theorem labels_right (all : ∀ p ∈ rows, justified edges rows p) (s : Position) :
    ∀ p ∈ rows, p.position = s → (Wins (Move edges) s ↔ p.won) := by
  induction s using (terminates (edges := edges)).induction with
  | _ s ih =>
    rintro p mem rfl
    have spec := justified_spec (all p mem)
    constructor
    · rintro ⟨move, lost⟩
      refine Classical.byContradiction fun label => (loses_iff_not_wins terminates _).mp lost ?_
      obtain ⟨e, u, v, edge, can, rfl⟩ := id move
      have flip {b : Bool} (ne : b ≠ p.won) : b = true :=
        Bool.ne_false_iff.mp (Bool.eq_false_iff.mpr label ▸ ne)
      have ⟨q, mem, other, next⟩ := answered_spec (flip fun h => label (spec.mpr ⟨e, u, v, edge, can, h⟩))
      exact (ih _ move q mem next).mpr (flip other)
    · intro label
      have ⟨e, u, v, edge, can, answer⟩ := spec.mp label
      have ⟨q, mem, other, next⟩ := answered_spec (answer.trans label)
      have move : Move edges p.position _ := ⟨e, u, v, edge, can, rfl⟩
      exact .intro move ((loses_iff_not_wins terminates _).mpr fun won =>
        other (((ih _ move q mem next).mp won).trans label.symm))

theorem sound : Statement.CertificateSound := fun _ _ _ _ ⟨⟨first, head, start, won⟩, all⟩ =>
  have right := won ▸ labels_right all _ first (List.mem_of_head? head) start
  ⟨right, (loses_iff_not_wins terminates _).trans (not_congr right)⟩

end WhoWins.Certificate
