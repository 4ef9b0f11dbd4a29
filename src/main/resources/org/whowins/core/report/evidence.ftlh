<#import "layout.ftlh" as layout>

<#macro words pieces>
<#list pieces><br><code><#items as piece><#if piece.fate == "removed"><del>${piece.text}</del><#elseif piece.fate == "added"><ins>${piece.text}</ins><#else>${piece.text}</#if><#sep> </#items></code></#list>
</#macro>

<#macro counterexample found open>
<#local frames = say.frames(found)>
<details class="counterexample"<#if open> open</#if>>
<summary><code class="subject">${found.subject}</code> <span>fails on <strong>${frames?last.text()}</strong></span></summary>
<@layout.stepper count=frames?size shown=frames?size - 1>
<#list frames as frame>
<div class="frame sides"<#if frame?has_next> hidden</#if>>
<figure>
<@layout.svg frame.picture frame.caption/>
<figcaption><b>${frame.caption}</b><#if frame.change.name?has_content><br>${frame.change.name}</#if><@words frame.change.pieces/></figcaption>
<@layout.legend frame.picture/>
</figure>
<div>
<dl>
<dt>Case</dt><dd><code>${frame.text()}</code>, <#if frame?has_next>which fails too<#else>${found.standing}</#if></dd>
<#list frame.about as note><dt>${note.title}</dt><dd>${note.text}</dd></#list>
<#if frame?is_last>
<dt>It said</dt><dd>${found.said}</dd>
<dt>In truth</dt><dd>${found.truth}</dd>
</#if>
</dl>
<#if frame?is_last && found.line?has_content>
<h4>Best play on this case</h4>
<ol class="line"><#list found.line as move><li>${move}</li></#list></ol>
</#if>
</div>
</div>
</#list>
</@layout.stepper>
<#if frames?last.isAbridged()><details><summary>The whole case</summary><@layout.copy found.smallest.toString()/></details></#if>
<#list found.notes as note>
<h4>${note.title}</h4>
<#if note.forCopying><@layout.copy note.text/><#else><pre>${note.text}</pre></#if>
</#list>
</details>
</#macro>

<#-- All that a check found, apart from its summary. -->
<#macro findings evidence>
<#list evidence.figures?keys>
<ul class="figures"><#items as name><li>${say.words(name)} <b>${say.figure(evidence, name)}</b></li></#items></ul>
</#list>
<#list evidence.plots as plot>
<figure class="plot">
<@layout.svg say.picture(plot) plot.title/>
<figcaption>${plot.title}
<ul class="legend"><#list plot.series as series><li><i class="s${series?index % 10}<#if series.dashed> dashed</#if>"></i>${series.name}</li></#list></ul>
</figcaption>
</figure>
</#list>
<#list evidence.tables as table>
<details class="table"<#if table.rows?size lt 13> open</#if>>
<summary>${table.title}</summary>
<div class="scroll"><table>
<tr><#list table.columns as column><th>${column}</th></#list></tr>
<#list table.rows as row><tr><#list row as cell><td>${cell}</td></#list></tr>
</#list>
</table></div>
</details>
</#list>
<#list evidence.counterexamples as found><@counterexample found found?is_first/></#list>
</#macro>
