// The board: a bigger way in while the class is arriving, and a full-screen button.

const board = document.querySelector(".board");

function arrange() {
  const title = board.querySelector("[data-code]");
  board.classList.toggle("is-lobby", "lobby" in title.dataset);
  // The teacher has changed the class code, so the QR code is out of date too.
  if (title.dataset.code !== document.getElementById("class-code").textContent) location.reload();
}

arrange();
document.addEventListener("drawn", arrange);

const button = board.querySelector("[data-full-screen]");
const offerFullScreen = () => (button.hidden = !document.fullscreenEnabled || Boolean(document.fullscreenElement));
offerFullScreen();
document.addEventListener("fullscreenchange", offerFullScreen);
button.addEventListener("click", () => document.documentElement.requestFullscreen());
