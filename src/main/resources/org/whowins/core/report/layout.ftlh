<#-- The frame of every page, and the parts that pages share. -->
<#macro page title>
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>whowins: ${title}</title>
<style><#include "page.css" parse=false></style>
</head>
<body>
<main>
<p class="brand">whowins ${version}</p>
<#nested>
</main>
<script><#include "page.js" parse=false></script>
</body>
</html>
</#macro>

<#macro svg picture label>
<svg viewBox="0 0 360 280" role="img" aria-label="${label}"><#list picture.shapes() as shape><#if shape.outline?has_content><path class="${shape.style}" d="${shape.outline}"/><#else><text class="${shape.style}" x="${shape.x}" y="${shape.y}">${shape.text}</text></#if></#list></svg>
</#macro>

<#macro legend picture>
<#list picture.legend()><ul class="legend"><#items as key><li><#if key.style?has_content><b class="swatch ${key.style}"></b></#if>${key.meaning}</li></#items></ul></#list>
</#macro>

<#-- Shows one of its "frame" children at a time, starting with the one of index `shown`. -->
<#macro stepper count shown>
<div class="stepper">
<#nested>
<#if count gt 1>
<div class="controls" hidden>
<button type="button" class="back" aria-label="Previous step">&larr;</button>
<input type="range" min="0" max="${count - 1}" value="${shown}" aria-label="Step" autocomplete="off">
<button type="button" class="forward" aria-label="Next step">&rarr;</button>
</div>
</#if>
</div>
</#macro>

<#macro badge word><span class="badge ${word?replace(" ", "-")}">${word}</span></#macro>

<#-- A command or a citation, with a button that copies it. Every command that repeats a run is shown with this. -->
<#macro copy text><div class="copy"><pre>${text}</pre><button type="button" hidden>Copy</button></div></#macro>
