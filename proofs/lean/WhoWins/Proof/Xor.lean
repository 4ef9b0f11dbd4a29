import WhoWins.Definitions.Rows

/-! What the proofs about Nim and its relatives need of xor. -/

namespace WhoWins

/-! ## Xor of natural numbers -/

theorem xor_cancel (a b : Nat) : a ^^^ (a ^^^ b) = b := by simp [← Nat.xor_assoc]

theorem xor_inj {a b c : Nat} (h : a ^^^ b = a ^^^ c) : b = c := by
  rw [← xor_cancel a b, h, xor_cancel]

/-- If `s` lowers an xor, it lowers one of the two sides. -/
theorem xor_lowers {s a b : Nat} (h : a ^^^ b ^^^ s < a ^^^ b) : a ^^^ s < a ∨ b ^^^ s < b := by
  induction s using Nat.strongRecOn generalizing a b with
  | _ s ih =>
    have da := @Nat.xor_div_two a s
    have db := @Nat.xor_div_two b s
    have dh := @Nat.xor_div_two (a ^^^ b) s
    by_cases z : s / 2 = 0
    · rw [z, Nat.xor_zero] at da db dh
      have odd : (a ^^^ b) % 2 = 1 ∧ ¬ (a ^^^ b ^^^ s) % 2 = 1 := by omega
      have : a % 2 = 1 ∧ ¬ (a ^^^ s) % 2 = 1 ∨ b % 2 = 1 ∧ ¬ (b ^^^ s) % 2 = 1 := by
        simp only [Nat.xor_mod_two_eq_one] at odd ⊢
        clear ih h da db dh z
        grind only
      omega
    · have ne := mt (@xor_inj ((a ^^^ b) / 2) (s / 2) 0) z
      rw [Nat.xor_zero] at ne
      have := @ih (s / 2) (by omega) (a / 2) (b / 2) (by rw [← Nat.xor_div_two]; omega)
      omega

/-! ## Xor of whole numbers -/

theorem xor_le_add (a b : Nat) : a ^^^ b ≤ a + b := by
  induction a using Nat.strongRecOn generalizing b with | _ a ih
  by_cases zero : a = 0
  · simp [zero]
  · have := ih (a / 2) (by omega) (b / 2)
    have := @Nat.xor_div_two a b
    have := @Nat.xor_mod_two_eq_one a b
    omega

theorem bitXor_comm (a b : Int) : a xor b = b xor a := by
  cases a <;> cases b <;> simp only [bitXor, Nat.xor_comm]

theorem bitXor_assoc (a b c : Int) : a xor b xor c = a xor (b xor c) := by
  cases a <;> cases b <;> cases c <;> simp only [bitXor, Nat.xor_assoc]

theorem bitXor_self (a : Int) : a xor a = 0 := by
  cases a <;> simp only [bitXor, Nat.xor_self] <;> rfl

theorem bitXor_zero (a : Int) : a xor 0 = a := by
  show a xor .ofNat 0 = a
  cases a <;> simp only [bitXor, Nat.xor_zero]

theorem zero_bitXor (a : Int) : 0 xor a = a := by rw [bitXor_comm, bitXor_zero]

theorem bitXor_cancel (a b : Int) : a xor (a xor b) = b := by rw [← bitXor_assoc, bitXor_self, zero_bitXor]

theorem bitXor_cast (a b : Nat) : (a : Int) xor b = (a ^^^ b : Nat) := rfl

theorem bitXor_eq_zero (a b : Int) : a xor b = 0 ↔ a = b :=
  ⟨fun h => by rw [← bitXor_cancel a b, h, bitXor_zero], fun h => h ▸ bitXor_self a⟩

theorem bitXor_nonneg (a b : Int) : 0 ≤ a → 0 ≤ b → 0 ≤ a xor b := by
  cases a <;> cases b <;> simp [bitXor]

/-- On numbers from 0, xor is addition without the carry. -/
theorem bitXor_near (a b : Int) : 0 ≤ a → 0 ≤ b →
    (a xor b) % 2 = (a + b) % 2 ∧ ((a xor b) / 2 = 0 ↔ a / 2 = b / 2) ∧ a xor b ≤ a + b := by
  intro ha hb
  obtain ⟨a, rfl⟩ := Int.eq_ofNat_of_zero_le ha
  obtain ⟨b, rfl⟩ := Int.eq_ofNat_of_zero_le hb
  have := xor_le_add a b
  have low := @Nat.xor_mod_two_eq_one a b
  have high := bitXor_eq_zero (a / 2 : Nat) (b / 2 : Nat)
  rw [bitXor_cast, ← Nat.xor_div_two] at high
  rw [bitXor_cast]
  omega

/-- If `s` lowers an xor, it lowers one of the two sides. -/
theorem bitXor_lowers (s a b : Int) : 0 ≤ s → a xor b xor s < a xor b → a xor s < a ∨ b xor s < b := by
  intro hs
  obtain ⟨s, rfl⟩ := Int.eq_ofNat_of_zero_le hs
  have lowers (m n : Nat) : (m ^^^ n ^^^ s < m ^^^ n → m ^^^ s < m ∨ n ^^^ s < n) ∧
      (m ^^^ n < m ^^^ n ^^^ s → (m < m ^^^ s ∨ n ^^^ s < n) ∧ (m ^^^ s < m ∨ n < n ^^^ s)) ∧
      (m ^^^ n ^^^ s < m ^^^ n → m < m ^^^ s ∨ n < n ^^^ s) := by
    have left := @xor_lowers s (m ^^^ s) n
    have right := @xor_lowers s m (n ^^^ s)
    have both := @xor_lowers s (m ^^^ s) (n ^^^ s)
    have plain := @xor_lowers s m n
    simp only [Nat.xor_assoc, Nat.xor_comm s, Nat.xor_self, Nat.xor_zero] at *
    omega
  rcases a with m | m <;> rcases b with n | n <;> have := lowers m n <;>
    simp only [bitXor, Int.ofNat_eq_natCast] <;> omega

instance : Std.Associative bitXor := ⟨bitXor_assoc⟩
instance : Std.Commutative bitXor := ⟨bitXor_comm⟩
instance : Std.LawfulIdentity bitXor 0 where
  left_id := zero_bitXor
  right_id := bitXor_zero

/-- With this and the instances above, `grind` solves equations between xors. -/
theorem bitXor_facts (a b : Int) : a xor a = 0 ∧ b xor b = 0 ∧ (0 ≤ a → 0 ≤ b → 0 ≤ a xor b) :=
  ⟨bitXor_self a, bitXor_self b, bitXor_nonneg a b⟩

grind_pattern bitXor_facts => a xor b

end WhoWins
