// Show or hide one of the notices that templates/page.html holds ready.
export function notify(name, isShown = true) {
  document.getElementById(`notice-${name}`).hidden = !isShown;
}
