// A figure with sliders. Each setting has a frame, named after the positions of the controls.
export function setUp(film) {
  const { folder } = film.dataset;
  const image = film.querySelector("img");
  const controls = [...film.querySelectorAll("input, select")];
  const frame = (positions) => `${folder}/${positions.join("-")}.webp`;
  const fetched = new Map();
  let alts;

  // So that the next step, either way on any control, is here already.
  function fetchNeighbours(positions) {
    controls.forEach((control, which) => {
      const last = Number(control.max ?? control.length - 1);
      for (const next of [positions[which] - 1, positions[which] + 1]) {
        const src = frame(positions.with(which, next));
        if (next >= 0 && next <= last && !fetched.has(src))
          fetched.set(src, Object.assign(new Image(), { src }));
      }
    });
  }

  const read = () => controls.map((control) => Number(control.value));

  async function show() {
    image.src = frame(read());
    for (const slider of film.querySelectorAll("input")) {
      slider.ariaValueText = JSON.parse(slider.dataset.options)[slider.value];
      slider.nextElementSibling.textContent = slider.ariaValueText;
    }
    fetchNeighbours(read());
    alts ??= fetch(`${folder}/alts.json`).then((response) => response.json());
    image.alt = (await alts)[read().join("-")];
  }

  film.oninput = show;
  film.onpointerenter = () => fetchNeighbours(read());
  film.addEventListener("focusin", () => fetchNeighbours(read()));
  film.querySelector(".controls").hidden = false;
}
