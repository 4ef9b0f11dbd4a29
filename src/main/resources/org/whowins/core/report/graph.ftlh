<#import "layout.ftlh" as layout>

<#macro picture graph>
<#local inside = graph.vertices?filter(vertex -> vertex.name?length gt 3)?size == 0>
<div class="scroll">
<#local view = graph.view>
<svg viewBox="${view.left} ${view.top} ${view.width} ${view.height}" style="min-width: ${(view.width * 0.55)?round}px; max-width: ${(view.width * 1.3)?round}px" role="img" aria-label="The graph, with the tokens and the used edges">
<#list graph.edges as outline><path class="edge" d="${outline}"/></#list>
<#list graph.vertices as vertex>
<g class="place<#if vertex.won> won</#if><#if vertex.undecided> undecided</#if>" transform="translate(${vertex.x} ${vertex.y})"><title>${vertex.name}</title><circle r="<#if inside>12<#else>9</#if>"/><text<#if inside> class="inside"<#else> class="beside" y="${vertex.above?then(-27, 27)}"</#if>>${vertex.label}</text></g>
</#list>
<circle class="ring first" r="14" visibility="hidden"/><circle class="ring second" r="18" visibility="hidden"/>
</svg>
</div>
</#macro>

<#macro game played names>
<div class="game" data-root="${played.root}" data-rival="${played.rival}" data-winner="${played.play.firstPlayerWins?string("0", "1")}" data-strategy="${played.strategy}">
<p class="why">${played.reason}</p>
<#if played.strategy?has_content><div class="play" hidden><button type="button" class="restart">Play as the ${played.play.firstPlayerWins?string("second", "first")} player</button> <span class="choices"></span></div>
<#else><p class="why">The strategy is too large to play against here.</p></#if>
<ol class="line">
<#list played.play.line as move>
<li data-edge="${move.edge}" data-to="${move.to}" class="${move?item_cycle("first", "second")}">${move?item_cycle("First", "Second")} player: <bdi>${names[move.from]}</bdi> &rarr; <bdi>${names[move.to]}</bdi><#if move?is_first && played.play.firstPlayerWins>, a winning move</#if></li>
</#list>
</ol>
<p class="end"><#if played.play.finished>The ${played.play.firstPlayerWins?string("second", "first")} player has no move, and loses.<#else>Play goes on, and the ${played.play.firstPlayerWins?string("first", "second")} player wins.</#if></p>
</div>
</#macro>

<@layout.page "edge geography">
<style><#include "graph.css" parse=false></style>
<header class="verdict random">
<h1>Edge geography</h1>
<p>Each player moves their own token along an edge that nobody has used. A player who cannot move loses.</p>
<#if graphs gt 1 || remark?has_content><p>${totals} ${remark}<#if graphs gt shown?size> The first ${shown?size} graphs are shown.</#if></p></#if>
</header>
<#list shown as graph>
<section class="graph">
<h2>${graph.section.title} <small>${graph.section.size}</small></h2>
<p>${graph.section.summary}</p>
<div class="board<#if graph.view.width gt 700> wide</#if>">
<div>
<div class="controls" hidden>
<button type="button" class="back" aria-label="Previous move">&larr;</button>
<input type="range" min="0" value="0" aria-label="Moves made" autocomplete="off">
<button type="button" class="forward" aria-label="Next move">&rarr;</button>
</div>
<p class="now" aria-live="polite"></p>
<#if graph.vertices?has_content>
<@picture graph/>
<#if graph.games?has_content><ul class="legend key"><li><i class="first"></i>first player</li><li><i class="second dashed"></i>second player</li><#if graph.vertices?filter(vertex -> vertex.won)?has_content><li><b class="won"></b>a root that the first player wins</li></#if><#if graph.section.undecided?has_content><li>a dotted vertex is undecided</li></#if></ul></#if>
<#elseif graph.section.graph.vertices gt 0>
<p class="key">The graph is too large to draw.</p>
</#if>
</div>
<div>
<#if graph.section.undecided?has_content && graph.vertices?has_content><p class="key">Undecided roots: <#list graph.section.undecided as root><bdi>${graph.section.names[root]}</bdi><#sep>, </#list>.</p></#if>
<#if graph.games?size gt 1>
<select aria-label="Root" autocomplete="off"><#list graph.games as played><option>${played.verdict}</option></#list></select>
</#if>
<#list graph.games as played><@game played graph.section.names/></#list>
<#if graph.games?size lt graph.section.games?size><p class="key">The first ${graph.games?size} roots are shown. Ask for another with <code>--root</code>.</p></#if>
</div>
</div>
</section>
</#list>
<script><#include "graph.js" parse=false></script>
</@layout.page>
