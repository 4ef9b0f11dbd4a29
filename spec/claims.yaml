# What whowins claims. games.md defines the terms.
#
# A claim holds only if the run produces evidence for each of its `checks` (and, in a deep run, its `deepChecks`) and none
# of that evidence fails. Ids are cited, so they never change.
#
# `proved` goes on from "has a machine-checked proof" in a citation. A claim without it is never called proved.
# `modelOnly` marks a proof of a model that only tests tie to the code.

- id: C1
  title: The cycle criterion names the winner
  statement: >
    For every number of edges n and all weights, the first player wins exactly when the least weight is positive and n is
    odd, or an odd number of edges lie before its first occurrence, or an odd number lie after its last.
  source: The problem setter's solution. The formal proofs were made here.
  proved: in JML and in Lean
  formal:
    - spec/java/org/whowins/theorem/CycleTheorem.java#winningMoveIsLegalAndLeavesALoss
    - spec/java/org/whowins/theorem/CycleTheorem.java#everyMoveFromALossLeavesAWin
    - spec/java/org/whowins/theorem/CycleTheorem.java#everyMoveLowersTheTotalWeight
    - proofs/lean/WhoWins/Statements.lean#CycleCriterion
  trusts: &proofs
    - OpenJML's translation and Z3, for the JML proofs
    - Lean's kernel, for the Lean proofs
    - javac and the JVM
    - that the statements say what the claim says
  checks: [jml:CycleTheorem, jml:CycleCriterion, jml:CycleRules, jml:Minimum, jml:CycleLemmas, jml:Tallies, lean:cycle,
           cycle-traps, cycle-small, cycle-million, cycle-sweep, cycle-random]

- id: C2
  title: The cycle's winning move wins
  statement: >
    In a won position, lowering an edge to 0 (on an odd cycle without a zero), or else lowering the next edge on a side
    with an odd count to the least weight, is legal and leaves a lost position. Where both directions qualify, both win.
  source: The problem setter's solution. The formal proofs were made here.
  proved: in JML and in Lean
  formal:
    - spec/java/org/whowins/theorem/CycleTheorem.java#winningMoveIsLegalAndLeavesALoss
    - spec/java/org/whowins/theorem/CycleTheorem.java#eitherWinningDirectionIsLegalAndLeavesALoss
    - proofs/lean/WhoWins/Statements.lean#CycleWinningMove
  trusts: *proofs
  checks: [jml:CycleTheorem, jml:CycleCriterion, jml:Crossing, lean:cycle, cycle-small, cycle-million, cycle-random]

- id: B1
  title: An odd number of odd cycles wins a bouquet from its centre
  statement: >
    Let both tokens start at the centre of a bouquet, the vertex that its cycles share. Then in partizan edge geography the
    first player wins exactly when the number of cycles of odd length is odd, and wins by opening a shortest odd cycle.
    JML proves it on the corridor-and-petal model, and Lean on simple graphs.
  source: The classification is Tilèpe's. The winning move and the formal proofs were derived here.
  proved: in Lean for bouquets of simple cycles, and in JML for a model of them
  formal:
    - spec/java/org/whowins/theorem/BouquetTheorem.java#rootIsWonByAnOddNumberOfOddCycles
    - proofs/lean/WhoWins/Statements.lean#BouquetClassification
    - proofs/lean/WhoWins/Statements.lean#BouquetWinningMove
    - proofs/lean/WhoWins/Statements.lean#BouquetExists
  trusts: *proofs
  checks: [jml:BouquetTheorem, jml:BouquetCriterion, jml:BouquetRules, jml:BouquetPosition, jml:Petals,
           jml:BouquetLemmas, jml:OddCount, lean:bouquet,
           bouquet-small, bouquet-sweep, bouquet-random]

- id: B2
  title: The defense, race and head-on formulas hold
  statement: >
    The formulas of spec/games.md name the winner of every position of the corridor-and-petal model, for any number of
    petals of any lengths. The model keeps only the lengths of the cycles that nobody has entered, the petals, and of each
    token's way back to the centre, its corridor.
  source: Derived here. They are not quoted from Tilèpe's paper.
  proved: in JML and in Lean for the corridor-and-petal model of a bouquet
  formal:
    - spec/java/org/whowins/theorem/BouquetTheorem.java#winningMoveIsLegalAndLeavesALoss
    - spec/java/org/whowins/theorem/BouquetTheorem.java#everyMoveFromALossLeavesAWin
    - spec/java/org/whowins/theorem/BouquetTheorem.java#everyMoveUsesUpAPetalOrACorridorEdge
    - proofs/lean/WhoWins/Statements.lean#ModelFormulas
    - proofs/lean/WhoWins/Statements.lean#DefenseFormula
    - proofs/lean/WhoWins/Statements.lean#RaceFormula
    - proofs/lean/WhoWins/Statements.lean#HeadOnFormula
  trusts: *proofs
  checks: [jml:BouquetTheorem, jml:BouquetCriterion, lean:bouquet, bouquet-formulas]

