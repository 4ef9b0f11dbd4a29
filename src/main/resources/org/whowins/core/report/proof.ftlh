<#import "layout.ftlh" as layout>
<@layout.page "a theorem about ${game}">
<header class="verdict proved">
<h1>Theorem</h1>
<p class="text">${proof.words}</p>
</header>
<#list proof.strategy>
<h2>How to win</h2>
<p>Move to the first of these that is legal and lost by the rule.</p>
<ul><#items as move><li><code>${move}</code></li></#items></ul>
</#list>
<h2>The proof</h2>
<p>It is an induction over a measure that every move lowers. Z3 ${z3} found each condition's failure unsatisfiable. To check one again, run <code>z3 FILE</code> or <code>cvc5 FILE</code>.</p>
<div class="scroll"><table>
<tr><th>file</th><th>it says that</th></tr>
<#list proof.conditions as condition><tr><td><a href="${condition.name}.smt2">${condition.name}.smt2</a></td><td>${condition.words}</td></tr>
</#list>
</table></div>
<h2>What it trusts</h2>
<ul>
<li>Z3, or the solver that checks the files again.</li>
<li>That whowins turned ${game} and the rule into formulas faithfully. They were compared with the running code on small positions, which is a test.</li>
<li>That the conditions add up to the theorem. The induction itself is not checked by machine.</li>
<li>That the game is meant over whole numbers. The rule is shown not to overflow in Java, and the moves are not.</li>
</ul>
<h2>Cite it</h2>
<@layout.copy citation/>
<@layout.copy bibtex/>
</@layout.page>
