import WhoWins.Moves

/-!
Prints `table.tsv`: Lean's moves, criteria and trees on small cases, for the Java code to be
compared with. Run it with `lake env lean --run Table.lean`.
-/

open WhoWins

def row (game position verdict best : String) (moves : List String) : String :=
  "\t".intercalate [game, position, verdict, best, if moves.isEmpty then "-" else " ".intercalate moves]

def verdict (won : Bool) : String := if won then "win" else "loss"

def commas (numbers : List Nat) : String := ",".intercalate (numbers.map toString)

/-- Every list of `n` numbers from `values`. -/
def words (values : List Nat) : Nat → List (List Nat)
  | 0 => [[]]
  | n + 1 => values.flatMap fun v => (words values n).map (v :: ·)

/-- Every ascending list of at most `n` numbers from `values`. -/
def multisets (values : List Nat) (n : Nat) : List (List Nat) :=
  ((List.range (n + 1)).flatMap (words values)).filter fun S => S.Pairwise (· ≤ ·)

def cycleRows : List String :=
  let text (w : List Nat) := s!"({commas w})"
  ((List.range 7).flatMap (words (List.range 4))).map fun w =>
    row "cycle" (text w) (verdict (Cycle.Criterion w))
      (((Cycle.winningMoves w).head?.map text).getD "-") ((Cycle.moves w).map text)

