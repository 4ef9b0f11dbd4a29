for (const stepper of document.querySelectorAll('.stepper')) {
  const slider = stepper.querySelector('input');
  if (!slider) continue;
  const frames = stepper.querySelectorAll('.frame');
  const back = stepper.querySelector('.back');
  const forward = stepper.querySelector('.forward');
  const show = (wanted) => {
    const step = Math.max(0, Math.min(frames.length - 1, wanted));
    slider.value = step;
    frames.forEach((frame, index) => { frame.hidden = index !== step; });
    // A disabled button would lose the keyboard's focus.
    back.setAttribute('aria-disabled', step === 0);
    forward.setAttribute('aria-disabled', step === frames.length - 1);
  };
  slider.addEventListener('input', () => show(slider.valueAsNumber));
  back.addEventListener('click', () => show(slider.valueAsNumber - 1));
  forward.addEventListener('click', () => show(slider.valueAsNumber + 1));
  stepper.querySelector('.controls').hidden = false;
  show(slider.valueAsNumber);
}

for (const button of document.querySelectorAll('.copy button')) {
  button.hidden = false;
  button.addEventListener('click', () => {
    getSelection().selectAllChildren(button.previousSibling);
    // Without the clipboard, as on a page served over plain HTTP, the selection is left for the reader to copy.
    navigator.clipboard?.writeText(button.previousSibling.textContent).then(() => { button.textContent = 'Copied'; });
  });
}

for (const link of document.querySelectorAll('.about a')) {
  link.addEventListener('click', () => document.getElementById(decodeURIComponent(link.hash.slice(1)))?.closest('details').setAttribute('open', ''));
}
