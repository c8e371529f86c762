// A card game with state like Nutty Nines' (deck, hidden hands, dice, piles, a history), on boardgame.io.
// It does less than Nutty on each move: no sum is checked, no HTML is drawn and nothing is written to disk.
const { Server, Origins } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const cards = {
  name: "cards",
  disableUndo: true,
  setup: ({ ctx, random }) => {
    const deck = random.Shuffle(Array.from({ length: 90 }, (_, id) => ({ id, number: (id % 9) + 1 })));
    const seats = Array.from({ length: ctx.numPlayers }, () => ({ hand: deck.splice(0, 9), score: 0 }));
    return { deck, seats, pile: [], dice: random.D6(2), history: [] };
  },
  playerView: ({ G, playerID }) => ({
    hand: G.seats[playerID].hand,
    seats: G.seats.map(({ hand, score }) => ({ cards: hand.length, score })),
    deck: G.deck.length,
    dice: G.dice,
    history: G.history,
  }),
  turn: { maxMoves: 1 },
  moves: {
    lay: {
      client: false,
      move: ({ G, playerID, random }, ids) => {
        const seat = G.seats[playerID];
        const laid = seat.hand.filter((card) => ids.includes(card.id));
        if (laid.length !== ids.length) return INVALID_MOVE;
        if (G.deck.length < laid.length) G.deck.push(...random.Shuffle(G.pile.splice(0)));
        seat.hand = [...seat.hand.filter((card) => !ids.includes(card.id)), ...G.deck.splice(0, laid.length)];
        seat.score += laid.length;
        G.pile.push(...laid);
        G.history = [...G.history.slice(-5), { playerID, laid: laid.map((card) => card.number) }];
        G.dice = random.D6(2);
      },
    },
  },
};

const port = { port: Number(process.argv[2]), host: "127.0.0.1" };
Server({ games: [cards], origins: [Origins.LOCALHOST] }).run({ port }, () => console.log("listening"));
