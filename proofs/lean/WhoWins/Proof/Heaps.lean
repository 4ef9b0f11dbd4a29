import WhoWins.Proof.Game
import WhoWins.Proof.Xor

/-! Games on heaps. A user's `Theorem.lean` has a copy of all sections of this file but the last. -/

namespace WhoWins

/-! ## Sprague and Grundy's theorem -/

section
variable {leaves : Nat → List Nat → Prop} {value : Nat → Nat}

theorem nimSum_append (a b : List Nat) : nimSum value (a ++ b) = nimSum value a ^^^ nimSum value b := by
  induction a <;> simp [nimSum, Nat.xor_assoc, *]

theorem nimSum_around (before rest after : List Nat) :
    nimSum value (before ++ rest ++ after) = nimSum value (before ++ after) ^^^ nimSum value rest := by
  simp only [nimSum_append]; ac_rfl

theorem nimSum_at (before after : List Nat) (h : Nat) :
    nimSum value (before ++ h :: after) = nimSum value (before ++ after) ^^^ value h := by
  simpa [nimSum] using nimSum_around (value := value) before [h] after

theorem nimSum_lowers {s : Nat} {w : List Nat} (lower : nimSum value w ^^^ s < nimSum value w) :
    ∃ before h after, w = before ++ h :: after ∧ value h ^^^ s < value h := by
  induction w with
  | nil => exact absurd lower (Nat.not_lt_zero _)
  | cons first w ih =>
    rcases xor_lowers lower with here | later
    · exact ⟨[], first, w, rfl, here⟩
    · obtain ⟨before, h, after, rfl, found⟩ := ih later
      exact ⟨first :: before, h, after, rfl, found⟩

/-- Play ends on two lists together if it ends on each, and so on every list if it ends on single heaps. -/
theorem heaps_terminate (smaller : ∀ h rest, leaves h rest → ∀ x ∈ rest, x < h) :
    Terminates (HeapMove leaves) := by
  let Ends := Acc fun t s => HeapMove leaves s t
  have joined (a : List Nat) (endsA : Ends a) : ∀ b, Ends b → Ends (a ++ b) := by
    induction endsA with | intro a _ ihA
    intro b endsB
    induction endsB with | intro b stepB ihB
    refine .intro _ fun t m => ?_
    generalize whole : a ++ b = s at m
    obtain @⟨h, rest, before, after, legal⟩ := m
    rcases List.append_eq_append_iff.mp whole with ⟨c, rfl, rfl⟩ | ⟨_ | ⟨x, c⟩, rfl, e⟩
    · simpa using ihB _ (.on c after legal)
    · subst e; simpa using ihB _ (.on [] after legal)
    · cases e; simpa using ihA _ (.on before c legal) b (.intro _ stepB)
  have all (w : List Nat) (each : ∀ x ∈ w, Ends [x]) : Ends w := by
    induction w with
    | nil => exact .intro _ fun t m => by generalize e : [] = s at m; cases m; simp at e
    | cons x w ih => exact joined [x] (each x (by simp)) w (ih fun y mem => each y (by simp [mem]))
  have single (h : Nat) : Ends [h] := by
    induction h using Nat.strongRecOn with | _ h ih
    refine .intro _ fun t m => ?_
    generalize e : [h] = s at m
    obtain @⟨x, rest, _ | _, after, legal⟩ := m <;> simp at e
    obtain ⟨rfl, rfl⟩ := e
    simpa using all rest fun y mem => ih y (smaller _ _ legal y mem)
  exact ⟨fun w => all w fun x _ => single x⟩

