<#import "layout.ftlh" as layout>
<@layout.page "a theorem about ${game}">
<header class="verdict proved">
<h1>Theorem</h1>
<p class="text">${period.theorem()}</p>
</header>
<h2>The game</h2>
<p>Two players move in turn, each time on one heap, and a player who has no move loses. The digit at place k after the point of ${period.code()} says what may be left of a heap when k are taken from it: it is the sum of 1 for nothing, 2 for one heap and 4 for two heaps.
<#if source??>This is <a href="${source.name()?url("UTF-8")}">${source.name()}</a>:</#if></p>
<#if source??><@layout.copy source.text/></#if>
<h2>The values</h2>
<p>A heap's Grundy value is the least number that is not the xor of the values of what a move leaves. To win, move so that the xor of all heaps' values is 0.</p>
<figure class="plot wide"><@layout.svg plot "The Grundy values of single heaps"/></figure>
<pre class="whole aligned" tabindex="0">${period.values.text()}</pre>
<h2>The proof</h2>
<p>${period.reason()} Sprague and Grundy's theorem gives the winner on several heaps.</p>
<p>${lean.words}<#if lean.hasFile()> <a href="Theorem.lean">The file</a> opens with the statement, and proves both theorems. It does not say that the period is the least.</#if></p>
<#list period.octal.conditions>
<p>That the moves are those of ${period.code()} was shown by Z3. To check a condition again, run <code>z3 FILE</code>.</p>
<div class="scroll"><table>
<tr><th>file</th><th>it says that</th></tr>
<#items as condition><tr><td><a href="${condition.name}.smt2">${condition.name}.smt2</a></td><td>${condition.words}</td></tr>
</#items>
</table></div>
</#list>
<h2>What it trusts</h2>
<ul>
<#if lean.json()! == "checked"><li>Lean's kernel and its three standard axioms.</li>
<#else><li>That whowins computed the values rightly, and applied the two theorems rightly.</li></#if>
<#if source??><li>Z3, and that whowins turned the game's moves into formulas faithfully. The running moves were compared with those of ${period.code()} on small heaps, which is a test.</li></#if>
</ul>
<#include "cite-proof.ftlh">
</@layout.page>
