/-! Edge geography on a list of edges, and what `StrategyChecker.accepts` is proved in JML to accept. -/

namespace WhoWins

/-! ## The game, with loops, parallel edges and a free start -/

namespace Multigraph

/-- A token is `none` before its first move of a free start. -/
structure Position where
  used : List Bool
  mover : Option Nat
  waiter : Option Nat
  deriving DecidableEq

def start (edges : List (Nat × Nat)) (root : Option Nat) : Position :=
  ⟨List.replicate edges.length false, root, root⟩

/-- Edge `e` is unused, and the mover is at its end `u` or not yet placed. -/
abbrev Position.CanCross (p : Position) (e u : Nat) : Prop :=
  p.used[e]? = some false ∧ (p.mover = some u ∨ p.mover = none)

/-- The mover crosses edge `e` to `v`, and the players swap roles. -/
def Position.next (p : Position) (e v : Nat) : Position := ⟨p.used.set e true, p.waiter, some v⟩

def Move (edges : List (Nat × Nat)) (p q : Position) : Prop := ∃ e u v,
  (edges[e]? = some (u, v) ∨ edges[e]? = some (v, u)) ∧ p.CanCross e u ∧ q = p.next e v

end Multigraph

/-! ## Certificates. Each definition but `Row` is the contract of the checker's method of that name. -/

namespace Certificate

/-- A position, whether its mover is said to win, and the rows in which to look for its successors. -/
structure Row where
  position : Multigraph.Position
  won : Bool
  next : List Nat

abbrev Follows (rows : List Row) (p : Row) (e v row : Nat) : Prop :=
  ∃ q ∈ rows[row]?, q.won ≠ p.won ∧ q.position = p.position.next e v

def answered (rows : List Row) (p : Row) (e v : Nat) : Bool := p.next.any (Follows rows p e v ·)

def decides (rows : List Row) (p : Row) (e u v : Nat) : Bool :=
  p.position.CanCross e u ∧ answered rows p e v = p.won

def justified (edges : List (Nat × Nat)) (rows : List Row) (p : Row) : Bool :=
  p.won = edges.zipIdx.any fun ((a, b), e) => decides rows p e a b || decides rows p e b a

abbrev Accepts (edges : List (Nat × Nat)) (root : Option Nat) (won : Bool) (rows : List Row) : Prop :=
  (∃ first ∈ rows.head?, first.position = Multigraph.start edges root ∧ first.won = won) ∧
    ∀ p ∈ rows, justified edges rows p

end Certificate

end WhoWins
