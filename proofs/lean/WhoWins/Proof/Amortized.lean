import WhoWins.Proof.Access
import WhoWins.Statements

/-! The potential of a new tree, the amortized cost of each edit, and their sum. -/

namespace WhoWins.Splay

open Tree

/-! ## The build -/

def spineLength : Tree → Nat
  | nil => 0
  | node l _ => spineLength l + 1

/-- A rotation keeps the size, and takes one node off the left spine. -/
theorem carry_spec (last : Bool) : ∀ (l r : Tree) (count : Nat),
    (carry last l r count).tree.size = (node l r).size ∧
      (carry last l r count).rotations + spineLength (carry last l r count).tree = count + spineLength l + 1
  | nil, _, _ => ⟨rfl, rfl⟩
  | node a b, r, count => by
    rw [carry]
    split
    · have ⟨same, sum⟩ := carry_spec last a (node b r) (count + 1)
      rw [same, sum]
      simp only [size, spineLength]
      omega
    · exact ⟨rfl, rfl⟩

theorem appended_spec (last : Bool) : ∀ n, (appended last n).tree.size = n ∧
    (appended last n).rotations + spineLength (appended last n).tree = n
  | 0 => ⟨rfl, rfl⟩
  | n + 1 => (carry_spec last ..).imp (·.trans (congrArg (· + 1) (appended_spec false n).1))
      (·.trans (congrArg (· + 1) (appended_spec false n).2))

theorem build_cost : Statement.BuildCost := fun n => (appended_spec true n).imp_right Nat.le.intro

def perfect : Nat → Tree
  | 0 => nil
  | h + 1 => node (perfect h) (perfect h)

theorem perfect_mono {h j : Nat} (le : h ≤ j) : (perfect h).size ≤ (perfect j).size := by
  induction le with
  | refl => exact Nat.le_refl _
  | step _ ih => exact Nat.le_succ_of_le (Nat.le_add_right_of_le ih)

theorem four_pow_size (l r : Tree) : 4 ^ (node l r).size = 4 ^ l.size * 4 ^ r.size * 4 := by
  rw [size, Nat.pow_succ, Nat.pow_add]

/-- The factor to spare pays for the node that a perfect tree hangs from, and for the root. -/
theorem perfect_potential : ∀ h,
    (perfect h).potential * (((perfect h).size + 1) * ((perfect h).size + 1)) ≤ 4 ^ (perfect h).size
  | 0 => Nat.le_refl _
  | h + 1 => by
    have ih := perfect_potential h
    rw [perfect, four_pow_size, potential, size]
    generalize (perfect h).size = s at *
    have root : s + s + 1 ≤ (s + 1) * (s + 1) := by rw [Nat.succ_mul, Nat.mul_succ]; omega
    refine Nat.le_trans (Nat.mul_le_mul_right _ (Nat.mul_le_mul_left _ root))
      (Nat.le_trans (Nat.le_of_eq ?_) (Nat.mul_le_mul_right 4 (Nat.mul_le_mul ih ih)))
    rw [show s + s + 1 + 1 = 2 * (s + 1) by omega, show 4 = 2 * 2 from rfl]
    ac_rfl

/-- Down the left spine, the right subtrees are perfect and ever higher, from `h` on. -/
def Spine (h : Nat) : Tree → Prop
  | nil => True
  | node l r => ∃ j, h ≤ j ∧ r = perfect j ∧ Spine (j + 1) l

theorem carry_spine : ∀ (l : Tree) (h count : Nat), Spine h l → Spine 0 (carry false l (perfect h) count).tree
  | nil, h, _, _ => ⟨h, Nat.zero_le _, rfl, trivial⟩
  | node a _, h, count, ⟨j, le, rfl, rest⟩ => by
    rw [carry]
    obtain rfl | lt := Nat.eq_or_lt_of_le le
    · rw [if_pos (.inr rfl)]; exact carry_spine a (h + 1) _ rest
    · have smaller : (perfect h).size < (perfect j).size :=
        Nat.lt_of_lt_of_le (Nat.lt_succ_of_le (Nat.le_add_right ..)) (perfect_mono lt)
      rw [if_neg (not_or.mpr ⟨Bool.false_ne_true, Nat.ne_of_lt smaller⟩)]
      exact ⟨h, Nat.zero_le _, rfl, j, lt, rfl, rest⟩

theorem appended_spine : ∀ n, Spine 0 (appended false n).tree
  | 0 => trivial
  | n + 1 => carry_spine _ 0 _ (appended_spine n)

