// Plays server.cjs over WebSockets, and prints how long each move took to reach every seat at its table.
const { io } = require("socket.io-client");

const [port, pupils, seats, seconds, pause] = process.argv.slice(2).map(Number);
const sleep = (ms) => new Promise((wake) => setTimeout(wake, Math.max(ms, 0)));
const next = (socket, event) => new Promise((heard) => socket.once(event, (match, body) => heard(body)));
const milliseconds = [];
let errors = 0;

async function sit(match) {
  const sockets = [];
  const states = [];
  for (let seat = 0; seat < seats; seat++) {
    const socket = io(`http://127.0.0.1:${port}/cards`, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", match, String(seat), undefined, seats);
    states.push((await next(socket, "sync")).state);
    sockets.push(socket);
  }
  return { match, sockets, states };
}

async function play({ match, sockets, states }, until) {
  const gap = (pause * 1000) / seats;
  for (let due = performance.now() + Math.random() * gap; due < until; due += gap) {
    await sleep(due - performance.now());
    const playerID = states[0].ctx.currentPlayer;
    const { G, _stateID } = states[playerID];
    const payload = { type: "lay", args: [G.hand.slice(0, 2).map((card) => card.id)], playerID };
    const heard = Promise.all(sockets.map((socket) => next(socket, "update")));
    let timer;
    const began = performance.now();
    sockets[playerID].emit("update", { type: "MAKE_MOVE", payload }, _stateID, match, playerID);
    states = await Promise.race([heard, new Promise((giveUp) => (timer = setTimeout(giveUp, 20000)))]);
    clearTimeout(timer);
    if (states?.[0]._stateID !== _stateID + 1) return errors++;
    milliseconds.push(performance.now() - began);
  }
}

(async () => {
  const tables = [];
  for (let number = 0; number < Math.ceil(pupils / seats); number++) tables.push(await sit(`table-${number}`));
  const until = performance.now() + seconds * 1000;
  await Promise.all(tables.map((table) => play(table, until)));
  process.stdout.write(JSON.stringify({ milliseconds, errors }), () => process.exit(0));
})();