theorem sprague_grundy (smaller : ∀ h rest, leaves h rest → ∀ x ∈ rest, x < h)
    (grundy : ∀ h, IsGrundyAt leaves value h) (heaps : List Nat) :
    Decides (HeapMove leaves) heaps (nimSum value heaps ≠ 0) := by
  refine decides_of_steps (P := fun w => nimSum value w ≠ 0) (heaps_terminate smaller) ?_ ?_ heaps
  · intro w won
    obtain ⟨before, h, after, rfl, lower⟩ :=
      nimSum_lowers (value := value) (s := nimSum value w) (w := w) (by simpa using Nat.pos_of_ne_zero won)
    have ⟨rest, legal, left⟩ := (grundy h _ (Nat.le_of_lt lower)).mpr lower
    refine ⟨_, .on before after legal, ?_⟩
    rw [nimSum_around, left, nimSum_at, Nat.xor_comm _ (value h), xor_cancel]
    simp
  · rintro _ _ lost ⟨before, after, legal⟩ lostToo
    rw [nimSum_at, Decidable.not_not] at lost
    rw [nimSum_around, ← lost] at lostToo
    exact Nat.lt_irrefl _ ((grundy _ _ (Nat.le_refl _)).mp ⟨_, legal, xor_inj lostToo⟩)

end

/-! ## Guy and Smith's theorem -/

section
variable {code : List Nat} {value : Nat → Nat} {start period : Nat}

/-- Some move of an octal game on `h` leaves heaps of the value `v`. -/
def Reaches (code : List Nat) (value : Nat → Nat) (h v : Nat) : Prop :=
  ∃ taken < code.length, taken ≤ h ∧
    ((code.getD taken 0).testBit 0 ∧ h = taken ∧ 0 = v ∨
      (code.getD taken 0).testBit 1 ∧ taken < h ∧ value (h - taken) = v ∨
      (code.getD taken 0).testBit 2 ∧ ∃ a, 0 < a ∧ a < h - taken ∧ value a ^^^ value (h - taken - a) = v)

theorem reaches_iff {h v : Nat} :
    (∃ rest, Octal code h rest ∧ nimSum value rest = v) ↔ Reaches code value h v := by
  constructor
  · rintro ⟨rest, ⟨fits, positive, few, allowed⟩, rfl⟩
    refine ⟨h - rest.sum, Decidable.byContradiction fun beyond => ?_, by omega, ?_⟩
    · simp [List.getElem?_eq_none (Nat.le_of_not_lt beyond)] at allowed
    · rw [Nat.sub_sub_self fits]
      match rest with
      | [] => exact .inl ⟨allowed, rfl, rfl⟩
      | [a] => exact .inr (.inl ⟨allowed, by grind, by simp [nimSum]⟩)
      | [a, b] => exact .inr (.inr ⟨allowed, a, by grind, by grind, by simp [nimSum]⟩)
      | _ :: _ :: _ :: _ => simp at few
  · rintro ⟨taken, -, fits, ⟨allowed, rfl, rfl⟩ | ⟨allowed, less, rfl⟩ | ⟨allowed, a, _, _, rfl⟩⟩
    · exact ⟨[], ⟨by simp, by simp, by simp, allowed⟩, rfl⟩
    · refine ⟨[h - taken], ⟨by simp, by grind, by simp, ?_⟩, by simp [nimSum]⟩
      rwa [show h - [h - taken].sum = taken by grind]
    · refine ⟨[a, h - taken - a], ⟨by grind, by grind, by simp, ?_⟩, by simp [nimSum]⟩
      rwa [show h - [a, h - taken - a].sum = taken by grind]

/-- A move that takes nothing must split the heap. -/
theorem octal_smaller (splits : code.getD 0 0 % 4 = 0) (h : Nat) (rest : List Nat)
    (legal : Octal code h rest) : ∀ x ∈ rest, x < h := by
  obtain ⟨fits, positive, few, allowed⟩ := legal
  match rest with
  | [] => simp
  | [a] =>
    have : h - [a].sum ≠ 0 := fun none => by
      rw [none, Nat.testBit_eq_decide_div_mod_eq] at allowed
      simp only [List.length_singleton, decide_eq_true_eq] at allowed
      omega
    grind
  | [a, b] => grind
  | _ :: _ :: _ :: _ => simp at few

