-- Every migration must run on both SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

-- +goose Up
CREATE TABLE games (
  id      TEXT PRIMARY KEY,
  title   TEXT NOT NULL,
  blurb   TEXT NOT NULL,
  ranking TEXT NOT NULL
);

CREATE TABLE days (
  game TEXT NOT NULL REFERENCES games,
  day  TEXT NOT NULL,
  seed TEXT NOT NULL,
  PRIMARY KEY (game, day)
);

-- A name that was removed keeps its row, so that nobody can take it again.
CREATE TABLE players (
  spelling    TEXT PRIMARY KEY,
  shape       TEXT NOT NULL UNIQUE,
  name        TEXT NOT NULL,
  secret_hash TEXT NOT NULL,
  removed     BIGINT NOT NULL
);

CREATE TABLE tickets (
  id      TEXT PRIMARY KEY,
  player  TEXT NOT NULL REFERENCES players,
  game    TEXT NOT NULL REFERENCES games,
  day     TEXT NOT NULL,
  try     BIGINT NOT NULL,
  attempt TEXT NOT NULL,
  start   TEXT NOT NULL,
  issued  BIGINT NOT NULL,
  spent   BIGINT NOT NULL,
  UNIQUE (player, game, day, try)
);

CREATE TABLE runs (
  id           TEXT PRIMARY KEY,
  ticket       TEXT NOT NULL UNIQUE,
  player       TEXT NOT NULL REFERENCES players,
  game         TEXT NOT NULL REFERENCES games,
  day          TEXT NOT NULL,
  unranked     TEXT NOT NULL,
  score        BIGINT NOT NULL,
  won          BIGINT NOT NULL,
  cause        TEXT NOT NULL,
  turn         BIGINT NOT NULL,
  milliseconds BIGINT NOT NULL,
  received     BIGINT NOT NULL
);
CREATE INDEX runs_by_player ON runs (player, received);

-- What is seldom read stands apart, so that the tables' rows stay small.
CREATE TABLE recordings (
  run       TEXT PRIMARY KEY REFERENCES runs,
  sent_hash TEXT NOT NULL,
  verdict   TEXT NOT NULL,
  chronicle TEXT NOT NULL,
  replay    BYTEA NOT NULL
);

-- A lower merit is better, and tie counts from 1 among equals, the earliest first.
CREATE TABLE places (
  run   TEXT NOT NULL REFERENCES runs,
  board TEXT NOT NULL,
  merit BIGINT NOT NULL,
  tie   BIGINT NOT NULL,
  PRIMARY KEY (run, board)
);
CREATE INDEX places_in_order ON places (board, merit, tie);

-- How many of a board's places have a merit that, shifted right by so many bits, is the bucket.
CREATE TABLE tallies (
  board  TEXT NOT NULL,
  shift  BIGINT NOT NULL,
  bucket BIGINT NOT NULL,
  places BIGINT NOT NULL,
  PRIMARY KEY (board, shift, bucket)
);
