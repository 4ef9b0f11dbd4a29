import WhoWins.Definitions.Certificate
import WhoWins.Definitions.Games
import WhoWins.Definitions.Heaps
import WhoWins.Definitions.Rows
import WhoWins.Definitions.Splay

/-!
# What is proved

The theorems are the propositions of this file. Every definition that they mention is in
`Definitions/` or in Lean itself. The audit fails the build unless each has a proof from Lean's three
standard axioms, and an instance that meets its hypotheses.
-/

namespace WhoWins.Statement

def CycleCriterion : Prop := ∀ w, Decides Cycle.Move w (Cycle.Criterion w)

/-- In a won position the rule recommends a move, and each that it recommends, either way, wins. -/
def CycleWinningMove : Prop := ∀ w, Wins Cycle.Move w → Cycle.winningMoves w ≠ [] ∧
  ∀ x ∈ Cycle.winningMoves w, Cycle.Move w x ∧ Loses Cycle.Move x

/-- On any graph, exactly one player can force a win. -/
def GeographyDetermined : Prop := ∀ (G : Graph) s, Loses G.Move s ↔ ¬ Wins G.Move s

/-- Play on a bouquet starts in the model, and the two games match each other move for move. -/
def BouquetReduction : Prop := ∀ (G : Graph) root,
  (∀ cycles, G.IsBouquet root cycles → G.Shows root (start root) (.race (lengths cycles) 0 0)) ∧
  ∀ s p, G.Shows root s p →
    (∀ t, G.Move s t → ∃ q, Model.Move p q ∧ G.Shows root t q) ∧
    (∀ q, Model.Move p q → ∃ t, G.Move s t ∧ G.Shows root t q)

/-- The closed forms solve the model itself, for petals of any lengths. -/
def ModelFormulas : Prop := (∀ S x y, Decides Model.Move (.race S x y) (Model.Race S x y)) ∧
  ∀ r, Decides Model.Move (.headOn r) (Odd r)

def DefenseFormula : Prop := ∀ (G : Graph) root s S y,
  G.Shows root s (.race S 0 y) → Decides G.Move s (Model.Defense S y)

def RaceFormula : Prop := ∀ (G : Graph) root s S x y,
  G.Shows root s (.race S x y) → Decides G.Move s (Model.Race S x y)

def HeadOnFormula : Prop := ∀ (G : Graph) root s r,
  G.Shows root s (.headOn r) → Decides G.Move s (Odd r)

/-- The first player wins on a bouquet exactly when its number of odd cycles is odd. -/
def BouquetClassification : Prop := ∀ (G : Graph) root cycles, G.IsBouquet root cycles →
  Decides G.Move (start root) (Odd (Model.oddCount (lengths cycles)))

/-- A won bouquet has a shortest odd cycle, and opening any such cycle at either end wins. -/
def BouquetWinningMove : Prop := ∀ (G : Graph) root cycles, G.IsBouquet root cycles →
  Wins G.Move (start root) → ∃ d, Model.shortestOdd (lengths cycles) = some d ∧
    ∀ c ∈ cycles, c.length + 1 = d → ∀ v, c.head? = some v ∨ c.getLast? = some v →
      G.Move (start root) ((start root).next v) ∧ Loses G.Move ((start root).next v)

/-- Every list of lengths of at least 3 has a bouquet, with no isolated vertex beside it. -/
def BouquetExists : Prop := ∀ S : List Nat, (∀ d ∈ S, 3 ≤ d) →
  ∃ (G : Graph) (root : Nat) (cycles : List (List Nat)), G.IsBouquet root cycles ∧
    lengths cycles = S ∧ ∀ v, v < G.order ↔ v ∈ root :: cycles.flatten

/-- The winner when the root is not the centre, but any other vertex of one of the cycles. -/
def BouquetAnyRoot : Prop := ∀ (G : Graph) centre cycles before root after,
  G.IsBouquet centre cycles → before ++ root :: after ∈ cycles →
  Decides G.Move (start root) (Model.OffCentre (lengths (cycles.erase (before ++ root :: after)))
    (before.length + 1) (after.length + 1))

