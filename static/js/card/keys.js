// Typing a paper card at a desk: H or A gives a game's winner and moves to what is still to answer.

const SIDES = { h: 0, 1: 0, a: 1, 2: 1 };
const AT_A_DESK = "(min-width: 62rem)";

export function aidKeys(form) {
  const lines = [...form.querySelectorAll(".like-paper [data-game]")];
  if (!lines.length || !matchMedia(AT_A_DESK).matches) return;
  form.querySelector(".lineups").open = true;
  form.querySelector("[data-keys]").hidden = false;
  const save = form.querySelector(".dock button");

  // The winner, and any box whose part of the photo is shown or that has no winner to stand for it.
  function stopsIn(line) {
    const [radio, boxes] = [line.querySelector("[type=radio]"), [...line.querySelectorAll("[inputmode]")]];
    const isAsked = form.querySelector(`[data-question="points"][data-number="${line.dataset.game}"]`);
    return [...(radio ? [radio] : []), ...(isAsked || !radio ? boxes : [])].filter((stop) => stop.offsetParent);
  }

  function blanks() {
    const names = form.querySelectorAll('[data-question="lineup"] ~ .lineup .seats select');
    return [...names, ...lines.flatMap(stopsIn)].filter((stop) => !form.elements[stop.name].value);
  }

  function moveOn(from) {
    const isAfter = (stop) => from.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_FOLLOWING;
    (blanks().find(isAfter) ?? save).focus();
  }

  let ledTo; // by the last key, if that gave a winner. Enter after it must not skip the next game.

  form.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const line = target.closest("[data-game]");
    const hasJustMoved = target === ledTo && target.type === "radio";
    ledTo = null;
    if (key === "Enter" && target.matches(".seats select, [name^=new]")) {
      event.preventDefault();
      moveOn(target.closest("[data-guests]") ? target.closest(".lineup") : target);
    }
    if (!line || event.ctrlKey || event.metaKey || event.altKey) return;
    const radios = line.querySelectorAll("[type=radio]");
    const step = { ArrowDown: 1, ArrowUp: -1 }[key];
    if (target.type === "radio" && key.toLowerCase() in SIDES) {
      radios[SIDES[key.toLowerCase()]].checked = true;
      form.dispatchEvent(new Event("input"));
      moveOn(target);
      ledTo = document.activeElement;
    } else if (key === "Enter") {
      if (!hasJustMoved) moveOn(target);
    } else if (step) {
      (lines[lines.indexOf(line) + step]?.querySelector("input") ?? save).focus();
    } else {
      return;
    }
    event.preventDefault();
  });
  // A fault or a note on the card is to be read first.
  if (!form.querySelector('.errorlist, [data-question="card"]')) blanks()[0]?.focus();
}
