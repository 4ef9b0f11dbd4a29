import WhoWins.Definitions.Games
import WhoWins.Definitions.Rows

/-! What the proof of a user's rule needs. A `Theorem.lean` has a copy of each section that it uses. -/

namespace WhoWins

/-! ## The conditions of a proof -/

/-- The first measure comes before the second in lexicographic order, by a number that is above `least`. -/
def Falls (least : Int) : List Int → List Int → Prop
  | a :: as, b :: bs => as.length = bs.length ∧ (least < b ∧ a < b ∨ a = b ∧ Falls least as bs)
  | _, _ => False

theorem falls_wf (least : Int) : WellFounded (Falls least) := by
  suffices all : ∀ n (m : List Int), m.length = n → Acc (Falls least) m from ⟨fun m => all _ m rfl⟩
  intro n
  induction n with
  | zero => exact fun m empty => .intro _ fun k falls => by cases k <;> cases m <;> simp_all [Falls]
  | succ n shorter =>
    rintro (_ | ⟨b, bs⟩) length
    · cases length
    replace length : bs.length = n := Nat.succ.inj length
    induction e : (b - least).toNat using Nat.strongRecOn generalizing b bs with | _ height lower
    induction shorter bs length with | intro bs _ later
    refine .intro _ fun
      | a :: as, ⟨same, .inl _⟩ => lower _ (by omega) a as (same.trans length) rfl
      | a :: as, ⟨same, .inr ⟨equal, falls⟩⟩ => equal ▸ later as falls (same.trans length)

theorem falls_last {least a b : Int} (h : least < b ∧ a < b) : Falls least [a] [b] := ⟨rfl, .inl h⟩

theorem falls_first {least a b : Int} {as bs : List Int} {P : Prop} (later : P → Falls least as bs)
    (same : as.length = bs.length) (h : least < b ∧ a < b ∨ a = b ∧ P) : Falls least (a :: as) (b :: bs) :=
  ⟨same, h.imp_right (And.imp_right later)⟩

/-- That `won` says who wins wherever `inside` holds. A player without a move wins where `stuck` holds. -/
structure Steps {S : Type} (move : S → S → Prop) (stuck inside won : S → Prop) (least : Int)
    (size : S → List Int) : Prop where
  onward : ∀ s t, move s t → inside s → inside t ∧ Falls least (size t) (size s) ∧ (¬ won s → won t)
  fromWon : ∀ s, inside s → won s → (∃ t, move s t ∧ ¬ won t) ∨ stuck s ∧ ∀ t, ¬ move s t
  goesOn : ∀ s, inside s → stuck s → ¬ won s → ∃ t, move s t

