<#import "layout.ftlh" as layout>
<#import "evidence.ftlh" as show>
<@layout.page title>
<header class="verdict <#if evidence.counterexamples?has_content>failed<#else>${say.name(evidence.outcome)}</#if>">
<h1>${title}</h1>
<p class="text">${evidence.summary}</p>
</header>
<@show.findings evidence/>
<#if evidence.counterexamples?filter(found -> found.notes?filter(note -> note.text == repeat)?has_content)?size == 0>
<h4>Repeat this run</h4>
<@layout.copy repeat/>
</#if>
</@layout.page>