/-- The larger part of a large split lies where the values repeat, and can give or take a period. -/
theorem reaches_shift {h v : Nat} (positive : 0 < start) (large : 2 * start + period + code.length ≤ h + 1)
    (repeats : ∀ x, start ≤ x → x < h → value (x + period) = value x)
    (splits : code.getD 0 0 % 4 = 0) :
    Reaches code value (h + period) v ↔ Reaches code value h v := by
  refine exists_congr fun taken => and_congr_right fun _ => and_congr (by omega) ?_
  refine or_congr (and_congr_right fun _ => by omega) (or_congr ?_ ?_) <;> refine and_congr_right fun allowed => ?_
  · have : taken ≠ 0 := by
      rintro rfl
      simp only [Nat.testBit_eq_decide_div_mod_eq, decide_eq_true_eq] at allowed
      omega
    rw [show h + period - taken = h - taken + period by omega, repeats _ (by omega) (by omega)]
    omega
  · have ordered {total : Nat} : (∃ a, 0 < a ∧ a < total ∧ value a ^^^ value (total - a) = v) →
        ∃ a, 0 < a ∧ 2 * a ≤ total ∧ value a ^^^ value (total - a) = v := fun ⟨a, _, _, e⟩ =>
      if half : 2 * a ≤ total then ⟨a, by omega, half, e⟩
      else ⟨total - a, by omega, by omega, by rwa [Nat.sub_sub_self (by omega), Nat.xor_comm]⟩
    have shift (a : Nat) (_ : 0 < a) (_ : 2 * a ≤ h + period - taken) :
        value (h + period - taken - a) = value (h - taken - a) := by
      rw [← repeats (h - taken - a) (by omega) (by omega)]; congr 1; omega
    constructor <;> intro some <;> have ⟨a, _, _, e⟩ := ordered some <;> refine ⟨a, by omega, by omega, ?_⟩
    · rwa [← shift a (by omega) (by omega)]
    · rwa [shift a (by omega) (by omega)]

theorem guy_smith (splits : code.getD 0 0 % 4 = 0) (grundy : ∀ h, IsGrundyAt (Octal code) value h)
    (positive : 0 < start)
    (seen : ∀ h, start ≤ h → h + 1 < 2 * start + period + code.length → value (h + period) = value h)
    (h : Nat) : start ≤ h → value (h + period) = value h := by
  induction h using Nat.strongRecOn with | _ h ih
  refine fun late => Decidable.byCases (seen h late) fun large => ?_
  have same v := reaches_shift (code := code) (value := value) (h := h) (v := v) positive
    (Nat.le_of_not_lt large) (fun x late less => ih x less late) splits
  have here := grundy h (min (value h) (value (h + period))) (by omega)
  have there := grundy (h + period) (min (value h) (value (h + period))) (by omega)
  rw [reaches_iff] at here there
  rw [same, here] at there
  omega

/-- The same argument, for values that repeat by definition and are known to be right at first. -/
theorem grundy_of_beginning (splits : code.getD 0 0 % 4 = 0) (positive : 0 < start) (long : 0 < period)
    (repeats : ∀ h, start ≤ h → value (h + period) = value h)
    (beginning : ∀ h, h + 1 < 2 * start + 2 * period + code.length → IsGrundyAt (Octal code) value h)
    (h : Nat) : IsGrundyAt (Octal code) value h := by
  induction h using Nat.strongRecOn with | _ h ih
  refine Decidable.byCases (beginning h) fun large => ?_
  obtain ⟨x, rfl⟩ : ∃ x, h = x + period := ⟨h - period, by omega⟩
  have earlier := ih x (by omega)
  simp only [IsGrundyAt, reaches_iff] at earlier ⊢
  intro v
  rw [repeats x (by omega), reaches_shift positive (by omega) (fun y late _ => repeats y late) splits]
  exact earlier v

end

/-! ## A check of a table that the kernel runs

