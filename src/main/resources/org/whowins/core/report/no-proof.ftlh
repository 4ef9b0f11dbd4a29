<#import "layout.ftlh" as layout>
<@layout.page "no theorem">
<header class="verdict undecided">
<h1>${headline}</h1>
<p class="text">${words}</p>
</header>
</@layout.page>