theorem last_carry : ∀ (l r : Tree) (h count : Nat), Spine h l → r.size ≤ (perfect h).size →
    r.potential * (r.size + 1) ≤ 4 ^ r.size →
    (carry true l r count).tree.potential ≤ 4 ^ (carry true l r count).tree.size
  | nil, r, _, _, _, _, low => by
    show 1 * r.potential * (0 + r.size + 1) ≤ 4 ^ (0 + r.size + 1)
    rw [Nat.one_mul, Nat.zero_add]
    exact Nat.le_trans low (Nat.pow_le_pow_right (by decide) (Nat.le_succ _))
  | node a _, r, h, count, ⟨j, le, rfl, rest⟩, small, low => by
    rw [carry, if_pos (.inl rfl)]
    have small := Nat.le_trans small (perfect_mono le)
    refine last_carry a _ (j + 1) _ rest (Nat.succ_le_succ (Nat.add_le_add_left small _)) ?_
    have double : (node (perfect j) r).size + 1 ≤ 2 * ((perfect j).size + 1) := by rw [size]; omega
    have low := Nat.le_trans (Nat.le_mul_of_pos_right _ (Nat.succ_pos _)) low
    rw [four_pow_size, potential]
    refine Nat.le_trans (Nat.mul_le_mul (Nat.mul_le_mul_left _ (Nat.le_of_succ_le double)) double)
      (Nat.le_trans (Nat.le_of_eq ?_) (Nat.mul_le_mul_right 4 (Nat.mul_le_mul (perfect_potential j) low)))
    rw [show 4 = 2 * 2 from rfl]
    ac_rfl

theorem build_potential : ∀ n, (build n).tree.potential ≤ 4 ^ (build n).tree.size
  | 0 => Nat.le_refl _
  | n + 1 => last_carry _ nil 0 _ (appended_spine n) (Nat.le_refl _) (Nat.le_refl _)

/-! ## The edits -/

/-- `result` has `n` nodes, and `rotations + Φ result − Φ t` is at most the logarithm of `allowed`. -/
def Within (t : Tree) (result : Counted) (n allowed : Nat) : Prop :=
  result.tree.size = n ∧ 2 ^ result.rotations * result.tree.potential ≤ allowed * t.potential

theorem insert_within {t : Tree} {rank : Nat} (inside : rank ≤ t.size) :
    Within t ((Edit.insert rank).apply t) (t.size + 1) (2 * (t.size + 1) ^ 4) := by
  rw [Edit.apply]
  by_cases last : rank = t.size
  · rw [if_pos last]
    refine ⟨rfl, show 1 * (t.potential * 1 * (t.size + 1)) ≤ _ from ?_⟩
    rw [Nat.one_mul, Nat.mul_one, Nat.mul_comm]
    exact Nat.mul_le_mul_right _
      (Nat.le_trans (Nat.le_self_pow (by decide) _) (Nat.le_mul_of_pos_left _ Nat.two_pos))
  rw [if_neg last]
  have ⟨_, same, access⟩ := split_spec (Nat.lt_of_le_of_ne inside last)
  generalize split t rank = s at *
  have grown : (node s.lower (node nil s.upper)).size = t.size + 1 := by
    simp only [← same, size]; omega
  refine ⟨grown, ?_⟩
  have shrunk : (node nil s.upper).size ≤ (node s.lower s.upper).size :=
    Nat.succ_le_succ (Nat.add_le_add_right (Nat.zero_le _) _)
  calc 2 ^ s.rotations * (node s.lower (node nil s.upper)).potential
      = 2 ^ s.rotations * (s.lower.potential * s.upper.potential * (node nil s.upper).size) * (t.size + 1) := by
        simp only [potential, grown, Nat.one_mul, Nat.mul_assoc]
    _ ≤ 2 * (t.size + 1) ^ 3 * t.potential * (t.size + 1) := Nat.mul_le_mul_right _ <|
        Nat.le_trans (Nat.mul_le_mul_left _ (Nat.mul_le_mul_left _ shrunk)) <| Nat.le_trans access <|
          Nat.mul_le_mul_right _ (Nat.mul_le_mul_left _ (Nat.pow_le_pow_left (Nat.le_succ _) _))
    _ = _ := by rw [Nat.mul_right_comm, Nat.mul_assoc 2, ← Nat.pow_succ]

