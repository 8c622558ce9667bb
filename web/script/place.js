// Come back to the same paragraph. The browser counts pixels, but a page grows as it is used.
export function keepPlace() {
  const blocks = [...document.querySelectorAll("article section > :not(section, .live)")];
  const top = (block) => block.getBoundingClientRect().top;
  const [index, offset] = history.state?.place ?? [];
  if (blocks[index]) scrollBy(0, top(blocks[index]) - offset);

  addEventListener("scrollend", () => {
    const seen = blocks.findIndex((block) => top(block) >= 0);
    const nearest = seen >= 0 && top(blocks[seen]) < innerHeight ? seen : seen - 1;
    history.replaceState({ place: blocks[nearest] && [nearest, top(blocks[nearest])] }, "");
  });
}