def bouquetRows : List String :=
  (multisets (List.range' 3 7) 5).map fun S =>
    let won : Bool := Odd (Model.oddCount S)
    row "bouquet" ("{" ++ commas S ++ "}") (verdict won)
      (if won then commas (Model.shortestOdd S).toList else "-") []

def modelRows : List String :=
  let text : Model.Position → String
    | .race S x y => "{" ++ commas S ++ "}" ++ s!":{x}:{y}"
    | .headOn r => s!"headOn:{r}"
  let line (p : Model.Position) (won : Bool) :=
    row "model" (text p) (verdict won) "-" ((Model.moves p).map text).eraseDups
  let distances := List.range 7
  distances.map (fun r => line (.headOn r) (Odd r)) ++
    (multisets (List.range' 1 6) 3).flatMap fun S => distances.flatMap fun x => distances.map fun y =>
      line (.race S x y) (Model.Race S x y)

def graphOf (order : Nat) (edges : List (Nat × Nat)) : Graph where
  order := order
  adjacent u v := u < order ∧ v < order ∧ u ≠ v ∧ ((u, v) ∈ edges ∨ (v, u) ∈ edges)
  bounded := by grind
  symmetric := by grind
  loopless := by grind

/-- A position is `marks:mover:waiter`. Each pair of vertices has a mark: 0 no edge, 1 free, 2 used. -/
def graphRows : List String :=
  let pairs := [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)]
  let vertices := List.range 4
  (words [0, 1, 2] pairs.length).flatMap fun marks =>
    let marked (least : Nat) := ((pairs.zip marks).filter (least ≤ ·.2)).map (·.1)
    let G := graphOf vertices.length (marked 1)
    let text (s : State) := String.join (pairs.map fun (u, v) =>
      if G.Free s u v then "1" else if G.adjacent u v then "2" else "0") ++ s!":{s.mover}:{s.waiter}"
    vertices.flatMap fun mover => vertices.map fun waiter =>
      let s : State := ⟨marked 2, mover, waiter⟩
      row "graph" (text s) "-" "-" ((G.moves s).map text)

def offCentreRows : List String :=
  (multisets (List.range' 3 5) 3).flatMap fun S => (words (List.range' 1 6) 2).map fun ways =>
    row "offCentre" ("{" ++ commas S ++ "}:" ++ commas ways) (verdict (Model.OffCentre S ways.head! ways.getLast!)) "-" []

/-- A tree in preorder: `n` is a node, and `.` an empty subtree. -/
def shape : Splay.Tree → String
  | .nil => "."
  | .node l r => "n" ++ shape l ++ shape r

def editText : Splay.Edit → String
  | .change rank => s!"c{rank}"
  | .insert rank => s!"i{rank}"
  | .delete rank => s!"d{rank}"

def allEdits (n : Nat) : List Splay.Edit :=
  (List.range n).map .change ++ (List.range (n + 1)).map .insert ++ (List.range n).map .delete

/-- The rotations of the build or of the last edit stand where a verdict would, and the shape where the moves would. -/
def splayRow (name : String) (t : Splay.Counted) : String := row "splay" name (toString t.rotations) "-" [shape t.tree]

def everyScript (name : String) (t : Splay.Tree) : Nat → List String
  | 0 => []
  | edits + 1 => (allEdits t.size).flatMap fun edit =>
    let name := name ++ "," ++ editText edit
    splayRow name (edit.apply t) :: everyScript name (edit.apply t).tree edits

/-- The edits are picked by `x ↦ (75 x + 74) mod 65537`. -/
def longScript (name : String) (t : Splay.Tree) (x : Nat) : Nat → List String
  | 0 => []
  | left + 1 =>
    let edit := (allEdits t.size).getD (x % (3 * t.size + 1)) (.insert 0)
    splayRow s!"{name}:{left}:{editText edit}" (edit.apply t) ::
      longScript name (edit.apply t).tree ((75 * x + 74) % 65537) left

def splayRows : List String :=
  (List.range 130).map (fun n => splayRow s!"{n}" (Splay.build n)) ++
    (List.range 7).flatMap (fun n => everyScript s!"{n}" (Splay.build n).tree 2) ++
    [0, 12, 50, 127].flatMap fun n => longScript s!"{n}" (Splay.build n).tree n 250

/-- Tables of the start and one more row, on an edge, a loop and a path. A token of 3 is not yet placed. -/
def certificateRows : List String :=
  let token (v : Nat) := if v = 3 then none else some v
  [[(0, 1)], [(0, 0)], [(0, 1), (2, 1)]].zipIdx.flatMap fun (edges, graph) =>
    (words [0, 1, 3] 3).flatMap fun places => (words [0, 1] 5).filterMap fun bits => do
      let [root, mover, waiter] := places | none
      let [claimed, firstWon, linked, secondWon, used] := bits | none
      let first : Certificate.Row := ⟨Multigraph.start edges (token root), firstWon = 1, List.replicate linked 1⟩
      let second : Certificate.Row :=
        ⟨⟨(List.replicate edges.length false).set 0 (used = 1), token mover, token waiter⟩, secondWon = 1, []⟩
      let accepted : Bool := Certificate.Accepts edges (token root) (claimed = 1) [first, second]
      row "certificate" s!"{graph}:{commas places}:{commas bits}" (toString accepted) "-" []

/-- Up to 3 edges, with loops, parallel edges, and ends in either order. -/
def multigraphs : List (List (Nat × Nat)) :=
  (multisets (List.range 5) 3).map (·.map ([(0, 0), (0, 1), (1, 0), (1, 2), (2, 0)][·]!))

def tokens : List (Option Nat) := [none, some 0, some 1, some 2]

def tokenText (token : Option Nat) : String := (token.map toString).getD "x"

def edgesText (edges : List (Nat × Nat)) : String := ",".intercalate (edges.map fun (a, b) => s!"{a}{b}")

/-- `used:mover:waiter`, with a 1 for each used edge, and `x` for a token that is not yet placed. -/
def positionText (p : Multigraph.Position) : String :=
  String.join (p.used.map (toString ·.toNat)) ++ s!":{tokenText p.mover}:{tokenText p.waiter}"

def multigraphRows : List String :=
  multigraphs.flatMap fun edges => (words [0, 1] edges.length).flatMap fun used =>
    tokens.flatMap fun mover => tokens.map fun waiter =>
      let p : Multigraph.Position := ⟨used.map (· = 1), mover, waiter⟩
      row "multigraph" s!"{edgesText edges}:{positionText p}" "-" "-" ((Multigraph.moves edges p).map positionText).eraseDups

/-- Every position of play from `p` within this many moves, with `p` first. -/
def reached (edges : List (Nat × Nat)) : Nat → Multigraph.Position → List Multigraph.Position
  | 0, p => [p]
  | left + 1, p => p :: ((Multigraph.moves edges p).flatMap (reached edges left)).eraseDups

def moverWins (edges : List (Nat × Nat)) : Nat → Multigraph.Position → Bool
  | 0, _ => false
  | left + 1, p => (Multigraph.moves edges p).any (!moverWins edges left ·)

/--
The certificate that has every position of play, with its true label and a link for each move. For each of
its rows: whether the table is accepted whole, whether it is with this label turned, and the links that it can spare.
-/
def wholeGameRows : List String :=
  multigraphs.flatMap fun edges => tokens.flatMap fun root =>
    let positions := reached edges edges.length (Multigraph.start edges root)
    let rows : List Certificate.Row := positions.map fun p =>
      ⟨p, moverWins edges edges.length p, (Multigraph.moves edges p).eraseDups.map positions.idxOf⟩
    let accepts (rows : List Certificate.Row) : Bool := Certificate.Accepts edges root (rows.head?.any (·.won)) rows
    let whole := accepts rows
    rows.zipIdx.map fun (r, i) =>
      let spared := r.next.filter fun link => accepts (rows.set i { r with next := r.next.erase link })
      row "wholeGame" s!"{edgesText edges}:{tokenText root}:{positionText r.position}"
        s!"{verdict r.won},{whole},{accepts (rows.set i { r with won := !r.won })}" "-"
        (spared.filterMap (positions[·]?.map positionText))

def main : IO Unit := do
  IO.println "game\tposition\tcriterion\twinning move\tmoves"
  for rows in [cycleRows, bouquetRows, modelRows, graphRows, offCentreRows, splayRows, certificateRows,
      multigraphRows, wholeGameRows] do
    IO.println ("\n".intercalate rows)
