<#import "layout.ftlh" as layout>

<#macro counterexample found open>
<#local frames = say.frames(found)>
<details class="counterexample"<#if open> open</#if>>
<summary><code class="subject">${found.subject}</code> <span>fails on <strong>${say.brief(found.smallest.toString())}</strong></span></summary>
<@layout.stepper count=frames?size shown=frames?size - 1>
<#list frames as frame>
<div class="frame sides"<#if frame?has_next> hidden</#if>>
<figure>
<@layout.svg frame.picture frame.caption/>
<figcaption>${frame.caption}<br><#if frame.words?has_content>${frame.words}<#else><code>${frame.change.head()} <#if frame.change.removed()?has_content><del>${frame.change.removed()}</del> </#if><#if frame.change.added()?has_content><ins>${frame.change.added()}</ins> </#if>${frame.change.tail()}</code></#if></figcaption>
</figure>
<div>
<dl>
<dt>Case</dt><dd><code>${say.brief(frame.shown.toString())}</code>, <#if frame?has_next>which fails too<#else>${found.standing}</#if></dd>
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
<p class="key"><ins>Yellow</ins> marks what a step brought in. <b class="minimum">Orange</b> is a least weight or an odd cycle, and <b class="token">blue</b> the token, the root or the edited rank.</p>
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
