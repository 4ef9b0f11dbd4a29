<#import "layout.ftlh" as layout>

<#macro counterexample found open>
<#local frames = say.frames(found)>
<details class="counterexample"<#if open> open</#if>>
<summary><code class="subject">${found.subject}</code> <span>fails on <strong>${say.brief(found.smallest.toString())}</strong></span></summary>
<div class="sides">
<@layout.stepper count=frames?size shown=frames?size - 1>
<#list frames as frame>
<figure class="frame"<#if frame?has_next> hidden</#if>>
<@layout.svg frame.picture frame.caption/>
<figcaption>${frame.caption}<br><code>${frame.change.head()} <#if frame.change.removed()?has_content><del>${frame.change.removed()}</del> </#if><#if frame.change.added()?has_content><ins>${frame.change.added()}</ins> </#if>${frame.change.tail()}</code></figcaption>
</figure>
</#list>
</@layout.stepper>
<div>
<dl>
<dt>Case</dt><dd><code>${say.brief(found.smallest.toString())}</code>, ${found.standing}</dd>
<dt>It said</dt><dd>${found.said}</dd>
<dt>In truth</dt><dd>${found.truth}</dd>
</dl>
<#list found.line>
<h4>Best play on this case</h4>
<ol class="line"><#items as move><li>${move}</li></#items></ol>
</#list>
</div>
</div>
<#list found.notes as note>
<h4>${note.title}</h4>
<pre>${note.text}</pre>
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
