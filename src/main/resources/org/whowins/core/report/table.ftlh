<#import "layout.ftlh" as layout>
<@layout.page title>
<header class="verdict exhaustive">
<h1>${title}</h1>
<p>A position is lost if the player to move loses it against best play. In a picture, each lost position is a square.</p>
</header>
<#list sections as section>
<section>
<h2>${section.title}</h2>
<#list section.pictures as picture><figure class="plot wide"><@layout.svg picture "The lost positions"/></figure></#list>
<#if section.text?has_content><pre class="whole">${section.text}</pre></#if>
</section>
</#list>
</@layout.page>
