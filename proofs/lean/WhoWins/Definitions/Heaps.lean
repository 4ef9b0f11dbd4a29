import WhoWins.Definitions.Games

/-! Games on heaps. A user's `Theorem.lean` has a copy of the sections of this file. -/

namespace WhoWins

/-! ## Heaps that do not affect each other -/

/-- A move replaces one heap `h` by the heaps `rest`, where `leaves h rest` allows it. -/
inductive HeapMove (leaves : Nat → List Nat → Prop) : List Nat → List Nat → Prop
  | on {h rest} (before after) :
    leaves h rest → HeapMove leaves (before ++ h :: after) (before ++ rest ++ after)

/-- The xor of the heaps' values. -/
def nimSum (value : Nat → Nat) : List Nat → Nat
  | [] => 0
  | h :: heaps => value h ^^^ nimSum value heaps

/-- The value of `h` is its Grundy value: the least that no move on `h` leaves. -/
def IsGrundyAt (leaves : Nat → List Nat → Prop) (value : Nat → Nat) (h : Nat) : Prop :=
  ∀ v ≤ value h, (∃ rest, leaves h rest ∧ nimSum value rest = v) ↔ v < value h

/-- An octal game. Digit `k` of the code says what may be left of a heap when `k` are taken from it:
it is the sum of 1 for nothing, 2 for one heap and 4 for two heaps. -/
abbrev Octal (code : List Nat) (h : Nat) (rest : List Nat) : Prop :=
  rest.sum ≤ h ∧ 0 ∉ rest ∧ rest.length ≤ 2 ∧ (code.getD (h - rest.sum) 0).testBit rest.length

/-- The values of a table, which repeats from `start` on with this period. -/
def repeating (table : List Nat) (start period h : Nat) : Nat :=
  table.getD (if h < start then h else start + (h - start) % period) 0

end WhoWins
