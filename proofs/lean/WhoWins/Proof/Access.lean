import WhoWins.Definitions.Splay

/-!
Sleator and Tarjan's access lemma. Their potential is the sum of the logarithms of all subtree sizes.
Here it is the product of the sizes, so that sums become products and no logarithm is needed.
-/

namespace WhoWins.Splay

open Tree

def Tree.potential : Tree → Nat
  | nil => 1
  | node l r => l.potential * r.potential * (node l r).size

theorem Tree.potential_pos : ∀ t : Tree, 0 < t.potential
  | nil => Nat.one_pos
  | node l r => Nat.mul_pos (Nat.mul_pos l.potential_pos r.potential_pos) (Nat.succ_pos _)

/-- The whole tree, of which `t` is the subtree at the end of the path. -/
def plug : Path → Tree → Tree
  | [], t => t
  | (true, other) :: path, t => plug path (node t other)
  | (false, other) :: path, t => plug path (node other t)

/-- The rest of the tree adds the same to two subtrees of one size. -/
theorem plug_congr : ∀ (path : Path) {s t : Tree} {a b : Nat}, s.size = t.size →
    a * s.potential ≤ b * t.potential →
    (plug path s).size = (plug path t).size ∧ a * (plug path s).potential ≤ b * (plug path t).potential
  | [], _, _, _, _, same, le => ⟨same, le⟩
  | (true, other) :: path, s, t, a, b, same, le => plug_congr path (by simp only [size, same]) (by
      simp only [potential, size, same, ← Nat.mul_assoc]
      exact Nat.mul_le_mul_right _ (Nat.mul_le_mul_right _ le))
  | (false, other) :: path, s, t, a, b, same, le => plug_congr path (by simp only [size, same]) (by
      simp only [potential, size, same, Nat.mul_comm other.potential, ← Nat.mul_assoc]
      exact Nat.mul_le_mul_right _ (Nat.mul_le_mul_right _ le))

theorem four_mul_le {a b z : Nat} (h : a + b ≤ z) : 4 * (a * b) ≤ z * z := by
  have ordered (a d : Nat) : 4 * (a * (a + d)) ≤ (a + (a + d)) * (a + (a + d)) := by
    simp only [Nat.mul_add, Nat.add_mul, Nat.mul_comm d a]
    omega
  refine Nat.le_trans ?_ (Nat.mul_le_mul h h)
  obtain h | h := Nat.le_total a b <;> obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le h
  · exact ordered a d
  · rw [Nat.mul_comm _ b, Nat.add_comm _ b]; exact ordered b d

theorem cube_eq (n : Nat) : n ^ 3 = n * n * n := by rw [Nat.pow_succ, Nat.pow_two]

/-- A double step turns `t`, in which the splayed node has size `x` and its parent `y`, into `s`, in
which the parent has size `p` and the grandparent `g`. The first case is a zig-zig. -/
theorem double_step {s t : Tree} {x y p g : Nat} (rest : Nat)
    (after : s.potential = rest * p * g * s.size) (before : t.potential = rest * x * y * t.size)
    (sizes : s.size = t.size ∧ x ≤ y ∧ y ≤ t.size ∧ (x + g ≤ t.size ∧ p ≤ t.size ∨ p + g ≤ t.size)) :
    s.size = t.size ∧ 4 * x ^ 3 * s.potential ≤ s.size ^ 3 * t.potential := by
  obtain ⟨same, xy, yz, cases⟩ := sizes
  rw [after, before, same, cube_eq, cube_eq]
  generalize t.size = z at *
  have key : 4 * (x * g) * p * x ≤ z * z * z * y := by
    obtain ⟨apart, pz⟩ | apart := cases
    · exact Nat.mul_le_mul (Nat.mul_le_mul (four_mul_le apart) pz) xy
    · exact Nat.le_trans (Nat.le_of_eq (by ac_rfl))
        (Nat.mul_le_mul (Nat.mul_le_mul (four_mul_le apart) (Nat.le_trans xy yz)) xy)
  exact ⟨rfl, Nat.le_trans (Nat.le_of_eq (by ac_rfl))
    (Nat.le_trans (Nat.mul_le_mul_right (rest * x * z) key) (Nat.le_of_eq (by ac_rfl)))⟩

