const PLAYERS = ['first', 'second'];

/** The reader makes the loser's moves, and the strategy answers. From then on, `game.offer` gives the choices at a step. */
function playAgainst(game, names, show) {
  const strategy = JSON.parse(game.dataset.strategy);
  const [line, choices, end, restart] = ['.line', '.choices', '.end', '.restart'].map((part) => game.querySelector(part));
  const isReadersTurn = (step) => step % 2 !== Number(game.dataset.winner);
  // The strategy's row for the position after each number of moves.
  const rows = [0];

  // Without the isolation, two right-to-left names would swap places around the arrow.
  const name = (vertex) => Object.assign(document.createElement('bdi'), { textContent: names[vertex] });
  const words = ([, from, to]) => [name(from), ' \u2192 ', name(to)];

  const make = (move) => {
    const [edge, , to, row] = move;
    const player = line.children.length % 2;
    const item = line.appendChild(document.createElement('li'));
    item.className = PLAYERS[player];
    Object.assign(item.dataset, { edge, to });
    item.append(`${['First', 'Second'][player]} player: `, ...words(move));
    rows.push(row);
  };
  const answer = () => {
    if (!isReadersTurn(line.children.length)) make(strategy[rows.at(-1)][0]);
    show(line.children.length);
    (choices.firstChild ?? restart).focus({ preventScroll: true });
  };
  const button = (move, step) => {
    const choice = Object.assign(document.createElement('button'), { type: 'button' });
    choice.append(...words(move));
    choice.onclick = () => {
      [...line.children].slice(step).forEach((later) => later.remove());
      rows.length = step + 1;
      make(move);
      answer();
    };
    return choice;
  };

  game.offer = (step) => {
    const moves = isReadersTurn(step) ? strategy[rows[step]] : [];
    choices.replaceChildren(...moves.map((move) => button(move, step)));
    if (!isReadersTurn(step)) end.textContent = 'Your opponent is to move: step forward to see how.';
    else end.textContent = moves.length > 0 ? 'Your move: choose one above.' : 'You have no move, and lose.';
  };
  line.replaceChildren();
  answer();
}

for (const graph of document.querySelectorAll('.graph')) {
  const games = [...graph.querySelectorAll('.game')];
  if (games.length === 0) continue;
  const [slider, back, forward, choice, now] =
      ['input', '.back', '.forward', 'select', '.now'].map((part) => graph.querySelector(part));
  const edges = graph.querySelectorAll('.edge');
  const places = [...graph.querySelectorAll('.place')];
  const rings = graph.querySelectorAll('.ring');
  const chosen = () => games[choice ? choice.selectedIndex : 0];

  const draw = (game, made) => {
    edges.forEach((edge) => edge.classList.remove(...PLAYERS));
    const tokens = [game.dataset.root, game.dataset.rival];
    made.forEach((move, index) => {
      edges[move.dataset.edge]?.classList.add(PLAYERS[index % 2]);
      tokens[index % 2] = move.dataset.to;
    });
    rings.forEach((ring, player) => {
      const place = places[tokens[player]];
      ring.setAttribute('visibility', place ? 'visible' : 'hidden');
      if (place) ring.setAttribute('transform', place.getAttribute('transform'));
    });
  };

  const show = (wanted) => {
    const game = chosen();
    const moves = [...game.querySelectorAll('li')];
    const step = Math.max(0, Math.min(moves.length, wanted));
    games.forEach((other) => { other.hidden = other !== game; });
    slider.max = moves.length;
    slider.value = step;
    back.setAttribute('aria-disabled', step === 0);
    forward.setAttribute('aria-disabled', step === moves.length);
    moves.forEach((move, index) => {
      move.classList.toggle('current', index === step - 1);
      move.onclick = () => show(index + 1);
    });
    draw(game, moves.slice(0, step));
    game.offer?.(step);
    const last = moves[step - 1];
    now.replaceChildren(...(last ? [`${step} of ${moves.length}. `, ...last.cloneNode(true).childNodes] : ['The start.']));
    if (last) last.parentNode.scrollTop = last.offsetTop - last.parentNode.clientHeight / 2;
  };

  slider.addEventListener('input', () => show(slider.valueAsNumber));
  back.addEventListener('click', () => show(slider.valueAsNumber - 1));
  forward.addEventListener('click', () => show(slider.valueAsNumber + 1));
  choice?.addEventListener('change', () => show(0));
  const names = places.map((place) => place.querySelector('title').textContent);
  for (const play of graph.querySelectorAll('.play')) {
    play.querySelector('.restart').addEventListener('click', () => playAgainst(chosen(), names, show));
    play.hidden = false;
  }
  graph.querySelector('.controls').hidden = false;
  show(0);
}
