/-! What the statement of a user's game may need. A `Theorem.lean` has a copy of each section that it uses. -/

namespace WhoWins

/-! ## Games in which a player who cannot move may win -/

namespace Misere

mutual
  /-- The player to move can force a win. One who has no move wins where `stuck` holds. -/
  inductive Wins {S : Type} (move : S → S → Prop) (stuck : S → Prop) : S → Prop
    | over {s} : (∀ t, ¬ move s t) → stuck s → Wins move stuck s
    | intro {s t} : move s t → Loses move stuck t → Wins move stuck s
  /-- The other player can force a win. -/
  inductive Loses {S : Type} (move : S → S → Prop) (stuck : S → Prop) : S → Prop
    | intro {s} : (stuck s → ∃ t, move s t) → (∀ t, move s t → Wins move stuck t) → Loses move stuck s
end

/-- The player to move wins if `criterion` holds, and loses if it does not. -/
def Decides {S : Type} (move : S → S → Prop) (stuck : S → Prop) (s : S) (criterion : Prop) : Prop :=
  (Wins move stuck s ↔ criterion) ∧ (Loses move stuck s ↔ ¬ criterion)

end Misere

/-! ## Two different players -/

/-- Left and Right move in turn. A position has the turn before its numbers: 1 if Left is to move, and 0 if Right is. -/
inductive Turns (left right : List Int → List Int → Prop) : List Int → List Int → Prop
  | left {s t} : left s t → Turns left right (1 :: s) (0 :: t)
  | right {s t} : right s t → Turns left right (0 :: s) (1 :: t)

/-! ## Xor, in two's complement -/

def bitXor : Int → Int → Int
  | .ofNat a, .ofNat b | .negSucc a, .negSucc b => .ofNat (a ^^^ b)
  | .ofNat a, .negSucc b | .negSucc a, .ofNat b => .negSucc (a ^^^ b)

infixl:58 " xor " => bitXor

/-! ## Ascending order -/

def sorted (w : List Int) : List Int := w.foldr (fun x s => s.filter (· < x) ++ x :: s.filter (x ≤ ·)) []

/-! ## Ranges -/

/-- The numbers from `lo` up to but excluding `hi`. -/
def range (lo hi : Int) : List Int := (List.range (hi - lo).toNat).map fun k : Nat => lo + k

/-! ## Lists of any length -/

def entry (w : List Int) (i : Int) : Int := w.getD i.toNat 0

/-- The list `f 0, …, f (n - 1)`. -/
def row (n : Int) (f : Int → Int) : List Int := (range 0 n).map f

/-- `start`, combined with each of `f lo, …, f (hi - 1)`. -/
def fold (op : Int → Int → Int) (start lo hi : Int) (f : Int → Int) : Int := ((range lo hi).map f).foldl op start

/-- The least number from `lo` on that meets `p` or is at least `hi`. -/
def first (lo hi : Int) (p : Int → Prop) [DecidablePred p] : Int := lo + (range lo hi).findIdx (p ·)

end WhoWins