/-- The access lemma, for a node of size `x` in `before` that `count` rotations bring to the top of
`after`: `count + Φ after − Φ before ≤ 3 (log n − log x) + 1`. -/
def Access (count x : Nat) (before after : Tree) : Prop := after.size = before.size ∧
  2 ^ count * after.potential * x ^ 3 ≤ 2 * before.size ^ 3 * before.potential

theorem Access.zig {s t : Tree} {x p : Nat} (rest : Nat) (after : s.potential = rest * p * s.size)
    (before : t.potential = rest * x * t.size) (sizes : s.size = t.size ∧ p ≤ t.size ∧ x ≤ t.size) :
    Access 1 x t s := by
  obtain ⟨same, pz, xz⟩ := sizes
  refine ⟨same, ?_⟩
  rw [after, before, same, cube_eq, cube_eq, Nat.pow_one]
  exact Nat.le_trans (Nat.le_of_eq (by ac_rfl)) (Nat.le_trans
    (Nat.mul_le_mul_left (2 * rest * x * t.size) (Nat.mul_le_mul (Nat.mul_le_mul pz xz) xz))
    (Nat.le_of_eq (by ac_rfl)))

theorem Access.double {path : Path} {l u t top : Tree} {x : Nat}
    (rest : Access path.length (node l u).size (plug path (node l u)) top)
    (step : (node l u).size = t.size ∧
      4 * x ^ 3 * (node l u).potential ≤ (node l u).size ^ 3 * t.potential) :
    Access (path.length + 2) x (plug path t) top := by
  have ⟨same, le⟩ := plug_congr path step.1 step.2
  refine ⟨rest.1.trans same,
    Nat.le_of_mul_le_mul_right (c := (node l u).size ^ 3) ?_ (Nat.pow_pos (Nat.succ_pos _))⟩
  have first := Nat.mul_le_mul_left (4 * x ^ 3) rest.2
  rw [Nat.mul_left_comm _ (2 * _), same] at first
  rw [Nat.pow_add, show 2 ^ 2 = 4 from rfl]
  exact Nat.le_trans (Nat.le_of_eq (by ac_rfl))
    (Nat.le_trans (Nat.le_trans first (Nat.mul_le_mul_left _ le)) (Nat.le_of_eq (by ac_rfl)))

