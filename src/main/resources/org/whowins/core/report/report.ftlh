<#import "layout.ftlh" as layout>
<#import "evidence.ftlh" as show>
<@layout.page say.verdict(run)>
<header class="verdict ${say.name(run.outcome())}">
<h1>${say.verdict(run)}</h1>
<p>Rules for who wins two games, and the splay tree that keeps one of them, checked against proofs and against a solver that knows only the moves.</p>
<#list say.proofRoutes(run) as route><p class="text">${route.summary}</p></#list>
<p>Seed ${run.settings.seed}, ${run.seconds?round} s. Repeat it with <code>${say.repeat(run, run.settings.chosen, true)}</code></p>
<#list citations?keys[0..*1] as any><p>Each claim below has a citation to copy, and <code>whowins proofs cite</code> prints one for the whole.<#if !run.partial() && say.name(run.outcome()) == "held"> For a referee there is <a href="whowins-proofs.zip">the archive of the proofs</a>.</#if></p></#list>
</header>
<#list say.headline(run) as first>
<section id="counterexample">
<h2>The smallest counterexample, to <a href="#${first.claim.id}">${first.claim.id}</a></h2>
<@show.counterexample first.found true/>
<p>Repeat this claim alone with <code>${say.repeat(run, [first.claim], true)}</code></p>
</section>
</#list>

<p class="key"><b>Proved</b>: for all sizes, by machine. <b>Exhaustive</b>: every case up to a stated size. <b>Random</b>: sampled cases.
<b>Refuted</b>: a rule known to be wrong was caught, as it must be. <b>Measured</b>: counted, not proved. <b>Audit</b>: a check on the checks.</p>
<details class="evidence key"><summary>The two games. In both, a player who cannot move loses.</summary>
<p><b>The cycle game.</b> A token stands on a cycle whose edges have whole weights, listed clockwise from the token. A move crosses one of the two
edges beside it and lowers that edge's weight, to 0 at the least. Of the <code>n</code> edges, <code>L</code> lie before the first one of the least weight
<code>min</code>, and <code>R</code> after the last.</p>
<p><b>Partizan edge geography.</b> Each player has a token on the root of a graph, and moves it along an edge that neither token has used. A
<i>bouquet</i> is a graph of cycles that share one vertex and nothing else, written as their lengths.</p>
</details>
<table class="claims">
<#list run.findings as finding>
<tr class="${say.name(finding.outcome())}">
<td class="mark"><#if say.name(finding.outcome()) == "held">&#10003;<#elseif say.name(finding.outcome()) != "failed">?<#else>&#10007;</#if></td>
<th><a href="#${finding.claim.id}">${finding.claim.id}</a></th>
<td><a href="#${finding.claim.id}">${finding.claim.title}</a></td>
<td><#list say.badges(finding) as word><@layout.badge word/> </#list></td>
</tr>
</#list>
</table>
<#list run.findings as finding>
<#assign claim = finding.claim>
<section id="${claim.id}">
<h2>${claim.id}. ${claim.title}</h2>
<p>${claim.statement}</p>
<dl class="about">
<dt>Source</dt><dd>${claim.source}<#list works?filter(work -> work.claims?seq_contains(claim.id)) as work><details><summary>${work.author}, <cite>${work.title}</cite> (${work.year})</summary><@layout.copy work.bibtex()/></details></#list></dd>
<#list claim.formal><dt>Stated in</dt><dd><#items as place><a href="#${place?replace("#", "%23")}"><code>${place}</code></a><#sep><br></#items></dd></#list>
<#list claim.trusts><dt>Trusts</dt><dd><#items as part>${part}<#sep>; </#items></dd></#list>
<#if citations[claim.id]??><dt>Cite</dt><dd><details><summary>A sentence and BibTeX for ${claim.id}</summary><@layout.copy citations[claim.id].sentence()/><@layout.copy citations[claim.id].bibtex()/></details></dd></#if>
</dl>
<#list say.merged(finding.evidence) as evidence>
<details class="evidence"<#if evidence.outcome.failsTheRun() || evidence.counterexamples?has_content || evidence.plots?has_content> open</#if>>
<summary><@layout.badge say.badge(evidence)/> <code>${evidence.check}</code> <span class="text">${evidence.summary}</span></summary>
<@show.findings evidence/>
</details>
</#list>
</section>
</#list>

<#list statements>
<section>
<h2>The formal statements</h2>
<p>The files as they were in this run.</p>
<#items as file, parts>
<details class="evidence"><summary><code>${file}</code></summary><pre class="whole"><#list parts as part><span<#if part.id?has_content> id="${part.id}"</#if>>${part.text}</span></#list></pre></details>
</#items>
</section>
</#list>
</@layout.page>