A set of numbers is the bits of one number, since the kernel's arithmetic on large numbers is fast.
The inner loops name `Nat`'s operations and recursor, which the kernel unfolds faster than notation. -/

noncomputable def unionBelow (sets : Nat → Nat) (n : Nat) : Nat :=
  n.rec 0 fun i earlier => Nat.lor earlier (sets i)

theorem mem_unionBelow {sets : Nat → Nat} {n x : Nat} :
    (unionBelow sets n).testBit x ↔ ∃ i < n, (sets i).testBit x := by
  induction n with
  | zero => show (0 : Nat).testBit x ↔ _; simp
  | succ n ih =>
    rw [Nat.exists_lt_succ_right, ← ih, ← Bool.or_eq_true, ← Nat.testBit_or]
    rfl

/-- The `a ≤ last` for which `f a` has the bit `j`. -/
noncomputable def plane (f : Nat → Nat) (last j : Nat) : Nat :=
  unionBelow (fun a => Nat.shiftLeft (Nat.mod (Nat.shiftRight (f a) j) 2) a) (last + 1)

theorem mem_plane {f : Nat → Nat} {last j a : Nat} (inside : a ≤ last) :
    (plane f last j).testBit a = (f a).testBit j := by
  have single (i : Nat) : Nat.shiftLeft (Nat.mod (Nat.shiftRight (f i) j) 2) i = cond ((f i).testBit j) (2 ^ i) 0 := by
    show (f i >>> j % 2) <<< i = _
    rw [Nat.shiftRight_eq_div_pow, ← Nat.toNat_testBit]
    cases (f i).testBit j <;> simp [Nat.one_shiftLeft]
  rw [Bool.eq_iff_iff]
  simp only [plane, single, mem_unionBelow]
  grind

/-- The values of the members of a set, found by halving it on each of their bits in turn. -/
noncomputable def sift (planes : Nat → Nat) (bits : Nat) : Nat → Nat :=
  bits.rec (fun set => (Nat.beq set 0).rec 1 0) fun j lower set => (Nat.beq set 0).rec
    (Nat.lor (lower (Nat.xor set (Nat.land set (planes j))))
      (Nat.shiftLeft (lower (Nat.land set (planes j))) (Nat.pow 2 j))) 0

theorem mem_sift {planes f : Nat → Nat} {bits set v : Nat}
    (agree : ∀ j a, set.testBit a → (planes j).testBit a = (f a).testBit j) :
    (sift planes bits set).testBit v ↔ ∃ a, set.testBit a ∧ f a % 2 ^ bits = v := by
  induction bits generalizing set v with
  | zero =>
    cases set with
    | zero => show (0 : Nat).testBit v ↔ _; simp
    | succ n =>
      have := Nat.exists_testBit_of_ne_zero (Nat.succ_ne_zero n)
      show (2 ^ 0).testBit v ↔ _
      rw [Nat.testBit_two_pow]
      simp [Nat.mod_one, this]
  | succ j ih =>
    by_cases empty : set = 0
    · subst empty; simp [sift]
    have step : sift planes (j + 1) set = sift planes j (set ^^^ (set &&& planes j)) |||
        sift planes j (set &&& planes j) <<< 2 ^ j := by
      cases set <;> first | contradiction | rfl
    have top (a : Nat) : f a % 2 ^ (j + 1) = f a % 2 ^ j + if (f a).testBit j then 2 ^ j else 0 := by
      rw [Nat.mod_pow_succ, ← Nat.toNat_testBit]; cases (f a).testBit j <;> simp
    rw [step, Nat.testBit_or, Nat.testBit_shiftLeft, Bool.or_eq_true, Bool.and_eq_true,
      ih (by grind), ih (by grind)]
    simp only [top, Nat.testBit_xor, Nat.testBit_and, decide_eq_true_eq]
    constructor
    · rintro (⟨a, _⟩ | ⟨_, a, _⟩) <;> exact ⟨a, by have := agree j a; grind⟩
    · rintro ⟨a, member, e⟩
      have := agree j a member
      by_cases bit : (f a).testBit j
      · exact .inr ⟨by simp [bit] at e; omega, a, by simp [*], by simp [bit] at e; omega⟩
      · exact .inl ⟨a, by simp [*], by simpa [bit] using e⟩