theorem climb_access : ∀ (path : Path) (l u : Tree), Access path.length (node l u).size
    (plug path (node l u)) (node (climbToTop path l u).1 (climbToTop path l u).2)
  | [], l, u => ⟨rfl, show 1 * (node l u).potential * _ ≤ _ by
      rw [Nat.one_mul, Nat.mul_comm, Nat.mul_assoc]; exact Nat.le_mul_of_pos_left _ Nat.two_pos⟩
  | [(true, b)], l, u => Access.zig (s := node l (node u b)) (t := node (node l u) b)
      (p := (node u b).size) (l.potential * u.potential * b.potential)
      (by simp only [potential]; ac_rfl) (by simp only [potential]; ac_rfl) (by simp only [size]; omega)
  | [(false, b)], l, u => Access.zig (s := node (node b l) u) (t := node b (node l u))
      (p := (node b l).size) (l.potential * u.potential * b.potential)
      (by simp only [potential]; ac_rfl) (by simp only [potential]; ac_rfl) (by simp only [size]; omega)
  | (true, b) :: (true, c) :: path, l, u => (climb_access path l (node u (node b c))).double <|
    double_step (t := node (node (node l u) b) c) (y := (node (node l u) b).size)
      (p := (node u (node b c)).size) (g := (node b c).size)
      (l.potential * u.potential * b.potential * c.potential)
      (by simp only [potential]; ac_rfl) (by simp only [potential]; ac_rfl) (by simp only [size]; omega)
  | (false, b) :: (false, c) :: path, l, u => (climb_access path (node (node c b) l) u).double <|
    double_step (t := node c (node b (node l u))) (y := (node b (node l u)).size)
      (p := (node (node c b) l).size) (g := (node c b).size)
      (l.potential * u.potential * b.potential * c.potential)
      (by simp only [potential]; ac_rfl) (by simp only [potential]; ac_rfl) (by simp only [size]; omega)
  | (true, b) :: (false, c) :: path, l, u => (climb_access path (node c l) (node u b)).double <|
    double_step (t := node c (node (node l u) b)) (y := (node (node l u) b).size)
      (p := (node u b).size) (g := (node c l).size)
      (l.potential * u.potential * b.potential * c.potential)
      (by simp only [potential]; ac_rfl) (by simp only [potential]; ac_rfl) (by simp only [size]; omega)
  | (false, b) :: (true, c) :: path, l, u => (climb_access path (node b l) (node u c)).double <|
    double_step (t := node (node b (node l u)) c) (y := (node b (node l u)).size)
      (p := (node b l).size) (g := (node u c).size)
      (l.potential * u.potential * b.potential * c.potential)
      (by simp only [potential]; ac_rfl) (by simp only [potential]; ac_rfl) (by simp only [size]; omega)

/-- The number of nodes to the left of the subtree at the end of the path. -/
def passed : Path → Nat
  | [] => 0
  | (true, _) :: path => passed path
  | (false, other) :: path => other.size + 1 + passed path

theorem climb_lower : ∀ (path : Path) (l u : Tree), (climbToTop path l u).1.size = l.size + passed path
  | [], _, _ | [(true, _)], _, _ => rfl
  | [(false, b)], l, _ => show b.size + l.size + 1 = l.size + (b.size + 1) by omega
  | (true, _) :: (true, _) :: path, _, _ => climb_lower path ..
  | (false, _) :: (false, _) :: path, _, _ | (true, _) :: (false, _) :: path, _, _
  | (false, _) :: (true, _) :: path, _, _ =>
    (climb_lower path ..).trans (by simp only [size, passed]; omega)

theorem descend_spec : ∀ (t : Tree) (rank : Nat) (path : Path), rank < t.size →
    plug (descend t rank path).1 (node (descend t rank path).2.1 (descend t rank path).2.2) = plug path t ∧
      (descend t rank path).2.1.size + passed (descend t rank path).1 = rank + passed path
  | node l r, rank, path, inside => by
    rw [descend]
    by_cases left : rank < l.size
    · rw [if_pos left]; exact descend_spec l rank _ left
    by_cases here : rank = l.size
    · rw [if_neg left, if_pos here, here]; exact ⟨rfl, rfl⟩
    rw [if_neg left, if_neg here]
    rw [size] at inside
    exact (descend_spec r _ _ (by omega)).imp_right fun e => by rw [e, passed]; omega

theorem split_spec {t : Tree} {rank : Nat} (inside : rank < t.size) :
    let s := split t rank
    s.lower.size = rank ∧ (node s.lower s.upper).size = t.size ∧
      2 ^ s.rotations * (node s.lower s.upper).potential ≤ 2 * t.size ^ 3 * t.potential := by
  have ⟨whole, position⟩ := descend_spec t rank [] inside
  have access := climb_access (descend t rank []).1 (descend t rank []).2.1 (descend t rank []).2.2
  rw [whole] at access
  exact ⟨(climb_lower ..).trans position, access.1,
    Nat.le_trans (Nat.le_mul_of_pos_right _ (Nat.pow_pos (Nat.succ_pos _))) access.2⟩

end WhoWins.Splay
