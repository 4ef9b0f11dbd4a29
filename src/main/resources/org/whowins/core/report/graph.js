for (const graph of document.querySelectorAll('.graph')) {
  const games = [...graph.querySelectorAll('.game')];
  if (games.length === 0) continue;
  const [slider, back, forward, choice, now] =
      ['input', '.back', '.forward', 'select', '.now'].map((part) => graph.querySelector(part));
  const edges = graph.querySelectorAll('.edge');
  const places = graph.querySelectorAll('.place');
  const rings = graph.querySelectorAll('.ring');
  const chosen = () => games[choice ? choice.selectedIndex : 0];

  const show = (wanted) => {
    const game = chosen();
    const moves = [...game.querySelectorAll('li')];
    const step = Math.max(0, Math.min(moves.length, wanted));
    games.forEach((other) => { other.hidden = other !== game; });
    slider.max = moves.length;
    slider.value = step;
    back.setAttribute('aria-disabled', step === 0);
    forward.setAttribute('aria-disabled', step === moves.length);
    edges.forEach((edge) => edge.classList.remove('first', 'second'));
    const tokens = [game.dataset.root, game.dataset.rival];
    moves.forEach((move, index) => {
      move.classList.toggle('current', index === step - 1);
      move.onclick = () => show(index + 1);
      if (index >= step) return;
      edges[move.dataset.edge]?.classList.add(index % 2 === 0 ? 'first' : 'second');
      tokens[index % 2] = move.dataset.to;
    });
    rings.forEach((ring, player) => {
      const place = places[tokens[player]];
      ring.setAttribute('visibility', place ? 'visible' : 'hidden');
      if (place) ring.setAttribute('transform', place.getAttribute('transform'));
    });
    const last = moves[step - 1];
    now.textContent = last ? `${step} of ${moves.length}. ${last.textContent}` : 'The start.';
    if (last) last.parentNode.scrollTop = last.offsetTop - last.parentNode.clientHeight / 2;
  };

  // The reader makes the loser's moves, and the strategy answers. The line of play becomes theirs.
  const playAgainst = (game) => {
    const strategy = JSON.parse(game.dataset.strategy);
    const [line, choices, end, restart] = ['.line', '.choices', '.end', '.restart'].map((part) => game.querySelector(part));
    const words = ([, from, to]) => [from, to].map((vertex) => places[vertex].querySelector('title').textContent).join(' \u2192 ');
    const make = (move) => {
      const player = line.children.length % 2;
      const item = line.appendChild(document.createElement('li'));
      item.className = ['first', 'second'][player];
      Object.assign(item.dataset, { edge: move[0], to: move[2] });
      item.textContent = `${['First', 'Second'][player]} player: ${words(move)}`;
      return move[3];
    };
    const turn = (row) => {
      const moves = strategy[line.children.length % 2 === Number(game.dataset.winner) ? make(strategy[row][0]) : row];
      choices.replaceChildren(...moves.map((move) => Object.assign(document.createElement('button'),
          { type: 'button', textContent: words(move), onclick: () => turn(make(move)) })));
      end.textContent = moves.length > 0 ? 'Your move: choose one above.' : 'You have no move, and lose.';
      (choices.firstChild ?? restart).focus({ preventScroll: true });
      show(line.children.length);
    };
    line.replaceChildren();
    turn(0);
  };

  slider.addEventListener('input', () => show(slider.valueAsNumber));
  back.addEventListener('click', () => show(slider.valueAsNumber - 1));
  forward.addEventListener('click', () => show(slider.valueAsNumber + 1));
  choice?.addEventListener('change', () => show(0));
  for (const play of graph.querySelectorAll('.play')) {
    play.querySelector('.restart').addEventListener('click', () => playAgainst(chosen()));
    play.hidden = false;
  }
  graph.querySelector('.controls').hidden = false;
  show(0);
}
