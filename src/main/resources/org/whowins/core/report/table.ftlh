<#import "layout.ftlh" as layout>
<@layout.page title>
<header class="verdict exhaustive">
<h1>${title}</h1>
<p>A position is lost if <#if partizan>Left, moving first,<#else>the player to move</#if> loses it against best play.</p>
</header>
<#list sections as section>
<section>
<h2>${section.title}</h2>
<#list section.pictures as picture><figure class="plot wide"><@layout.svg picture section.title/><@layout.legend picture/></figure></#list>
<#if section.periods?has_content><p class="text">${section.periods?trim}</p></#if>
<#if section.lost?has_content><p class="lost-list">Lost: <code>${section.lost}</code></p></#if>
<#if section.key?has_content><p class="key text">${section.key}</p></#if>
<#if section.grid?has_content><pre class="whole aligned" tabindex="0">${section.grid}</pre></#if>
</section>
</#list>
</@layout.page>