/-- Such a root, if it is won, is won by setting off along a shortest way to the centre. -/
def BouquetAnyRootWinningMove : Prop := ∀ (G : Graph) centre cycles before root after,
  G.IsBouquet centre cycles → before ++ root :: after ∈ cycles → Wins G.Move (start root) →
  ∀ v, (before.length ≤ after.length ∧ v = before.getLastD centre) ∨
      (after.length ≤ before.length ∧ v = after.headD centre) →
    G.Move (start root) ((start root).next v) ∧ Loses G.Move ((start root).next v)

/-- An accepted certificate names the winner, from a root or, if `root` is `none`, a free start. -/
def CertificateSound : Prop := ∀ edges root won rows, Certificate.Accepts edges root won rows →
  Decides (Multigraph.Move edges) (Multigraph.start edges root) (won = true)

/-- Building `n` nodes takes at most `n` rotations. -/
def BuildCost : Prop := ∀ n, (Splay.build n).tree.size = n ∧ (Splay.build n).rotations ≤ n

/-- After a build of `n` nodes, the rotations of any edits are at most `2 n` plus the edits'
allowances. Both sides are written as powers of 2, which spares the logarithms. -/
def AmortizedBound : Prop := ∀ n edits, Splay.Legal n edits →
  2 ^ Splay.rotations (Splay.build n).tree edits ≤ 2 ^ (2 * n) * Splay.allowance n edits

/-- So while the length stays within `2 ^ k`, an edit costs amortized `6 k + 2` rotations. -/
def AmortizedLogarithm : Prop := ∀ n edits k, Splay.Legal n edits → Splay.longest n edits ≤ 2 ^ k →
  Splay.rotations (Splay.build n).tree edits ≤ 2 * n + edits.length * (6 * k + 2)

/-- If moves leave only smaller heaps, the first player wins exactly when the xor of the heaps'
Grundy values is not 0. -/
def SpragueGrundy : Prop := ∀ leaves value, (∀ h rest, leaves h rest → ∀ x ∈ rest, x < h) →
  (∀ h, IsGrundyAt leaves value h) → ∀ heaps, Decides (HeapMove leaves) heaps (nimSum value heaps ≠ 0)

/-- An octal game's values keep a period for ever once they have kept it for long enough. The first
digit is 0 or 4, and a move takes at most `code.length - 1`. -/
def GuySmith : Prop := ∀ code value start period, code.getD 0 0 % 4 = 0 →
  (∀ h, IsGrundyAt (Octal code) value h) → 0 < start →
  (∀ h, start ≤ h → h + 1 < 2 * start + period + code.length → value (h + period) = value h) →
  ∀ h, start ≤ h → value (h + period) = value h

/-- A relation that holds of zeros, and that the two operations keep, holds of two totals unless it
fails at some single index. -/
def TotalsKeep : Prop := ∀ (op op' : Int → Int → Int) (P : Int → Int → Prop) f g lo hi, P 0 0 →
  (∀ a b c d, P a b → P c d → P (op a c) (op' b d)) →
  P (fold op 0 lo hi f) (fold op' 0 lo hi g) ∨ ∃ j, lo ≤ j ∧ j < hi ∧ ¬ P (f j) (g j)

/-- The sum or the xor of any span is given by a running total at its two ends. -/
def RunningTotals : Prop := ∀ f, ∃ sums xors : Int → Int, sums 0 = 0 ∧ xors 0 = 0 ∧ ∀ lo hi, lo ≤ hi →
  fold (· + ·) 0 lo hi f = sums hi - sums lo ∧ fold bitXor 0 lo hi f = xors hi xor xors lo

/-- A positive xor makes one of its numbers smaller. -/
def XorLowersOne : Prop := ∀ f lo hi, 0 < fold bitXor 0 lo hi f →
  ∃ j, lo ≤ j ∧ j < hi ∧ f j xor fold bitXor 0 lo hi f < f j

/-- On signed bit vectors of any width, xor is that of the whole numbers. -/
def XorOnBits : Prop := ∀ width (a b : BitVec width), (a ^^^ b).toInt = a.toInt xor b.toInt

end WhoWins.Statement
