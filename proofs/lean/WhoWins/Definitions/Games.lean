/-! The cycle game, edge geography on simple graphs, and the criteria that name their winners. -/

namespace WhoWins

/-! ## Games in which a player who cannot move loses -/

mutual
  /-- The player to move can force a win. -/
  inductive Wins {S : Type} (move : S → S → Prop) : S → Prop
    | intro {s t} : move s t → Loses move t → Wins move s
  /-- The other player can force a win. -/
  inductive Loses {S : Type} (move : S → S → Prop) : S → Prop
    | intro {s} : (∀ t, move s t → Wins move t) → Loses move s
end

/-- The player to move wins if `criterion` holds, and loses if it does not. -/
def Decides {S : Type} (move : S → S → Prop) (s : S) (criterion : Prop) : Prop :=
  (Wins move s ↔ criterion) ∧ (Loses move s ↔ ¬ criterion)

abbrev Odd (n : Nat) : Prop := n % 2 = 1

/-! ## The cycle game: a position lists the weights clockwise from the token -/

namespace Cycle

inductive Move : List Nat → List Nat → Prop
  | clockwise {a v rest} : v < a → Move (a :: rest) (rest ++ [v])
  | counterclockwise {a v rest} : v < a → Move (rest ++ [a]) (v :: rest)

def least (w : List Nat) : Nat := w.min?.getD 0

/-- The number of edges before the first minimum: `L` of `w`, and `R` of `w.reverse`. -/
def lead (w : List Nat) : Nat := w.idxOf (least w)

abbrev Criterion (w : List Nat) : Prop :=
  (0 < least w ∧ Odd w.length) ∨ Odd (lead w) ∨ Odd (lead w.reverse)

/-- The positions after the moves that the rule recommends, the clockwise one first. -/
def winningMoves (w : List Nat) : List (List Nat) :=
  if 0 < least w ∧ Odd w.length then [w.tail ++ [0], 0 :: w.dropLast]
  else (if Odd (lead w) then [w.tail ++ [least w]] else []) ++
    (if Odd (lead w.reverse) then [least w :: w.dropLast] else [])

end Cycle

/-! ## Rooted partizan edge geography, on any finite simple graph -/

/-- A simple graph on the vertices `0, …, order - 1`. -/
structure Graph where
  order : Nat
  adjacent : Nat → Nat → Bool
  bounded : ∀ u v, adjacent u v → u < order
  symmetric : ∀ u v, adjacent u v → adjacent v u
  loopless : ∀ u, ¬ adjacent u u

/-- The edges crossed so far, the token of the player to move, and the other token. -/
structure State where
  used : List (Nat × Nat)
  mover : Nat
  waiter : Nat

def start (root : Nat) : State := ⟨[], root, root⟩

/-- The mover's token goes to `v`, and the players swap roles. -/
def State.next (s : State) (v : Nat) : State := ⟨(s.mover, v) :: s.used, s.waiter, v⟩

/-- `uv` is an edge that neither token has crossed, in either direction. -/
def Graph.Free (G : Graph) (s : State) (u v : Nat) : Prop :=
  G.adjacent u v ∧ (u, v) ∉ s.used ∧ (v, u) ∉ s.used

def Graph.Move (G : Graph) (s t : State) : Prop := ∃ v, G.Free s s.mover v ∧ t = s.next v

/-- `u` and `v` stand side by side in `walk`. -/
def Joins (walk : List Nat) (u v : Nat) : Prop := [u, v] <:+: walk ∨ [v, u] <:+: walk

/-- The edges of `G` are those of some simple cycles that share the root and no other vertex. Each
cycle is listed by its other vertices, in order. Isolated vertices are allowed. -/
structure Graph.IsBouquet (G : Graph) (root : Nat) (cycles : List (List Nat)) : Prop where
  simple : ∀ c ∈ cycles, 2 ≤ c.length
  disjoint : (root :: cycles.flatten).Nodup
  edges : ∀ u v, G.adjacent u v ↔ ∃ c ∈ cycles, Joins (root :: (c ++ [root])) u v

/-- Each cycle's number of edges. -/
def lengths (cycles : List (List Nat)) : List Nat := cycles.map (·.length + 1)

/-! ## The corridor-and-petal model -/

namespace Model

inductive Position
  /-- The unopened cycles' lengths, and how far the mover and the waiter are from the root. -/
  | race (petals : List Nat) (x y : Nat)
  /-- The tokens face each other in one corridor, `r` edges apart. -/
  | headOn (r : Nat)

inductive Move : Position → Position → Prop
  | step {S x y} : Move (.race S (x + 1) y) (.race S y x)
  | openPetal {S d y} : d + 1 ∈ S → Move (.race S 0 y) (.race (S.erase (d + 1)) y d)
  | enter {S y} : Move (.race S 0 (y + 1)) (.headOn y)
  | approach {r} : Move (.headOn (r + 1)) (.headOn r)

def oddCount (S : List Nat) : Nat := S.countP (Odd ·)

def shortestOdd (S : List Nat) : Option Nat := (S.filter (Odd ·)).min?

abbrev Defense (S : List Nat) (y : Nat) : Prop :=
  Odd y ∨ Odd (oddCount S) ∨ ∃ d ∈ S, Odd d ∧ d < y

abbrev Race (S : List Nat) (x y : Nat) : Prop :=
  if x ≤ y then Defense S (y - x) else ¬ Defense S (x - y - 1)

/-- For a root off the centre, `a` edges from it one way and `b` the other. `S` is the other cycles. -/
abbrev OffCentre (S : List Nat) (a b : Nat) : Prop := Defense S (max a b - min a b)

end Model

/-- The free edges are the cycles `petals` and two paths, one from each token to the root. -/
structure Graph.IsRace (G : Graph) (root : Nat) (s : State)
    (petals : List (List Nat)) (mine theirs : List Nat) : Prop where
  simple : ∀ c ∈ petals, 2 ≤ c.length
  disjoint : (root :: (mine ++ theirs ++ petals.flatten)).Nodup
  mover : s.mover = mine.headD root
  waiter : s.waiter = theirs.headD root
  free : ∀ u v, G.Free s u v ↔ Joins (mine ++ [root]) u v ∨ Joins (theirs ++ [root]) u v ∨
    ∃ c ∈ petals, Joins (root :: (c ++ [root])) u v

/-- The tokens are at the two ends of a path of free edges that no other free edge touches. -/
structure Graph.IsHeadOn (G : Graph) (s : State) (path : List Nat) : Prop where
  distinct : path.Nodup
  mover : path.head? = some s.mover
  waiter : path.getLast? = some s.waiter
  free : ∀ u ∈ path, ∀ v, G.Free s u v ↔ Joins path u v

/-- A state on the real graph has the shape that a position of the model describes. -/
def Graph.Shows (G : Graph) (root : Nat) (s : State) : Model.Position → Prop
  | .race S x y => ∃ petals mine theirs, G.IsRace root s petals mine theirs ∧
      S.Perm (lengths petals) ∧ x = mine.length ∧ y = theirs.length
  | .headOn r => ∃ path, G.IsHeadOn s path ∧ path.length = r + 1

end WhoWins
