-- The engine's lines about a fight, as the Book of Lamps would put them.
messages {
  skirmish_so_far = "{if rounds > 2: There is a long disagreement | {if rounds: There is a scuffle | You close in}}"
    .. "{if losses: , which costs {losses}}.",
  strikes_nothing = "{Creature} deals very firmly with where you were.",
  creature_pushed = "{Creature} goes {way} in a hurry, and forgets what it was doing.",
  swallowed = "{Creature} goes into {tile}. You listen for a while, and then give up.",
}
