/-!
A model of `org.whowins.splay.SplaySequence`: the tree's shape and its count of rotations, which
depend on the ranks alone. Each function is named after the Java method that it follows.
-/

namespace WhoWins.Splay

inductive Tree | nil | node (left right : Tree)

open Tree

def Tree.size : Tree → Nat
  | nil => 0
  | node l r => l.size + r.size + 1

structure Counted where
  tree : Tree
  rotations : Nat

/-! ## The build -/

/-- Rotates at the root `node l r`: while two right subtrees are equal or, if `last`, to the end. -/
def carry (last : Bool) : (l r : Tree) → (rotations : Nat) → Counted
  | nil, r, count => ⟨node nil r, count⟩
  | node a b, r, count =>
    if last ∨ r.size = b.size then carry last a (node b r) (count + 1) else ⟨node (node a b) r, count⟩

/-- The tree after `n` appends, each followed by a carry. `last` is that of the final carry. -/
def appended (last : Bool) : Nat → Counted
  | 0 => ⟨nil, 0⟩
  | n + 1 => let before := appended false n; carry last before.tree nil before.rotations

def build (n : Nat) : Counted := appended true n

/-! ## The splay -/

/-- For each level, deepest first: whether the search went left, and the subtree that it passed. -/
abbrev Path := List (Bool × Tree)

/-- The path to the node of a rank, and that node's two subtrees. -/
def descend : Tree → Nat → Path → Path × Tree × Tree
  | nil, _, path => (path, nil, nil)
  | node l r, rank, path =>
    if rank < l.size then descend l rank ((true, r) :: path)
    else if rank = l.size then (path, l, r)
    else descend r (rank - l.size - 1) ((false, l) :: path)

/-- The splayed node's two subtrees at the top. The cases are a zig, a zig-zig and a zig-zag, each way. -/
def climbToTop : Path → (lower upper : Tree) → Tree × Tree
  | [], l, u => (l, u)
  | [(true, b)], l, u => (l, node u b)
  | [(false, b)], l, u => (node b l, u)
  | (true, b) :: (true, c) :: path, l, u => climbToTop path l (node u (node b c))
  | (false, b) :: (false, c) :: path, l, u => climbToTop path (node (node c b) l) u
  | (true, b) :: (false, c) :: path, l, u => climbToTop path (node c l) (node u b)
  | (false, b) :: (true, c) :: path, l, u => climbToTop path (node b l) (node u c)

structure Split where
  lower : Tree
  upper : Tree
  rotations : Nat

/-- A splay makes one rotation for each level of the search. -/
def split (t : Tree) (rank : Nat) : Split :=
  let found := descend t rank []
  let top := climbToTop found.1 found.2.1 found.2.2
  ⟨top.1, top.2, found.1.length⟩

/-! ## The edits -/

/-- Ranks count from 0. Reading a rank splays as a change does. -/
inductive Edit | change (rank : Nat) | insert (rank : Nat) | delete (rank : Nat)

def Edit.apply (t : Tree) : Edit → Counted
  | change rank => let s := split t rank; ⟨node s.lower s.upper, s.rotations⟩
  | insert rank =>
    if rank = t.size then ⟨node t nil, 0⟩
    else let s := split t rank; ⟨node s.lower (node nil s.upper), s.rotations⟩
  | delete rank =>
    let s := split t rank
    if rank = 0 then ⟨s.upper, s.rotations⟩
    else let s' := split s.lower (rank - 1); ⟨node s'.lower s.upper, s.rotations + s'.rotations⟩

def rotations (t : Tree) : List Edit → Nat
  | [] => 0
  | edit :: rest => (edit.apply t).rotations + rotations (edit.apply t).tree rest

/-! ## The bound, which speaks of the length `n` before the edits and not of the tree -/

def Edit.InRange (n : Nat) : Edit → Prop
  | change rank | delete rank => rank < n
  | insert rank => rank ≤ n

def Edit.lengthAfter (n : Nat) : Edit → Nat
  | change _ => n
  | insert _ => n + 1
  | delete _ => n - 1

/-- 2 to the power of `3 log n + 1`, of `4 log (n + 1) + 1` and of `6 log n + 2`. -/
def Edit.allowance (n : Nat) : Edit → Nat
  | change _ => 2 * n ^ 3
  | insert _ => 2 * (n + 1) ^ 4
  | delete _ => 4 * n ^ 6

def Legal (n : Nat) : List Edit → Prop
  | [] => True
  | edit :: rest => edit.InRange n ∧ Legal (edit.lengthAfter n) rest

def allowance (n : Nat) : List Edit → Nat
  | [] => 1
  | edit :: rest => edit.allowance n * allowance (edit.lengthAfter n) rest

def longest (n : Nat) : List Edit → Nat
  | [] => n
  | edit :: rest => max n (longest (edit.lengthAfter n) rest)

end WhoWins.Splay
