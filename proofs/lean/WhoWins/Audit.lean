import Lean.Elab.Command
import Lean.Util.CollectAxioms

/-!
`#audit` fails the build unless everything declared here rests on Lean's three standard axioms alone,
and every proposition in the namespace `Statement` is, word for word, the type of a theorem. So must
its instance be, which a false hypothesis would make false.
-/

open Lean Elab

namespace WhoWins.Audit

/-- A statement with "for some" in place of "for all", and "and" in place of "implies". -/
partial def instanceOf (claim : Expr) : MetaM Expr := do
  if let .forallE name domain body _ := claim then
    Meta.withLocalDeclD name domain fun x => do
      let rest ← instanceOf (body.instantiate1 x)
      if (← Meta.isProp domain) && !body.hasLooseBVars then return mkAnd domain rest
      return mkApp2 (mkConst ``Exists [← Meta.getLevel domain]) domain (← Meta.mkLambdaFVars #[x] rest)
  else if let some (left, right) := claim.and? then
    return mkAnd (← instanceOf left) (← instanceOf right)
  else if claim.isAppOfArity ``Exists 2 then
    Meta.lambdaBoundedTelescope claim.appArg! 1 fun xs body => do
      return mkApp claim.appFn! (← Meta.mkLambdaFVars xs (← instanceOf body))
  else if (claim.find? Expr.isForall).isSome then
    throwError "no instance can be derived for the hypotheses inside {claim}"
  else return claim

elab "instance_of% " statement:ident : term => do
  instanceOf (← getConstInfo (`WhoWins.Statement ++ statement.getId)).value!

/-- Adds a declaration and, of those in `ours`, all that its meaning depends on. -/
partial def mentioned (ours : NameMap ConstantInfo) (seen : NameSet) (name : Name) : NameSet :=
  match ours.find? name with
  | none | some (.thmInfo _) => seen
  | some info =>
    if seen.contains name then seen else info.getUsedConstantsAsSet.foldl (mentioned ours) (seen.insert name)

/-- The lines that state a proposition and its terms, for a refresh to compare with the last ones. -/
def sourceLines (ours : NameMap ConstantInfo) (statement : Name) : MetaM (List String) :=
  (mentioned ours {} statement).toList.filterMapM fun name => do
    let some lines ← findDeclarationRanges? name | return none
    let some file ← findModuleOf? name | return none
    return some s!"{file}:{lines.range.pos.line}-{lines.range.endPos.line}"

elab "#audit" : command => Command.liftTermElabM do
  let header := (← getEnv).header
  let ours := (header.moduleNames.zip header.moduleData).flatMap fun (name, data) =>
    if (`WhoWins).isPrefixOf name && name != `WhoWins.Audit then data.constants else #[]
  for declared in ours do
    for used in ← collectAxioms declared.name do
      unless [``propext, ``Classical.choice, ``Quot.sound].contains used do
        throwError "{declared.name} depends on {used}"
  let byName := ours.foldl (fun all c => all.insert c.name c) ({} : NameMap ConstantInfo)
  let theoremOf (type : Expr) := ours.find? fun c => c matches .thmInfo _ && c.type == type
  for statement in ours do
    if statement.name.getPrefix == `WhoWins.Statement then
      let some proof := theoremOf (mkConst statement.name) | throwError "{statement.name} has no proof"
      if (theoremOf (← instanceOf statement.value!)).isNone then
        throwError "{statement.name} has no instance that meets its hypotheses"
      let axioms := (← collectAxioms proof.name).toList.map toString |>.mergeSort
      logInfo s!"proved {statement.name.getString!} from {axioms} stated in {← sourceLines byName statement.name}"

end WhoWins.Audit
