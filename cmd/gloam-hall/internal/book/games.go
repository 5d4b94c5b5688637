package book

import "context"

// Game is a campaign that the hall has, or once had.
type Game struct {
	ID, Title, Blurb string
	// Ranking is "high", "low" or "race".
	Ranking string
}

// Race reports whether it is ranked by time.
func (g Game) Race() bool { return g.Ranking == "race" }

func gameColumns(g *Game) []any { return []any{&g.ID, &g.Title, &g.Blurb, &g.Ranking} }

// AddGame adds a game, or brings it up to date. Its entries stay.
func (b *Book) AddGame(ctx context.Context, game Game) error {
	return b.write(ctx, func(t tx) error {
		return t.do(`INSERT INTO games VALUES ($1, $2, $3, $4)
			ON CONFLICT (id) DO UPDATE SET title = $2, blurb = $3, ranking = $4`, game.ID, game.Title, game.Blurb, game.Ranking)
	})
}

func (t tx) game(id string) (game Game, err error) {
	err = t.row(`SELECT * FROM games WHERE id = $1`, id).Scan(gameColumns(&game)...)
	return game, err
}

// lockGame keeps every other change to the game's tables waiting until this transaction ends.
func (t tx) lockGame(id string) (game Game, err error) {
	err = t.row(`UPDATE games SET title = title WHERE id = $1 RETURNING *`, id).Scan(gameColumns(&game)...)
	return game, err
}

// Games lists them by title.
func (b *Book) Games(ctx context.Context) (games []Game, err error) {
	err = b.read(ctx, func(t tx) error {
		games, err = all(t, gameColumns, `SELECT * FROM games ORDER BY title`)
		return err
	})
	return games, err
}

// Seed returns the day's seed, which is the offered one only if the day has none yet.
func (b *Book) Seed(ctx context.Context, game, day, offered string) (seed string, err error) {
	find := func(t tx) error {
		return t.row(`SELECT seed FROM days WHERE game = $1 AND day = $2`, game, day).Scan(&seed)
	}
	if b.read(ctx, find) == nil {
		return seed, nil
	}
	err = b.write(ctx, func(t tx) error {
		if err := t.do(`INSERT INTO days VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, game, day, offered); err != nil {
			return err
		}
		return find(t)
	})
	return seed, err
}
