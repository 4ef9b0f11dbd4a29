import WhoWins.Statements

/-! Each move relation as a list that can be computed, with a proof that the two agree. -/

namespace WhoWins

def Cycle.moves (w : List Nat) : List (List Nat) :=
  (List.range (w.headD 0)).map (w.tail ++ [·]) ++ (List.range (w.getLastD 0)).map (· :: w.dropLast)

theorem Cycle.mem_moves {w x : List Nat} : x ∈ moves w ↔ Move w x := by
  simp only [moves, List.mem_append, List.mem_map, List.mem_range]
  constructor
  · rintro (⟨v, lt, rfl⟩ | ⟨v, lt, rfl⟩)
    · cases w with
      | nil => simp at lt
      | cons => exact .clockwise lt
    · obtain rfl | ⟨rest, a, rfl⟩ := w.eq_nil_or_concat
      · simp at lt
      · simpa using Move.counterclockwise (rest := rest) (a := a) (v := v) (by simpa using lt)
  · intro h
    cases h with
    | clockwise lt => exact .inl ⟨_, lt, rfl⟩
    | @counterclockwise a v rest lt => exact .inr ⟨v, by simpa using lt, by simp⟩

def Model.moves : Position → List Position
  | .race S (x + 1) y => [.race S y x]
  | .race S 0 y => (S.filter (0 < ·)).map (fun d => .race (S.erase d) y (d - 1)) ++
      if 0 < y then [.headOn (y - 1)] else []
  | .headOn (r + 1) => [.headOn r]
  | .headOn 0 => []

theorem Model.mem_moves {p q : Position} : q ∈ moves p ↔ Move p q := by
  constructor
  · intro h
    match p with
    | .race S (x + 1) y => obtain rfl := List.mem_singleton.mp h; exact .step
    | .headOn (r + 1) => obtain rfl := List.mem_singleton.mp h; exact .approach
    | .headOn 0 => cases h
    | .race S 0 y =>
      obtain h | h := List.mem_append.mp h
      · obtain ⟨_ | d, mem, rfl⟩ := List.mem_map.mp h
        · simp at mem
        · exact .openPetal (List.mem_filter.mp mem).1
      · cases y with
        | zero => simp at h
        | succ y => obtain rfl : q = .headOn y := by simpa using h
                    exact .enter
  · intro h
    cases h with
    | @openPetal S d y mem =>
      exact List.mem_append_left _ (List.mem_map.mpr ⟨d + 1, by simpa using mem, rfl⟩)
    | _ => simp [moves]

instance (G : Graph) (s : State) (u v : Nat) : Decidable (G.Free s u v) :=
  inferInstanceAs (Decidable (_ ∧ _))

def Graph.moves (G : Graph) (s : State) : List State :=
  ((List.range G.order).filter (G.Free s s.mover ·)).map s.next

theorem Graph.mem_moves {G : Graph} {s t : State} : t ∈ G.moves s ↔ G.Move s t := by
  simp only [moves, List.mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq]
  exact ⟨fun ⟨v, ⟨_, free⟩, e⟩ => ⟨v, free, e.symm⟩,
    fun ⟨v, free, e⟩ => ⟨v, ⟨G.bounded _ _ (G.symmetric _ _ free.1), free⟩, e.symm⟩⟩

def Multigraph.moves (edges : List (Nat × Nat)) (p : Position) : List Position :=
  edges.zipIdx.flatMap fun ((a, b), e) =>
    (if p.CanCross e a then [p.next e b] else []) ++ if p.CanCross e b then [p.next e a] else []

theorem Multigraph.mem_moves {edges : List (Nat × Nat)} {p q : Position} :
    q ∈ moves edges p ↔ Move edges p q := by
  simp only [moves, List.mem_flatMap, List.mem_zipIdx_iff_getElem?, List.mem_append,
    List.mem_ite_nil_right, List.mem_singleton]
  constructor
  · rintro ⟨⟨⟨a, b⟩, e⟩, edge, h | h⟩
    · exact ⟨e, a, b, .inl edge, h⟩
    · exact ⟨e, b, a, .inr edge, h⟩
  · rintro ⟨e, u, v, edge | edge, h⟩
    · exact ⟨((u, v), e), edge, .inl h⟩
    · exact ⟨((v, u), e), edge, .inr h⟩

end WhoWins