theorem delete_within {t : Tree} {rank : Nat} (inside : rank < t.size) :
    Within t ((Edit.delete rank).apply t) (t.size - 1) (4 * t.size ^ 6) := by
  have ⟨position, same, access⟩ := split_spec inside
  simp only [Edit.apply]
  generalize split t rank = s at *
  have two : 4 * t.size ^ 6 * t.potential = 2 * t.size ^ 3 * (2 * t.size ^ 3 * t.potential) := by
    rw [← Nat.mul_assoc, Nat.mul_mul_mul_comm, ← Nat.pow_add]
  rw [Within, two]
  by_cases first : rank = 0
  · rw [if_pos first]
    refine ⟨by rw [← same, size, position, first, Nat.zero_add]; rfl, ?_⟩
    refine Nat.le_trans (Nat.le_trans (Nat.mul_le_mul_left _ ?_) access)
      (Nat.le_mul_of_pos_left _ (Nat.mul_pos Nat.two_pos (Nat.pow_pos (Nat.zero_lt_of_lt inside))))
    exact Nat.le_trans (Nat.le_mul_of_pos_left _ s.lower.potential_pos) (Nat.le_mul_of_pos_right _ (Nat.succ_pos _))
  rw [if_neg first]
  have ⟨position', _, access'⟩ := split_spec (t := s.lower) (position ▸ Nat.sub_one_lt first)
  rw [position] at access' position'
  generalize split s.lower (rank - 1) = s' at *
  have shorter : (node s'.lower s.upper).size = t.size - 1 := by rw [size] at same ⊢; omega
  have second : 2 ^ s'.rotations * s'.lower.potential ≤ 2 * t.size ^ 3 * s.lower.potential :=
    Nat.le_trans (Nat.mul_le_mul_left _ (Nat.le_trans (Nat.le_mul_of_pos_right _ s'.upper.potential_pos)
        (Nat.le_mul_of_pos_right _ (Nat.succ_pos _)))) <| Nat.le_trans access' <|
      Nat.mul_le_mul_right _ (Nat.mul_le_mul_left _ (Nat.pow_le_pow_left (Nat.le_of_lt inside) _))
  refine ⟨shorter, Nat.le_trans ?_ (Nat.mul_le_mul_left _ access)⟩
  simp only [potential, shorter, same, Nat.pow_add 2]
  exact Nat.le_trans (Nat.le_of_eq (by ac_rfl)) (Nat.le_trans
    (Nat.mul_le_mul second (Nat.mul_le_mul_left (2 ^ s.rotations * s.upper.potential) (Nat.sub_le t.size 1)))
    (Nat.le_of_eq (by ac_rfl)))

theorem edit_within {t : Tree} : ∀ {edit : Edit}, edit.InRange t.size →
    Within t (edit.apply t) (edit.lengthAfter t.size) (edit.allowance t.size)
  | .change _, inside => (split_spec inside).2
  | .insert _, inside => insert_within inside
  | .delete _, inside => delete_within inside

/-! ## Any sequence of edits -/

theorem rotations_le : ∀ (edits : List Edit) (t : Tree), Legal t.size edits →
    2 ^ rotations t edits ≤ t.potential * allowance t.size edits
  | [], t, _ => Nat.mul_pos t.potential_pos Nat.one_pos
  | edit :: rest, t, ⟨inside, legal⟩ => by
    have ⟨length, cost⟩ := edit_within inside
    have ih := rotations_le rest (edit.apply t).tree (length ▸ legal)
    rw [rotations, allowance, Nat.pow_add, ← length, ← Nat.mul_assoc, Nat.mul_comm t.potential]
    exact Nat.le_trans (Nat.mul_le_mul_left _ ih) (Nat.mul_assoc .. ▸ Nat.mul_le_mul_right _ cost)

theorem amortized_bound : Statement.AmortizedBound := fun n edits legal => by
  have length := (build_cost n).1
  have bound := rotations_le edits (build n).tree (length.symm ▸ legal)
  have low := build_potential n
  rw [length] at bound low
  rw [Nat.pow_mul]
  exact Nat.le_trans bound (Nat.mul_le_mul_right _ low)

theorem le_longest (n : Nat) : ∀ edits, n ≤ longest n edits
  | [] => Nat.le_refl _
  | _ :: _ => Nat.le_max_left ..

theorem allowance_le {k : Nat} : ∀ (edits : List Edit) (n : Nat), longest n edits ≤ 2 ^ k →
    allowance n edits ≤ 2 ^ (edits.length * (6 * k + 2))
  | [], _, _ => Nat.two_pow_pos _
  | edit :: rest, n, short => by
    have ⟨now, later⟩ := Nat.max_le.mp short
    have power {c m e : Nat} (hc : c ≤ 2 ^ 2) (hm : m ≤ 2 ^ k) (he : e ≤ 6) : c * m ^ e ≤ 2 ^ (6 * k + 2) := by
      rw [Nat.pow_add, Nat.mul_comm, Nat.pow_mul']
      exact Nat.mul_le_mul
        (Nat.le_trans (Nat.pow_le_pow_left hm e) (Nat.pow_le_pow_right (Nat.two_pow_pos k) he)) hc
    rw [allowance, List.length_cons, Nat.succ_mul, Nat.pow_add, Nat.mul_comm]
    refine Nat.mul_le_mul (allowance_le rest _ later) ?_
    cases edit with
    | insert => exact power (by decide) (Nat.le_trans (le_longest ..) later) (by decide)
    | _ => exact power (by decide) now (by decide)

theorem amortized_logarithm : Statement.AmortizedLogarithm := fun n edits _ legal short =>
  (Nat.pow_le_pow_iff_right Nat.one_lt_two).mp <| Nat.pow_add .. ▸
    Nat.le_trans (amortized_bound n edits legal) (Nat.mul_le_mul_left _ (allowance_le edits n short))

end WhoWins.Splay