macro "by_grind" : tactic => `(tactic| grind (splits := 200))

/-! ## The induction, where a player who cannot move loses -/

theorem Steps.normal {S : Type} {move : S → S → Prop} {inside won least size}
    (steps : Steps move (fun _ => False) inside won least size) (s : S) {rule : Prop}
    (start : inside s ∧ (won s ↔ rule)) : Decides move s rule := by
  obtain ⟨h, same⟩ := start
  rw [← propext same]
  clear same
  induction s using (InvImage.wf size (falls_wf least)).induction with | _ s ih
  have next t (m : move s t) := ih t (steps.onward s t m h).2.1 (steps.onward s t m h).1
  refine ⟨⟨fun ⟨m, l⟩ => ?_, fun w => ?_⟩, fun ⟨all⟩ w => ?_, fun l => ?_⟩
  · exact Classical.byContradiction fun lost => (next _ m).2.mp l ((steps.onward s _ m h).2.2 lost)
  · have ⟨t, m, l⟩ := (steps.fromWon s h w).resolve_right And.left
    exact .intro m ((next t m).2.mpr l)
  · have ⟨t, m, l⟩ := (steps.fromWon s h w).resolve_right And.left
    exact l ((next t m).1.mp (all t m))
  · exact .intro fun t m => (next t m).1.mpr ((steps.onward s t m h).2.2 l)

/-! ## The induction, where a player who cannot move may win -/

theorem Steps.misere {S : Type} {move : S → S → Prop} {stuck inside won least size}
    (steps : Steps move stuck inside won least size) (s : S) {rule : Prop}
    (start : inside s ∧ (won s ↔ rule)) : Misere.Decides move stuck s rule := by
  obtain ⟨h, same⟩ := start
  rw [← propext same]
  clear same
  induction s using (InvImage.wf size (falls_wf least)).induction with | _ s ih
  have next t (m : move s t) := ih t (steps.onward s t m h).2.1 (steps.onward s t m h).1
  refine ⟨⟨fun wins => Classical.byContradiction fun lost => ?_, fun w => ?_⟩,
    fun ⟨movable, all⟩ w => ?_, fun l => ?_⟩
  · cases wins with
    | over over ended => exact (steps.goesOn s h ended lost).elim over
    | intro m l => exact (next _ m).2.mp l ((steps.onward s _ m h).2.2 lost)
  · rcases steps.fromWon s h w with ⟨t, m, l⟩ | ⟨ended, over⟩
    · exact .intro m ((next t m).2.mpr l)
    · exact .over over ended
  · rcases steps.fromWon s h w with ⟨t, m, l⟩ | ⟨ended, over⟩
    · exact l ((next t m).1.mp (all t m))
    · exact (movable ended).elim over
  · exact .intro (steps.goesOn s h · l) fun t m => (next t m).1.mpr ((steps.onward s t m h).2.2 l)

/-! ## Remainders by a variable -/

theorem remainder_shift {a m r : Int} (k : Int) (h : a = r + k * m) (low : 0 ≤ r) (high : r < m) : a % m = r := by
  rw [h, Int.add_mul_emod_self_right, Int.emod_eq_of_lt low high]

theorem remainder_bounds (a m : Int) : 0 < m → 0 ≤ a % m ∧ a % m < m ∧ (0 ≤ a ∧ a < m → a % m = a) ∧
    (m ≤ a → a % m ≤ a - m) ∧ (0 ≤ a - m ∧ a - m < m → a % m = a - m) := by
  refine fun pos => ⟨Int.emod_nonneg _ (by omega), Int.emod_lt_of_pos _ pos, And.elim Int.emod_eq_of_lt, fun large => ?_,
    And.elim (remainder_shift 1 (by omega))⟩
  have := Int.emod_def (a - m) m
  have := Int.mul_nonneg (Int.le_of_lt pos) (Int.ediv_nonneg (a := a - m) (by omega) (Int.le_of_lt pos))
  have := Int.sub_emod_right a m
  omega

/-- The remainders of two numbers that are near each other. -/
theorem remainder_near (a m b n : Int) : m = n →
    (0 ≤ a % m + (b - a) ∧ a % m + (b - a) < m → b % n = a % m + (b - a)) ∧
    (0 ≤ a % m + (b - a) + m ∧ a % m + (b - a) < 0 → b % n = a % m + (b - a) + m) ∧
    (m ≤ a % m + (b - a) ∧ a % m + (b - a) - m < m → b % n = a % m + (b - a) - m) := by
  rintro rfl
  have e : b % m = (a % m + (b - a)) % m := by rw [Int.emod_add_emod]; congr 1; omega
  rw [e]
  exact ⟨And.elim Int.emod_eq_of_lt, fun _ => remainder_shift (-1) (by omega) (by omega) (by omega),
    fun _ => remainder_shift 1 (by omega) (by omega) (by omega)⟩

/-! ## The orders of a list -/

def insertions (x : Int) : List Int → List (List Int)
  | [] => [[x]]
  | y :: w => (x :: y :: w) :: (insertions x w).map (y :: ·)

def orders : List Int → List (List Int)
  | [] => [[]]
  | x :: w => (orders w).flatMap (insertions x)

theorem mem_insertions (x : Int) (a b : List Int) : a ++ x :: b ∈ insertions x (a ++ b) := by
  induction a with
  | nil => cases b <;> simp [insertions]
  | cons y a ih => simp [insertions, ih]

theorem split_ascending (x : Int) {s : List Int} (h : s.Pairwise (· ≤ ·)) :
    s.filter (· < x) ++ s.filter (x ≤ ·) = s := by
  induction h with
  | nil => rfl
  | @cons y s least _ ih =>
    by_cases below : y < x
    · simp [below, Int.not_le.mpr below, ih]
    · have none : s.filter (· < x) = [] := by grind [List.filter_eq_nil_iff]
      rw [none, List.nil_append] at ih
      simp [below, Int.not_lt.mp below, none, ih]

theorem sorted_ascending (w : List Int) : (sorted w).Pairwise (· ≤ ·) := by
  induction w with
  | nil => exact .nil
  | cons x w ih =>
    refine List.pairwise_append.mpr ⟨ih.filter _, .cons ?_ (ih.filter _), ?_⟩ <;> grind

theorem sorted_perm (w : List Int) : (sorted w).Perm w := by
  induction w with
  | nil => exact .nil
  | cons x w ih => exact List.perm_middle.trans (.cons x ((split_ascending x (sorted_ascending w)).symm ▸ ih))

theorem sorted_mem (w : List Int) : sorted w ∈ orders w := by
  induction w with
  | nil => exact .head _
  | cons x w ih =>
    have := mem_insertions x ((sorted w).filter (· < x)) ((sorted w).filter (x ≤ ·))
    rw [split_ascending x (sorted_ascending w)] at this
    exact List.mem_flatMap.mpr ⟨_, ih, this⟩

theorem sorted_cases {w r : List Int} (h : sorted w = r) : r ∈ orders w ∧ r.Pairwise (· ≤ ·) :=
  h ▸ ⟨sorted_mem w, sorted_ascending w⟩

theorem sorted_length (w : List Int) : (sorted w).length = w.length := (sorted_perm w).length_eq

/-- The second list, written out as so many numbers as the first has. -/
def spelt : List Int → List Int → List Int
  | [], _ => []
  | _ :: w, s => s.headD 0 :: spelt w s.tail

theorem spelt_eq {w s : List Int} (h : s.length = w.length) : s = spelt w s := by
  induction w generalizing s with
  | nil => exact List.eq_nil_of_length_eq_zero h
  | cons _ w ih => match s, h with | x :: s, h => exact congrArg (x :: ·) (ih (Nat.succ.inj h))

/-! ## Moves as a list -/

theorem mem_range {k lo hi : Int} : k ∈ range lo hi ↔ lo ≤ k ∧ k < hi := by
  simp only [range, List.mem_map, List.mem_range]
  exact ⟨fun ⟨_, _, _⟩ => by omega, fun _ => ⟨(k - lo).toNat, by omega⟩⟩

section
variable {S : Type} {a b : List S} {t : S} {f : Int → List S} {lo hi : Int} {legal : Prop} [Decidable legal]
  {P : S → Prop}

def also (a b : List S) : List S := a ++ b

def each (lo hi : Int) (f : Int → List S) : List S := (range lo (hi + 1)).flatMap f

def whenever (legal : Prop) [Decidable legal] (t : S) : List S := if legal then [t] else []

theorem mem_also (h : t ∈ a) : t ∈ also a b := List.mem_append_left b h

theorem mem_later (h : t ∈ b) : t ∈ also a b := List.mem_append_right a h

theorem mem_each (k : Int) (within : lo ≤ k ∧ k ≤ hi) (h : t ∈ f k) : t ∈ each lo hi f :=
  List.mem_flatMap_of_mem (mem_range.mpr (by omega)) h

theorem mem_whenever (h : legal) : t ∈ whenever legal t := by simp [whenever, h]

theorem all_none : ∀ t ∈ ([] : List S), P t := nofun

theorem all_also (first : ∀ t ∈ a, P t) (later : ∀ t ∈ b, P t) : ∀ t ∈ also a b, P t :=
  List.forall_mem_append.mpr ⟨first, later⟩

theorem all_each (h : ∀ k, ∀ t ∈ f k, P t) : ∀ t ∈ each lo hi f, P t :=
  List.forall_mem_flatMap.mpr fun k _ => h k

theorem all_whenever (h : legal → P t) : ∀ r ∈ whenever legal t, P r := by simp +contextual [whenever, h]

end

theorem same_moves {move : List Int → List Int → Prop} {small : List Int → Bool} {listed : List Int → List (List Int)}
    (complete : ∀ s t, move s t → small s → t ∈ listed s) (sound : ∀ s, ∀ t ∈ listed s, move s t)
    {recorded : List (List Int × List (List Int))}
    (h : recorded.all fun r => small r.1 && (listed r.1).all r.2.contains && r.2.all (listed r.1).contains) :
    ∀ r ∈ recorded, ∀ t, move r.1 t ↔ t ∈ r.2 := by
  simp only [List.all_eq_true, Bool.and_eq_true, List.contains_iff_mem] at h
  exact fun r one t => ⟨fun m => (h r one).1.2 t (complete _ t m (h r one).1.1), fun m => sound _ t ((h r one).2 t m)⟩

end WhoWins