/-- The values of all splits of `total`. Shifted, the planes of the reversed table show `total - a` at `a`. -/
noncomputable def splitValues (value : Nat → Nat) (bits last total : Nat) : Nat :=
  sift (fun j => Nat.xor (plane value last j)
      (Nat.shiftRight (plane (fun i => value (Nat.sub last i)) last j) (Nat.sub last total)))
    bits (Nat.shiftLeft (Nat.sub (Nat.pow 2 (Nat.sub total 1)) 1) 1)

theorem mem_splitValues {value : Nat → Nat} {bits last total v : Nat} (small : ∀ h, value h < 2 ^ bits)
    (inside : total ≤ last) : (splitValues value bits last total).testBit v ↔
      ∃ a, 0 < a ∧ a < total ∧ value a ^^^ value (total - a) = v := by
  have parts (a : Nat) : ((2 ^ (total - 1) - 1) <<< 1).testBit a ↔ 0 < a ∧ a < total := by
    simp only [Nat.testBit_shiftLeft, Nat.testBit_two_pow_sub_one]; grind
  show (sift (fun j => plane value last j ^^^ plane (fun i => value (last - i)) last j >>> (last - total))
    bits ((2 ^ (total - 1) - 1) <<< 1)).testBit v ↔ _
  rw [mem_sift (f := fun a => value a ^^^ value (total - a))]
  · simp only [parts, Nat.mod_eq_of_lt (Nat.xor_lt_two_pow (small _) (small _)), and_assoc]
  · intro j a part
    rw [parts] at part
    rw [Nat.testBit_xor, Nat.testBit_shiftRight, mem_plane (by omega), mem_plane (by omega), Nat.testBit_xor,
      show last - (last - total + a) = total - a by omega]

/-- The values that the moves on `h` leave. -/
noncomputable def reached (code : List Nat) (value : Nat → Nat) (bits last h : Nat) : Nat :=
  unionBelow (n := code.length) fun taken => cond (Nat.ble taken h)
    (cond ((code.getD taken 0).testBit 0 && Nat.beq h taken) (2 ^ 0) 0 |||
      (cond ((code.getD taken 0).testBit 1 && Nat.blt taken h) (2 ^ value (h - taken)) 0 |||
        cond ((code.getD taken 0).testBit 2) (splitValues value bits last (h - taken)) 0)) 0

theorem mem_reached {code : List Nat} {value : Nat → Nat} {bits last h v : Nat}
    (small : ∀ h, value h < 2 ^ bits) (inside : h ≤ last) :
    (reached code value bits last h).testBit v ↔ Reaches code value h v := by
  have guarded (holds : Bool) (set : Nat) : (cond holds set 0).testBit v ↔ holds ∧ set.testBit v := by
    cases holds <;> simp
  simp only [reached, Reaches, mem_unionBelow, guarded, Nat.testBit_or, Bool.or_eq_true, Bool.and_eq_true,
    Nat.testBit_two_pow, decide_eq_true_eq, Nat.ble_eq, Nat.blt_eq, Nat.beq_eq, and_assoc,
    mem_splitValues small (Nat.le_trans (Nat.sub_le _ _) inside)]

/-- A table as the digits of one number, in which the kernel finds an entry at once. -/
noncomputable def packed (base : Nat) (table : List Nat) : Nat :=
  table.rec 0 fun v _ later => Nat.add (Nat.mod v base) (Nat.mul base later)

