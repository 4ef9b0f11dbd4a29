<h2>Cite it</h2>
<@layout.copy citation/>
<@layout.copy bibtex/>
<p>The digest covers the game's source, the <a href="theorem.txt">statement</a> and the proof. In this folder, this command checks each file and prints it:</p>
<@layout.copy "sha256sum --check --quiet SHA256SUMS && sha256sum SHA256SUMS"/>
