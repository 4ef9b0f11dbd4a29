<#import "layout.ftlh" as layout>
<#import "evidence.ftlh" as show>
<@layout.page title>
<header class="verdict <#if evidence.counterexamples?has_content>failed<#else>${say.name(evidence.outcome)}</#if>">
<h1>${title}</h1>
<p class="text">${evidence.summary}</p>
</header>
<@show.findings evidence/>
</@layout.page>
