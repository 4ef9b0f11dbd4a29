<#import "layout.ftlh" as layout>
<#assign proof = theorem.proof>
<@layout.page "a theorem about ${game}">
<header class="verdict proved">
<h1>Theorem</h1>
<p class="text">${theorem.words()}</p>
<#list theorem.warnings() as warning><p class="text">${warning}</p></#list>
</header>
<#list theorem.names()>
<h2>What the names mean</h2>
<p>A position is a row of numbers.</p>
<ul><#items as name, meaning><li><code>${name}</code> is ${meaning}.</li></#items></ul>
</#list>
<h2>The game</h2>
<#if source??>
<p><#if proof.statement.game.isPartizan()>Left and Right move in turn, and Left begins.<#else>Two players move in turn, and the first player is the one who begins.</#if>
<#if source.isJava()><code>positions</code> gives the starting positions, and <code>moves</code> lists where one move can lead. A player who has no move loses, unless <code>winsWhenStuck</code> says otherwise.
<#else>Each action is a move for every value of its parameters that meets its precondition, unless the terminal condition holds. A player who has no move loses, unless the theorem says misère.</#if>
This is <a href="${source.name()?url("UTF-8")}">${source.name()}</a>:</p>
<@layout.copy source.text/>
<#else>
<p>It is the built-in game <code>${game}</code>, which the manual of whowins defines.</p>
</#if>
<#list theorem.strategy()>
<h2>How to win</h2>
<p>${theorem.howToWin()}.</p>
<ul><#items as advice><#list advice.moves as move><li><#if advice.from?has_content>From ${advice.from}: </#if><code>${move}</code></li></#list></#items></ul>
<#list theorem.lostInPlay() as sentence><p class="text">${sentence}</p></#list>
</#list>
<h2>The proof</h2>
<p>It is an induction over a measure that every move lowers. Z3 ${z3} found each condition's failure unsatisfiable. To check one again, run <code>z3 FILE</code> or <code>cvc5 FILE</code>.</p>
<div class="scroll"><table>
<tr><th>file</th><th>it says that</th></tr>
<#list proof.conditions as condition><tr><td><a href="${condition.name}.smt2">${condition.name}.smt2</a></td><td>${condition.words}</td></tr>
</#list>
</table></div>
<h2>The proof in Lean</h2>
<p class="text">${lean.words}</p>
<#if lean.hasFile()><p><a href="Theorem.lean">The file</a> opens with the statement, and holds the whole induction. At its end Lean compares the moves and the rule with values that were recorded from the running code, which is a test.</p></#if>
<h2>What it trusts</h2>
<ul>
<#if lean.json()! == "checked"><li>Lean's kernel and its three standard axioms.</li>
<li>Z3, for what Lean's unbounded numbers leave out: that no move throws or overflows unnoticed.</li>
<#else><li>Z3, or the solver that checks the files again.</li>
<li>That the conditions add up to the theorem. The induction itself was not checked by machine.</li></#if>
<li>That whowins turned the game and the rule into formulas faithfully. They were compared with the running code on ${proof.compared.positions} positions, which is a test.
<#if proof.compared.sidesLeft gt 0>Of the sides of the code's branches, those take ${proof.compared.sides}. For ${proof.compared.sidesLeft} more, no position was found that is small enough to run.
<#elseif proof.compared.sides gt 0>Those take every side of a branch that play can take.</#if></li>
</ul>
<#include "cite-proof.ftlh">
</@layout.page>
