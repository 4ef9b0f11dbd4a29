<#import "layout.ftlh" as layout>
<#import "evidence.ftlh" as show>
<@layout.page say.verdict(run)>
<header class="verdict ${say.name(run.outcome())}">
<h1>${say.verdict(run)}</h1>
<p>Rules for who wins two games, and the splay tree that keeps one of them, checked against proofs and against a solver that knows only the moves.</p>
<#list say.proofRoutes(run) as route><p class="text">${route.summary}</p></#list>
<p>Seed ${run.settings.seed}, ${run.seconds?round} s. Repeat it with <code>${say.repeat(run, run.settings.chosen, true)}</code></p>
</header>
<#list say.headline(run) as first>
<section id="counterexample">
<h2>The smallest counterexample, to <a href="#${first.claim.id}">${first.claim.id}</a></h2>
<@show.counterexample first.found true/>
<p>Repeat this claim alone with <code>${say.repeat(run, [first.claim], true)}</code></p>
</section>
</#list>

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
<p class="key"><b>Proved</b>: for all sizes, by machine. <b>Exhaustive</b>: every case up to a stated size. <b>Random</b>: sampled cases.
<b>Refuted</b>: a rule known to be wrong was caught, as it must be. <b>Measured</b>: counted, not proved. <b>Audit</b>: a check on the checks.</p>

<#list run.findings as finding>
<#assign claim = finding.claim>
<section id="${claim.id}">
<h2>${claim.id}. ${claim.title}</h2>
<p>${claim.statement}</p>
<dl class="about">
<dt>Source</dt><dd>${claim.source}</dd>
<#list claim.formal><dt>Stated in</dt><dd><#items as place><a href="#${place?keep_before("#")}"><code>${place}</code></a><#sep><br></#items></dd></#list>
<#list claim.trusts><dt>Trusts</dt><dd><#items as part>${part}<#sep>; </#items></dd></#list>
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
<#items as file, text>
<details class="evidence"><summary><code>${file}</code></summary><pre id="${file}">${text}</pre></details>
</#items>
</section>
</#list>
</@layout.page>