theorem digit_packed {base : Nat} {table : List Nat} (positive : 0 < base) (small : ∀ v ∈ table, v < base)
    (i : Nat) : packed base table / base ^ i % base = table.getD i 0 := by
  induction table generalizing i with
  | nil => simp [packed]
  | cons v table ih =>
    have ⟨first, later⟩ := List.forall_mem_cons.mp small
    show (v % base + base * packed base table) / _ % _ = _
    cases i with
    | zero => simp [Nat.mod_eq_of_lt first]
    | succ i =>
      rw [Nat.pow_succ', ← Nat.div_div_eq_div_mul, Nat.add_mul_div_left _ _ positive]
      simpa using ih later i

noncomputable def lookup (digits base start period h : Nat) : Nat :=
  Nat.mod (Nat.div digits (Nat.pow base ((Nat.ble start h).rec h (Nat.add start (Nat.mod (Nat.sub h start) period))))) base

theorem lookup_packed {base start period : Nat} {table : List Nat} (positive : 0 < base)
    (small : ∀ v ∈ table, v < base) : lookup (packed base table) base start period = repeating table start period := by
  funext h
  rw [repeating, ← digit_packed positive small, lookup]
  cases late : Nat.ble start h
  · rw [if_pos (Nat.lt_of_not_le (Nat.not_le_of_not_ble_eq_true (by simp [late])))]; rfl
  · rw [if_neg (Nat.not_lt_of_le (Nat.le_of_ble_eq_true late))]; rfl

/-- Whether the values of a repeating table are right for as long as Guy and Smith's theorem asks. -/
noncomputable def tableHolds (code table : List Nat) (start period bits : Nat) : Bool :=
  let value := lookup (packed (2 ^ bits) table) (2 ^ bits) start period
  let last := 2 * (start + 1) + 2 * period + code.length
  code.getD 0 0 % 4 == 0 && 0 < period && table.all (· < 2 ^ bits) &&
    unionBelow (fun h => reached code value bits last h % 2 ^ (value h + 1) ^^^ (2 ^ value h - 1)) last == 0

theorem octal_solved {code table : List Nat} {start period : Nat} (bits : Nat)
    (holds : tableHolds code table start period bits) :
    (∀ h, IsGrundyAt (Octal code) (repeating table start period) h) ∧
      ∀ heaps, Decides (HeapMove (Octal code)) heaps (nimSum (repeating table start period) heaps ≠ 0) := by
  simp only [tableHolds, Bool.and_eq_true, beq_iff_eq, decide_eq_true_eq, List.all_eq_true] at holds
  obtain ⟨⟨⟨splits, long⟩, entries⟩, noFault⟩ := holds
  have same := lookup_packed (start := start) (period := period) (Nat.two_pow_pos bits) entries
  have small (h : Nat) : repeating table start period h < 2 ^ bits := same ▸ Nat.mod_lt _ (Nat.two_pow_pos bits)
  rw [same] at noFault
  suffices grundy : _ from ⟨grundy, sprague_grundy (octal_smaller splits) grundy⟩
  refine grundy_of_beginning (start := start + 1) splits (by omega) long (fun h late => ?_) fun h early v low => ?_
  · rw [repeating, repeating, if_neg (by omega), if_neg (by omega), Nat.sub_add_comm (by omega), Nat.add_mod_right]
  · have fault := congrArg (·.testBit v = true) noFault
    simp only [mem_unionBelow, Nat.zero_testBit, Bool.false_eq_true, eq_iff_iff, iff_false, not_exists, not_and] at fault
    have right := fault h (by omega)
    rw [reaches_iff, ← mem_reached (last := 2 * (start + 1) + 2 * period + code.length) small (by omega)]
    simp only [Nat.testBit_xor, Nat.testBit_mod_two_pow, Nat.testBit_two_pow_sub_one] at right
    grind

/-! ## The statements -/

theorem spragueGrundy : Statement.SpragueGrundy := fun _ _ => sprague_grundy

theorem guySmith : Statement.GuySmith := fun _ _ _ _ => guy_smith

end WhoWins
