<#import "layout.ftlh" as layout>
<#import "evidence.ftlh" as show>
<@layout.page verdict.headline()>
<header class="verdict ${say.name(run.outcome())}">
<h1>${verdict.headline()}</h1>
<p>Rules for who wins two games, and the splay tree that keeps one of them, checked against proofs and against a solver that knows only the moves.</p>
<#list verdict.remarks() as remark><p class="text">${remark}</p></#list>
<p>Seed ${run.settings.seed}, ${run.seconds?round} s. To repeat it:</p>
<@layout.copy verdict.repeat(run.settings.chosen)/>
<#if citations?has_content><p>Each claim that holds has a citation to copy, and <code>whowins proofs cite</code> prints one for the whole.<#if !run.partial() && say.name(run.outcome()) == "held"> For a referee there is <a href="whowins-proofs.zip">the archive of the proofs</a>.</#if></p></#if>
</header>
<#list headlines as first>
<section id="counterexample">
<h2>The smallest counterexample, to <a href="#${first.claim.id}">${first.claim.id}</a></h2>
<@show.counterexample first.found true/>
<p>To repeat this claim alone:</p>
<@layout.copy verdict.repeat([first.claim])/>
</section>
</#list>

<p class="key"><b>Proved</b>: for all sizes, by machine. <b>Exhaustive</b>: every case up to a stated size. <b>Random</b>: sampled cases.
<b>Wrong rules caught</b>: the search found the faults in rules that are known to be wrong. <b>Measured</b>: counted, not proved. <b>Audit</b>: a check on the checks.
<#if say.name(run.outcome()) != "held"><b>Counterexample</b>: the claim is refuted. <b>Stale</b>: a source changed after its proof. <b>Passed</b>: this check found nothing wrong, but its claim does not hold.</#if></p>
<details class="evidence key"><summary>The two games, and the terms in the claims. In both games, a player who cannot move loses.</summary>
<p><b>The cycle game.</b> A token stands on a cycle whose edges have whole weights, listed clockwise from the token. A move crosses one of the two
edges beside it and lowers that edge's weight, to 0 at the least. Of the <code>n</code> edges, <code>L</code> lie before the first one of the least weight
<code>min</code>, and <code>R</code> after the last.</p>
<p><b>Partizan edge geography.</b> Each player has a token on the root of a graph, and moves it along an edge that neither token has used. A
<i>bouquet</i> is a graph of cycles that share one vertex, its <i>centre</i>, and nothing else. It is written as their lengths.</p>
<p id="model"><b>The corridor-and-petal model</b> describes play on a bouquet by numbers alone. A <i>petal</i> is a cycle that nobody has entered, and a
<i>corridor</i> is the rest of an entered one, along which its token must go back to the centre. A position is the petals' lengths and the
lengths of the two corridors. It is a <i>defense</i> if the mover is at the centre, a <i>race</i> if the mover is still on the way, and <i>head-on</i> if both
tokens are in one corridor.</p>
</details>
<table class="claims">
<#list claims as badges>
<#assign finding = badges.finding>
<tr class="${say.name(finding.outcome())}">
<td class="mark"><#if say.name(finding.outcome()) == "held">&#10003;<#elseif say.name(finding.outcome()) != "failed">?<#else>&#10007;</#if></td>
<th><a href="#${finding.claim.id}">${finding.claim.id}</a></th>
<td><a href="#${finding.claim.id}">${finding.claim.title}</a></td>
<td><#list badges.ofClaim() as word><@layout.badge word/> </#list></td>
</tr>
</#list>
</table>
<#list claims as badges>
<#assign claim = badges.finding.claim>
<section id="${claim.id}">
<h2>${claim.id}. ${claim.title}</h2>
<p>${claim.statement}</p>
<dl class="about">
<dt>Source</dt><dd>${claim.source}<#list works?filter(work -> work.claims?seq_contains(claim.id)) as work><details><summary>${work.author}, <cite>${work.title}</cite> (${work.year})</summary><@layout.copy work.bibtex()/></details></#list></dd>
<#list claim.formal><dt>Stated in</dt><dd><#items as place><a href="#${place?replace("#", "%23")}"><code>${place}</code></a><#sep><br></#items></dd></#list>
<#list claim.trusts><dt>Trusts</dt><dd><#items as part>${part}<#sep>; </#items></dd></#list>
<#if citations[claim.id]??><dt>Cite</dt><dd><details><summary>A sentence and BibTeX for ${claim.id}</summary><@layout.copy citations[claim.id].sentence()/><@layout.copy citations[claim.id].bibtex()/></details></dd></#if>
</dl>
<#list badges.evidence() as evidence>
<details class="evidence"<#if evidence.outcome.failsTheRun() || evidence.counterexamples?has_content || evidence.plots?has_content> open</#if>>
<summary><@layout.badge badges.of(evidence)/> <code>${evidence.check}</code> <span class="text">${evidence.summary}</span></summary>
<@show.findings evidence/>
</details>
</#list>
</section>
</#list>

<#list statements>
<section>
<h2>The formal statements</h2>
<p>The files as <#if say.name(run.origin) == "jar-alone">the jar carries them<#else>they were in the checkout during this run</#if>.</p>
<#items as file, parts>
<details class="evidence"><summary><code>${file}</code></summary><pre class="whole"><#list parts as part><span<#if part.id?has_content> id="${part.id}"</#if>>${part.text}</span></#list></pre></details>
</#items>
</section>
</#list>
</@layout.page>