- id: B3
  title: The petal model is the game on a simple bouquet
  statement: >
    On every bouquet of simple cycles, play from the centre starts in a position of the corridor-and-petal model, and from
    there the real graph and the model match each other move for move.
  source: Tilèpe's paper argues through such a model. This model and its formal proof were made here.
  proved: in Lean
  formal:
    - proofs/lean/WhoWins/Statements.lean#BouquetReduction
  trusts: [Lean's kernel, that the statement says what the claim says]
  checks: [lean:bouquet, bouquet-formulas]

- id: B4
  title: A bouquet's winner is known from any root
  statement: >
    Let the root lie on one cycle of a bouquet, a and b edges from the centre, with a and b positive, and let S be the other
    cycles. The first player wins exactly when |a - b| is odd, or S has an odd number of odd cycles, or S has an odd cycle
    shorter than |a - b|, and then wins by setting off along a shortest way to the centre. JML proves it on the
    corridor-and-petal model, and Lean on simple graphs.
  source: Derived here. Tilèpe's classification is of the common root.
  proved: in Lean for bouquets of simple cycles, and in JML for a model of them
  formal:
    - spec/java/org/whowins/theorem/BouquetTheorem.java#winningWayOffCentreLeavesALoss
    - spec/java/org/whowins/theorem/BouquetTheorem.java#eitherWayFromALossOffCentreLeavesAWin
    - proofs/lean/WhoWins/Statements.lean#BouquetAnyRoot
    - proofs/lean/WhoWins/Statements.lean#BouquetAnyRootWinningMove
  trusts: *proofs
  checks: [jml:BouquetTheorem, jml:BouquetCriterion, jml:BouquetRules, lean:any-root, bouquet-any-root]

- id: M1
  title: The proofs speak of the games that are played
  statement: >
    On all small positions, the moves that the JML theorems and the Lean theorems speak of are those of the solver's
    rules, and the corridor-and-petal model's moves are those of the real graph.
  source: Derived here.
  formal:
    - spec/java/org/whowins/theorem/CycleRules.java
    - spec/java/org/whowins/theorem/BouquetRules.java
    - proofs/lean/WhoWins/Definitions/Games.lean
    - proofs/lean/WhoWins/Definitions/Certificate.lean#Move
  trusts: [the rules in org.whowins.games, javac and the JVM]
  checks: [cycle-moves, bouquet-formulas, lean-table]

- id: T1
  title: The splay tree is a sequence that knows its minimum
  statement: >
    Building, reading, changing, inserting and deleting do to the tree's abstract sequence exactly what their contracts
    say, through growth and the reuse of nodes. The minimum and its first and last index are the sequence's. Every loop
    ends, no index is out of range, and no int overflows.
  source: The structure is the problem setter's. The code and its proof were made here.
  proved: in JML
  formal:
    - src/main/java/org/whowins/splay/SplaySequence.java
  trusts: &jml [OpenJML's translation and Z3, javac and the JVM, that the contracts say what the claim says]
  checks: [jml:SplaySequence, jml:BalancedBuild, jml:MinimumLemmas, jml:SplayTree, jml:Splaying, jml:SearchPath,
           jml:Renumbering, jml:Forest, jml:NodeStore, jml:Layout, jml:TreeView, jml:Lookahead,
           tree-small, tree-random]

- id: T2
  title: After any edits, the answer is the criterion's
  statement: After any edits, the changing cycle's answer is the cycle criterion of the edited sequence.
  source: Derived here.
  proved: in JML
  formal:
    - src/main/java/org/whowins/criterion/ChangingCycle.java#firstPlayerWins
  trusts: *jml
  checks: [jml:ChangingCycle, tree-small, tree-random]

- id: T3
  title: An edit costs amortized O(log n) rotations
  statement: >
    A build of n nodes makes at most n rotations. After it, q edits on at most 2^k nodes make at most 2n + q (6k + 2) more.
    Lean proves this for a model of the tree. That the running tree has the model's shape and rotations after the build and
    after every edit is tested, not proved, and its rotations are also counted on adversarial edits.
  source: The access lemma is Sleator and Tarjan's. The bound for this tree and its formal proof were derived here.
  proved: in Lean for a model of the tree, which only tests tie to the running code
  modelOnly: true
  formal:
    - proofs/lean/WhoWins/Statements.lean#BuildCost
    - proofs/lean/WhoWins/Statements.lean#AmortizedBound
    - proofs/lean/WhoWins/Statements.lean#AmortizedLogarithm
    - proofs/lean/WhoWins/Definitions/Splay.lean
    - spec/amortized-bound.md
  trusts: [Lean's kernel, that the model is the running tree beyond the tested edits, the tree's own count of its rotations]
  checks: [lean:amortized, lean-table, amortized-bound]

- id: G1
  title: The fast graph solver agrees with the plain one
  statement: >
    On small graphs the solver behind the graph command gives the plain solver's answers, whatever the names of the
    vertices and the order of the edges.
  source: Derived here.
  trusts: &solver [the plain solver and the rules in org.whowins.games]
  checks: [graph-solvers]

- id: G2
  title: An accepted certificate names the winner
  statement: >
    On any graph, from a root or a free start, the checker accepts a table of positions only if each won row has a move to
    a lost row and each move of a lost row leads to a won one. The label of the start is then who can force a win.
  source: Derived here.
  proved: in JML for the checker's code and in Lean for what it accepts, and only tests tie the two together
  formal:
    - src/main/java/org/whowins/certificate/StrategyChecker.java#accepts
    - proofs/lean/WhoWins/Statements.lean#CertificateSound
    - proofs/lean/WhoWins/Definitions/Certificate.lean
  trusts: *proofs
  checks: [jml:StrategyChecker, jml:LabelledPosition, lean:certificate, lean-table, certificates]

- id: P1
  title: The prover's formulas agree with the JVM
  statement: >
    Wherever the formula that is read from a game's bytecode logs no fault, the running code does not throw, and makes the
    same moves. That is tested on random Java programs, and on a call of each method of the JDK that the reader has a model of.
  source: Derived here.
  trusts: [javac and the JVM, the evaluation of formulas in org.whowins.core.smt.term]
  checks: [reader-random, reader-library]
  deepChecks: [reader-deep]

- id: P2
  title: The prover proves no rule that the solver contradicts
  statement: >
    On random games the prover proves right rules, proves none that is wrong only on large numbers, on long lists or at one
    index, and refutes none at a position where it is right.
  source: Derived here.
  trusts: [the plain solver]
  checks: [prover-random]
  deepChecks: [prover-deep]

- id: P3
  title: The solver of users' games agrees with the plain one
  statement: >
    On random games whose positions grow, shrink and hold negative numbers, and whose ends may be wins, the solver of users'
    games names the plain solver's winner, and its winning move wins.
  source: Derived here.
  trusts: [the plain solver]
  checks: [row-solver]

- id: W1
  title: Plausible wrong rules for the cycle are refuted
  statement: Each cycle rule in the catalogue is wrong, and the search finds the recorded counterexample.
  source: Two traps are named by the problem setter. The counterexamples were found here.
  formal:
    - spec/wrong-rules.tsv
  trusts: *solver
  checks: [wrong-cycle-rules]

- id: W2
  title: Plausible wrong rules for bouquets are refuted
  statement: Each bouquet rule in the catalogue is wrong, and the search finds the recorded counterexample.
  source: Derived here.
  formal:
    - spec/wrong-rules.tsv
  trusts: *solver
  checks: [wrong-bouquet-rules]

- id: W3
  title: The bouquet rule does not extend to cacti
  statement: >
    On graphs whose every edge lies on exactly one cycle, "the first player wins exactly when the number of odd cycles is
    odd" is false, already on two triangles rooted off their common vertex.
  source: Derived here.
  trusts: *solver
  checks: [wrong-cactus-rule]

- id: A1
  title: The proofs are current, complete, not found vacuous
  statement: >
    Every method of a proved class has a condition, every digest matches, no construct is used through which OpenJML is
    known to accept a false claim, every theorem has arguments that meet its precondition, and no contract is found
    contradictory. In a deep run with OpenJML, planted faults are rejected too. This is an audit, and no theorem.
  source: Derived here.
  formal:
    - proofs/README.md
  trusts: [SHA-256, that the list of OpenJML's holes is complete]
  checks: [jml-manifest, jml-guards, jml-vacuity, jml:Instances]
  deepChecks: [planted-faults, cvc5]

- id: A2
  title: The generators draw what they say
  statement: The random cycles, bouquets and edits follow the distributions that their generators state.
  source: Derived here.
  trusts: [the chi-square approximation]
  checks: [generator-distributions]
