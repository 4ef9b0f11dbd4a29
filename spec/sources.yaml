# The works whose results the claims state. The report prints each beside its claims, with BibTeX.

- key: changing-cycle
  claims: [C1, C2, T1, T2, W1]
  author: OccamGC
  title: An Edge-Weight Game on a Changing Cycle
  year: n.d.
  place: Problem and solution, in the repository OccamGC/MyAlgorithmProblems, under topics/games/dynamic-cycle-edge-game

- key: tilepe2026
  claims: [B1, B3]
  author: Adam Tilèpe
  title: A Winner Classification for Rooted Partizan Edge Geography on Heterogeneous Bouquets of Cycles
  year: "2026"
  place: Preprint, math.CO

- key: sleator1985
  claims: [T3]
  author: Daniel D. Sleator and Robert E. Tarjan
  title: Self-Adjusting Binary Search Trees
  year: "1985"
  place: Journal of the ACM 32(3)

- key: buchanan2024
  claims: [G1, G2]
  author: Calum Buchanan and others
  title: "Trail Trap: a variant of Partizan Edge Geography"
  year: "2024"
  place: arXiv:2405.05195, which defines the free start
